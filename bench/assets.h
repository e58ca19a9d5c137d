/* The files of page/, which embed.py turns into strings at build time. */
#ifndef BENCH_ASSETS_H
#define BENCH_ASSETS_H

extern const char page_html[], page_css[], page_js[], chart_js[], boxes_js[];
extern const char snakes_game_js[], snakes_js[];

#endif
