/* war3campaign.w3f: the maps of a campaign. */
#ifndef WC3LOCO_FORMATS_W3F_H
#define WC3LOCO_FORMATS_W3F_H

#include "wc3loco/map.h"

#define W3F_NAME "war3campaign.w3f"

/* Counts them all, and fills the first `capacity`. */
wc3loco_status wc3loco__read_w3f(wc3loco_bytes bytes, wc3loco_campaign_map *maps, size_t capacity, size_t *count,
                                 wc3loco_error *error);

#endif
