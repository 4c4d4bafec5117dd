/* Stand-ins for the game's pathing textures, from their names. */
#ifndef WC3LOCO_MAP_GUESSES_H
#define WC3LOCO_MAP_GUESSES_H

#include "formats/lines.h"
#include "wc3loco/pathing.h"

typedef enum guess_shape {
    SHAPE_CLEAR,
    SHAPE_UNBUILDABLE,
    SHAPE_UNFLYABLE, /* Solid too. */
    SHAPE_CYAN,
    SHAPE_SOLID,
    SHAPE_CORE,    /* Solid, inside an unbuildable border. */
    SHAPE_NOTCHED, /* Solid, but for unbuildable corners. */
    SHAPE_ROUND,   /* A solid ellipse. */
    SHAPE_RISING,  /* A solid band from south-west to north-east. */
    SHAPE_FALLING, /* From north-west to south-east. */
    SHAPE_BRIDGE,  /* Unbuildable, with a solid rail on each long side. The thickness is that of the south or west one.
                    */
    SHAPE_RISING_BRIDGE, /* The same as a band. */
    SHAPE_FALLING_BRIDGE,
    SHAPE_HOLE /* Solid over the hole that a bridge leaves in the saved cells. Drawn alone, it is all solid. */
} guess_shape;

typedef struct texture_guess {
    int32_t width, height;
    guess_shape shape;
    int32_t thickness; /* Of a border or a corner, or of a band on each side of its diagonal. */
} texture_guess;

/* `name` has no folder and no extension. False if it tells nothing. */
bool wc3loco__guess_texture(span name, texture_guess *guess);

/* Fills width * height cells. */
void wc3loco__draw_guess(const texture_guess *guess, wc3loco_cell_flags *cells);

#endif
