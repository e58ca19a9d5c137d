/* What the protocol knows of the player beyond the public header. */
#ifndef SNAKE_SNAKES_PRIVATE_PLAYER_H
#define SNAKE_SNAKES_PRIVATE_PLAYER_H

#include "snakes/timer.h"
#include <snake/snakes_player.h>

/* snk_snakes_player_create, for a game whose clock is already running. */
snk_status snk_snakes_player_create_timed(const snk_options *options,
                                          const snk_snakes_policy *policy, snk_board *board,
                                          snk_timer timer, snk_snakes_player **player,
                                          snk_error *error);

/* Finds the policy that plays: the one that `options` names, or else `*policy`, or the default. */
snk_status snk_snakes_resolve_policy(const snk_options *options, const snk_snakes_policy **policy,
                                     snk_error *error);

#endif
