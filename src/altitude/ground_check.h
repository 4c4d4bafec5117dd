/* Which surface carries a body. */
#ifndef WC3LOCO_ALTITUDE_GROUND_CHECK_H
#define WC3LOCO_ALTITUDE_GROUND_CHECK_H

#include "altitude/altitude.h"

/* What is under a body, whatever it does above it. */
typedef struct footing {
    float height;
    float profile_height; /* The highest deck profile there, or minus infinity. */
    wc3loco_surface surface;
    uint32_t deck; /* A slot, if the surface is a deck. */
    bool deep;     /* The body is an amphibian, and the cell is deep water. */
} footing;

footing wc3loco__find_footing(const altitude *heights, wc3loco_body body, vec2 point);

/* `field_share`, from 0 to 1, is how fully a flyer follows the flyers' field, if there is one. */
void wc3loco__check_ground(const altitude *heights, wc3loco_body body, vec2 point, float fly_height, float field_share,
                           wc3loco_altitude *result);

/* The supports of wc3loco__check_ground() at a field share of 1. It checks the points. */
wc3loco_status wc3loco__find_supports(const altitude *heights, wc3loco_body body, const vec2 *points, size_t count,
                                      float *supports);

/* Ground, water and decks all carry it. */
#define BODY_ON_TOP ((wc3loco_body){WC3LOCO_MOVE_HOVER, 0})

#endif
