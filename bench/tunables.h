/* The list that --tune takes: "NAME", "PATTERN*", "NAME=LOW:HIGH" and "NAME=START:LOW:HIGH". */
#ifndef BENCH_TUNABLES_H
#define BENCH_TUNABLES_H

#include <snake/params.h>

/* Fills `chosen` with starting values and ranges. Names are looked up in `known`; others are
 * allowed only with `any_name`. `text` is cut into pieces, and must outlive `chosen`. */
snk_status tunables_parse(snk_params *chosen, char *text, const snk_params *known, bool any_name,
                          snk_error *error);

#endif
