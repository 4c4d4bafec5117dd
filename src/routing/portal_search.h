/* A coarse search over the region graph. Its nodes are portals: one cell for each way from a block component into the
 * next. Within a component it ignores walls. In the open, portals lie mid-border, and their ways are exactly octile. */
#ifndef WC3LOCO_ROUTING_PORTAL_SEARCH_H
#define WC3LOCO_ROUTING_PORTAL_SEARCH_H

#include "routing/search_nodes.h"

/* As wc3loco__search_run(), but it pauses when less than 1,000 may be left, and takes no gates. The regions must be
 * prepared. It keeps cells and no labels, so they may change, or be made anew, between calls. */
search_state wc3loco__portal_search_run(search *finder, const fit_plane *fit, int32_t *work);

#endif
