/* The file names of textures and models. Maps give them with any extension, or none, and the game reads its own. */
#ifndef WC3LOCO_MAP_ART_NAME_H
#define WC3LOCO_MAP_ART_NAME_H

#include "map/file.h"

typedef struct art_name {
    char file[MAX_NAME];
    size_t stem_start, stem_end; /* The given name's part without folder and extension. */
} art_name;

/* Puts `ending` in the place of the extension. False if that is too long for a name. */
bool wc3loco__name_art(const char *given, const char *ending, art_name *name);

/* The same for every spelling of one file. */
uint64_t wc3loco__art_key(const art_name *name);

#endif
