#ifndef CLI_TERRAIN_LAYER_H
#define CLI_TERRAIN_LAYER_H

#include "picture/viewport.h"

void draw_terrain(cli_picture *picture);

#endif
