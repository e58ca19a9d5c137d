/* SNAKGAME: everything, in one include. */
#ifndef SNAKE_SNAKES_H
#define SNAKE_SNAKES_H

#include <snake/snakes_board.h>
#include <snake/snakes_judge.h>
#include <snake/snakes_player.h>
#include <snake/snakes_policy.h>
#include <snake/snakes_text.h>

#endif
