/* The bodies that tests and benchmarks use. */
#ifndef BODIES_H
#define BODIES_H

#include "wc3loco/wc3loco.h"

#define DOT ((wc3loco_body){WC3LOCO_MOVE_FOOT, 0})    /* 1 cell. */
#define SMALL ((wc3loco_body){WC3LOCO_MOVE_FOOT, 16}) /* 2 cells a side: a sheep. */
#define LARGE ((wc3loco_body){WC3LOCO_MOVE_FOOT, 32}) /* 3 cells a side: a wolf. */
#define FLYER ((wc3loco_body){WC3LOCO_MOVE_FLY, 16})  /* 2 cells a side. */

/* 1 cell each. */
#define DOT_FLYER ((wc3loco_body){WC3LOCO_MOVE_FLY, 0})
#define HOVERER ((wc3loco_body){WC3LOCO_MOVE_HOVER, 0})
#define BOAT ((wc3loco_body){WC3LOCO_MOVE_FLOAT, 0})
#define AMPHIBIAN ((wc3loco_body){WC3LOCO_MOVE_AMPH, 0})

#endif
