/* Choosing a party's places, and who gets which. */
#ifndef WC3LOCO_MOTION_PLACES_CLAIMS_H
#define WC3LOCO_MOTION_PLACES_CLAIMS_H

#include "motion/places/survey.h"

/* Drops the places that are lost, and finds one for each member that lacks it. With `afresh` all are chosen anew. */
void wc3loco__claim_places(const motion_context *context, const roll *members, const survey *seen, bool afresh);

/* Lets the members trade places. */
void wc3loco__trade_places(const motion_context *context, const roll *members);

#endif
