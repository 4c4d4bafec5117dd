/* Things that a user may well take for a map or for the game's data, and what to tell that user. */
#ifndef WC3LOCO_MAP_FOREIGN_H
#define WC3LOCO_MAP_FOREIGN_H

#include "map/sources.h"

#define PACKED_INSTALL                                                                                                 \
    "it is an install packed in CASC storage, which is not read; unpack its war3.w3mod with a CASC tool such as "      \
    "CascView, and give that folder as the game data"

/* Gives the first source that is a packed install with nothing unpacked in it, or null. Only memory can fail. */
wc3loco_status wc3loco__find_packed_install(const source_list *sources, const source **packed);

/* Always fails: the map lacks a file that every map has. */
wc3loco_status wc3loco__explain_missing(const source_list *sources, const char *name, wc3loco_error *error);

#endif
