/* Searches in a snapshot. */
#ifndef WC3LOCO_ROUTING_SEARCH_STATE_H
#define WC3LOCO_ROUTING_SEARCH_STATE_H

#include "base/codec.h"
#include "routing/guided_search.h"

/* It must be pending. A reader leaves it ready to be reserved for and run. */
void wc3loco__code_guided_search(codec *io, guided_search *guide, const wc3loco_allocator *allocator, const frame *map);

#endif
