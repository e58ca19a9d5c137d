/* The subcommands. Each prints its report on stdout. */
#ifndef BENCH_COMMANDS_H
#define BENCH_COMMANDS_H

#include "arguments.h"

snk_status play_command(const arguments *parsed, snk_error *error); /* and match */
snk_status compare_command(const arguments *parsed, snk_error *error);
snk_status tune_command(const arguments *parsed, snk_error *error);
snk_status replay_command(const arguments *parsed, snk_error *error);
snk_status judge_command(const arguments *parsed, snk_error *error);
snk_status speed_command(const arguments *parsed, snk_error *error);
snk_status challenge_command(const arguments *parsed, snk_error *error);

#endif
