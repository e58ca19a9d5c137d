/* The boxes that the mover can take now, and whether the last few can be handed back. */
#ifndef SNAKE_BOXES_OFFER_H
#define SNAKE_BOXES_OFFER_H

#include "boxes/bitboard.h"

/* What keeping control costs: the boxes left to the opponent at the end of a chain or a loop. */
enum { CHAIN_HANDOUT = 2, LOOP_HANDOUT = 4 };

typedef struct snk_boxes_offer {
    int boxes;        /* taken by capturing for as long as possible */
    int handout;      /* the fewest of them that can be declined, or 0 if none can */
    int capture_line; /* the next capture, which spares the handout if it can; needs `boxes` */
    int decline_line; /* SNK_BOXES_NO_LINE until only the handout is left */
    snk_boxes_position rest; /* after all those captures */
} snk_boxes_offer;

snk_boxes_offer snk_boxes_find_offer(const snk_boxes_position *position);

/* Only the offer's `boxes`, which is quicker. */
int snk_boxes_offered(const snk_boxes_position *position);

/* True if the next capture gives up no option, so that it is a best move. */
static inline bool is_forced(const snk_boxes_offer *offer) {
    return offer->boxes && offer->decline_line == SNK_BOXES_NO_LINE;
}

#endif
