#include "boxes/offer.h"

/* The offered boxes form trees. One that hangs from the rest of the board, or from the edge, can
 * be eaten down to its last two boxes. One that stands alone can be eaten down to four in a row.
 * Either way the handout has a middle line between two offered boxes, each with another side. */

static void capture_all(snk_boxes_position *position) {
    uint64_t capturable;
    while ((capturable = classify_boxes(position).capturable)) {
        uint64_t sides[2];
        sides_of(capturable, position->undrawn, sides);
        position->undrawn[0] ^= sides[0];
        position->undrawn[1] ^= sides[1];
    }
    position->owned[position->mover] =
        all_boxes(position) & ~open_boxes(position->undrawn) & ~position->owned[!position->mover];
}

/* Finds the cheapest handout, takes its lines out of `spare`, and returns the one that declines. */
static int reserve_handout(snk_boxes_offer *offer, uint64_t offered, uint64_t spare[2]) {
    const uint64_t inner[2] = {spare[0] & offered & offered << STRIDE,
                               spare[1] & offered & offered << 1};
    const uint64_t anchors[2] = {spare[0] ^ inner[0], spare[1] ^ inner[1]};
    uint64_t roots = open_boxes(anchors) & offered & open_boxes(inner);
    if (roots) {
        uint64_t root = roots & -roots;
        int anchor = first_side(root, anchors);
        toggle_line(spare, anchor);
        toggle_line(spare, first_side(root, inner));
        offer->handout = CHAIN_HANDOUT;
        return anchor;
    }
    for (uint64_t untried[2] = {inner[0], inner[1]}; untried[0] | untried[1];) {
        int middle = first_line(untried);
        toggle_line(untried, middle);
        toggle_line(spare, middle);
        uint64_t pair = boxes_beside(middle);
        int before = first_side(pair & -pair, spare), after = first_side(pair & (pair - 1), spare);
        if (before != SNK_BOXES_NO_LINE && after != SNK_BOXES_NO_LINE) {
            toggle_line(spare, before);
            toggle_line(spare, after);
            offer->handout = LOOP_HANDOUT;
            return middle;
        }
        toggle_line(spare, middle);
    }
    return SNK_BOXES_NO_LINE;
}

snk_boxes_offer snk_boxes_find_offer(const snk_boxes_position *position) {
    snk_boxes_offer offer = {0, 0, SNK_BOXES_NO_LINE, SNK_BOXES_NO_LINE, *position};
    uint64_t capturable = classify_boxes(position).capturable;
    if (!capturable)
        return offer;
    capture_all(&offer.rest);
    uint64_t offered = offer.rest.owned[position->mover] ^ position->owned[position->mover];
    uint64_t spare[2] = {position->undrawn[0] ^ offer.rest.undrawn[0],
                         position->undrawn[1] ^ offer.rest.undrawn[1]};
    offer.boxes = count_bits(offered);
    int decline_line = reserve_handout(&offer, offered, spare);
    offer.capture_line = first_side(capturable, spare);
    if (offer.capture_line == SNK_BOXES_NO_LINE) {
        offer.capture_line = first_side(capturable, position->undrawn);
        offer.decline_line = decline_line;
    }
    return offer;
}

int snk_boxes_offered(const snk_boxes_position *position) {
    snk_boxes_position rest = *position;
    capture_all(&rest);
    return count_bits(rest.owned[rest.mover] ^ position->owned[rest.mover]);
}
