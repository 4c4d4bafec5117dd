/* Poses, as the queries for missiles and renderers take them. */
#ifndef WC3LOCO_ALTITUDE_MODEL_H
#define WC3LOCO_ALTITUDE_MODEL_H

#include "altitude/altitude.h"

/* False for null. */
bool wc3loco__valid_pose(const wc3loco_pose *pose);

wc3loco_appearance wc3loco__appearance(const altitude *heights, const wc3loco_pose *pose);

#endif
