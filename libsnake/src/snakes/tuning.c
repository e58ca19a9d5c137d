#include "snakes/tuning.h"
#include <snake/snakes_player.h>

#define TUNING_ENTRY(constant, name, value, low, high) {name, value, low, high},

snk_options snk_snakes_default_options(void) {
    return (snk_options){.search = true,
                         .params = {SNK_TUNING_COUNT, {SNK_SNAKES_TUNING(TUNING_ENTRY)}}};
}
