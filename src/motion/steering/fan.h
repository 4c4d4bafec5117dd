/* Weighs a fan of headings against the movers round a unit. Lengths are cells. */
#ifndef WC3LOCO_MOTION_STEERING_FAN_H
#define WC3LOCO_MOTION_STEERING_FAN_H

#include "base/lanes.h"
#include "motion/steering/steering.h"

enum { HEADINGS = 16, STRAIGHT_ON = 0, AS_IT_FACES = HEADINGS - 1, NO_HEADING = -1 };

/* Velocities are shares of the unit's own speed, so a time is a run. */
typedef struct four_neighbours {
    f32x4 x, y, velocity_x, velocity_y, reach;
} four_neighbours;

typedef struct outlook {
    vec2 way, heading;
    vec2 pull; /* Beside that of the way. */
    float horizon;
    float lack_cost; /* For the share of that which a run falls short by. */
    float last_turn;
    bool may_turn_back;
    int32_t count;
    four_neighbours fours[MOST_NEIGHBOURS / 4];
} outlook;

typedef struct fan {
    float x[HEADINGS], y[HEADINGS];
    float run[HEADINGS]; /* Until it meets a neighbour, or the horizon. */
    float liking[HEADINGS];
    int32_t ranks[HEADINGS]; /* Its worth, above its place in the fan. */
} fan;

/* These three return the best heading, or NO_HEADING if none is any good. */
int32_t wc3loco__weigh_fan(const outlook *seen, fan *options);
int32_t wc3loco__shorten_run(const outlook *seen, fan *options, int32_t heading, float cells);
int32_t wc3loco__rule_out(fan *options, int32_t heading);

/* NO_HEADING is worth less than any other. */
float wc3loco__worth_of(const fan *options, int32_t heading);

#endif
