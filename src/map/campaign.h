/* Campaigns: archives that hold whole maps. */
#ifndef WC3LOCO_MAP_CAMPAIGN_H
#define WC3LOCO_MAP_CAMPAIGN_H

#include "map/sources.h"

/* Starts an empty list of sources with a map and its campaign. */
wc3loco_status wc3loco__open_in_campaign(source_list *sources, wc3loco_source map, wc3loco_source campaign,
                                         wc3loco_error *error);

/* Always fails. The cause is `fault` and then the campaign's maps, as many as fit. */
wc3loco_status wc3loco__fail_with_maps(const wc3loco_allocator *allocator, const source *campaign, const char *fault,
                                       wc3loco_error *error);

#endif
