/* The objects that a map's script creates, and the limits of reading it. */
#ifndef WC3LOCO_FORMATS_SCRIPT_OBJECTS_H
#define WC3LOCO_FORMATS_SCRIPT_OBJECTS_H

#include "formats/placements.h"

enum {
    MAX_SCRIPT_DEPTH = 64,      /* Functions inside each other. */
    MAX_SCRIPT_WORK = 32 << 20, /* Bytes walked from the start of `main`; a function counts each time. */
    MAX_SCRIPT_OBJECTS = 32768
};

typedef struct script_object {
    placed_record record; /* As written, but in radians. It has no editor id. */
    bool is_destructable, has_z;
    bool is_gate, gate_is_active;
    vec2 destination;
} script_object;

/* The last limit that kept some of the script from being read. */
typedef enum script_limit { WITHIN_LIMITS, TOO_DEEP, TOO_MUCH_WORK, TOO_MANY_OBJECTS } script_limit;

typedef struct script_objects {
    script_object *items;
    size_t count, capacity;
    bool has_main;
    script_limit limit;
} script_objects;

#endif
