/* What a script's expressions are known to be, and the game's functions that make and create things. */
#ifndef WC3LOCO_FORMATS_SCRIPT_NATIVES_H
#define WC3LOCO_FORMATS_SCRIPT_NATIVES_H

#include "formats/lines.h"
#include "formats/script_objects.h"

typedef enum script_value_kind {
    SCRIPT_UNKNOWN,
    SCRIPT_NAME, /* One that the script never set: a function or a constant of the game. */
    SCRIPT_NUMBER,
    SCRIPT_TEXT,
    SCRIPT_PLAYER,
    SCRIPT_RECT,
    SCRIPT_OBJECT,
    SCRIPT_FUNCTION,
    /* These two act only where they are a whole statement or a whole assigned value. */
    SCRIPT_CREATION,
    SCRIPT_CALL
} script_value_kind;

typedef struct script_value {
    script_value_kind kind;
    union {
        span text;     /* A name, a text, or the script from where a function's body starts. */
        double number; /* Of a player too. */
        vec2 centre;
        size_t index; /* Of an object. */
    };
} script_value;

enum { MAX_ARGUMENTS = 9 }; /* That matter. */

typedef struct script_natives {
    uint32_t first_neutral_player;
    script_objects *objects;
    script_object creation; /* What the last SCRIPT_CREATION would add. */
} script_natives;

bool wc3loco__is_native(span name);

/* `name` is a native's. Arguments that were not given are unknown. */
script_value wc3loco__call_native(script_natives *game, span name, const script_value arguments[MAX_ARGUMENTS]);

#endif
