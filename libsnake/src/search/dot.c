/* The tree as Graphviz DOT, breadth first, so that a shared position is drawn once. */
#include "search/engine.h"
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

enum { LABEL_SIZE = 256 };

typedef struct drawing {
    const snk_search *search;
    snk_dot_options options;
    FILE *file;
    snk_ref *queue;
    size_t queued;
    unsigned char *is_queued; /* a bit for each word of the arena */
} drawing;

static void enqueue(drawing *draw, snk_ref ref) {
    unsigned char bit = (unsigned char)(1U << ref % CHAR_BIT);
    if (!(draw->is_queued[ref / CHAR_BIT] & bit))
        draw->queue[draw->queued++] = ref;
    draw->is_queued[ref / CHAR_BIT] |= bit;
}

/* Graphviz reads backslashes and HTML entities inside a label. */
static void write_escaped(const char *text, FILE *file) {
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fprintf(file, "\\%c", *text);
        else if (*text == '&')
            fputs("&amp;", file);
        else if (*text == '\n')
            fputs("\\n", file);
        else
            fputc((unsigned char)*text < ' ' ? ' ' : *text, file);
    }
}

static void write_edge_label(const drawing *draw, snk_action_stats stats) {
    char name[LABEL_SIZE] = "";
    if (draw->options.label)
        draw->options.label(draw->options.user, stats.action, name, sizeof name);
    else
        snprintf(name, sizeof name, "%" PRId32, stats.action);
    name[sizeof name - 1] = '\0';
    fputs(" [label=\"", draw->file);
    write_escaped(name, draw->file);
    fprintf(draw->file, "\\n%d visits\\n%s %.4g\"%s];\n", stats.visits,
            stats.proven ? "exactly" : "mean", stats.value, stats.proven ? ", style=bold" : "");
}

static void draw_outcomes(drawing *draw, const char *from, snk_ref trie) {
    if (!trie)
        return;
    const snk_tree *tree = &draw->search->tree;
    const snk_node *node = snk_node_at(tree, trie);
    snk_ref position = node->kind == SNK_OUTCOME ? snk_children(node)[0] : trie;
    if (position && snk_total_visits(node) >= draw->options.min_visits) {
        fprintf(draw->file, "  %s -> n%" PRIu32 " [label=\"outcome %" PRIu64 "\", style=dashed];\n",
                from, position, snk_tail_of(tree, node)->outcome);
        enqueue(draw, position);
    }
    draw_outcomes(draw, from, node->links[0]);
    draw_outcomes(draw, from, node->links[1]);
}

/* An action leads to a position, or else to a point: a leaf, or the fork of its outcomes. */
static void draw_lane(drawing *draw, snk_ref ref, int lane, bool go_deeper) {
    const snk_search *search = draw->search;
    const snk_node *node = snk_node_at(&search->tree, ref);
    snk_action_stats stats = snk_lane_stats(search, node, lane);
    if (!stats.visits || stats.visits < draw->options.min_visits)
        return;
    snk_ref subtree = go_deeper ? snk_subtree(&search->tree, node, lane) : 0;
    char target[LABEL_SIZE];
    if (subtree && !search->game.stochastic) {
        snprintf(target, sizeof target, "n%" PRIu32, subtree);
        enqueue(draw, subtree);
    } else {
        snprintf(target, sizeof target, "n%" PRIu32 "_%d", ref, lane);
        fprintf(draw->file, "  %s [shape=point];\n", target);
        draw_outcomes(draw, target, subtree);
    }
    fprintf(draw->file, "  n%" PRIu32 " -> %s", ref, target);
    write_edge_label(draw, stats);
}

static void draw_tree(drawing *draw) {
    const snk_tree *tree = &draw->search->tree;
    fputs("digraph search {\n", draw->file);
    if (tree->root)
        enqueue(draw, tree->root);
    size_t next = 0;
    for (int depth = 1; next < draw->queued; depth++) {
        for (size_t level_end = draw->queued; next < level_end; next++) {
            snk_ref ref = draw->queue[next];
            const snk_node *node = snk_node_at(tree, ref);
            fprintf(draw->file, "  n%" PRIu32 " [label=\"player %d\"];\n", ref, node->player);
            for (int lane = 0; lane < node->count; lane++)
                draw_lane(draw, ref, lane, depth != draw->options.max_depth);
        }
    }
    fputs("}\n", draw->file);
}

snk_status snk_search_write_dot(const snk_search *search, const snk_dot_options *options,
                                FILE *file, snk_error *error) {
    drawing draw = {.search = search, .file = file};
    if (options)
        draw.options = *options;
    draw.queue = calloc((size_t)search->stats.nodes + 1, sizeof *draw.queue);
    draw.is_queued = calloc(search->tree.top / CHAR_BIT + 1, 1);
    snk_status status = SNK_OK;
    if (draw.queue && draw.is_queued)
        draw_tree(&draw);
    else
        status = snk_out_of_memory(error);
    if (!status && (fflush(file) || ferror(file)))
        status = snk_fail(error, SNK_IO_ERROR, "cannot write the tree: %s", strerror(errno));
    free(draw.queue);
    free(draw.is_queued);
    return status;
}
