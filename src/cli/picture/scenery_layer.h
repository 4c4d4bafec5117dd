#ifndef CLI_SCENERY_LAYER_H
#define CLI_SCENERY_LAYER_H

#include "picture/picture.h"

/* Decks, way gates, sensors, trees and buildings. */
void draw_scenery(cli_picture *picture);

/* The key for TREE, BUILDING, DECK, ELEVATOR, WAY_GATE or SENSOR. */
void add_scenery_key(cli_legend *legend, cli_colour colour);

/* The units that the map placed. */
void draw_placed_units(cli_picture *picture);

/* The box round the cells in `bounds` that obstacles make unwalkable, or empty. *solid says if they fill it. */
wc3loco_rect blocked_part(const cli_run *run, wc3loco_rect bounds, bool *solid);

#endif
