/* The keys that describe a body, an area or a shape, in whichever step. */
#ifndef CLI_SHAPES_H
#define CLI_SHAPES_H

#include "scenario/scenario.h"

/* clang-format off */
#define BODY_FIELDS {"move", FIELD_MOVE_TYPE, OPTIONAL}, {"collision", FIELD_SIZE, OPTIONAL}
#define AREA_FIELDS {"at", FIELD_POINT, ONE_OF}, {"area", FIELD_AREA, ONE_OF}, {"radius", FIELD_SIZE, OPTIONAL}
#define SHAPE_FIELDS {"at", FIELD_POINT, REQUIRED}, {"cells", FIELD_SHAPE_CELLS, ONE_OF}, \
                     {"texture", FIELD_TEXT, ONE_OF}, {"type", FIELD_TEXT, ONE_OF}, {"facing", FIELD_NUMBER, OPTIONAL}
/* clang-format on */

/* `body` with the step's changes. */
wc3loco_body read_body(const json_t *step, wc3loco_body body);

/* Under the game's mover a unit's angles come out as a map script's would, to the last bit. */
float unit_angle(const cli_scenario *scenario, const json_t *step, const char *key, float absent);

/* From "at" or "area", and "radius". */
wc3loco_area read_area(const json_t *step);

/* From the step's "cells", "texture" or "type". It is valid until the next one is read. */
bool read_texture(cli_scenario *scenario, const json_t *step, wc3loco_texture *texture);
int32_t read_turns(const json_t *step);

/* Both of those, and "at". */
bool read_shape(cli_scenario *scenario, const json_t *step, wc3loco_obstacle_def *def);

/* From "item", and the `preventPlace` and `requirePlace` of a "type". */
bool read_site_rules(cli_scenario *scenario, const json_t *step, wc3loco_build_def *def);

#endif
