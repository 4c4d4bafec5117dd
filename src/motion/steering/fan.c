#include "motion/steering/fan.h"

#include "base/avx2.h"
#include "base/cells.h"
#include "motion/steering/tuning.h"

/* The loops over the headings have no branches, so that the compiler makes vectors of them. */

static const float NEVER = 1e9f;
static const float LEAST_WORTH = -1;
static const float WORTH_STEPS = 1 << 16;

/* Straight on, then 10, 20, 32, 46, 64, 90 and 130 degrees to the right and to the left. */
static const float ALONG[HEADINGS] = {1,       0.9848f, 0.9848f, 0.9397f, 0.9397f, 0.848f,   0.848f,   0.6947f,
                                      0.6947f, 0.4384f, 0.4384f, 0,       0,       -0.6428f, -0.6428f, 0};
static const float ACROSS[HEADINGS] = {0,       -0.1736f, 0.1736f, -0.342f, 0.342f, -0.5299f, 0.5299f, -0.7193f,
                                       0.7193f, -0.8988f, 0.8988f, -1,      1,      -0.766f,  0.766f,  0};
static const float AS_FACED[HEADINGS] = {[AS_IT_FACES] = 1};
static const float BONUS[HEADINGS] = {[STRAIGHT_ON] = STRAIGHT_BONUS, [AS_IT_FACES] = FACING_BONUS};

/* A body as a moving square, from where the unit is. */
typedef struct neighbour {
    vec2 at, velocity;
    float reach;
} neighbour;

/* Until a unit with the velocity (x, y) enters the square. */
static inline float time_to_touch(const neighbour *other, float x, float y)
{
    const float per_x = 1 / (x - other->velocity.x + 1e-5f);
    const float per_y = 1 / (y - other->velocity.y + 1e-5f);
    const float enters =
        max_f32(other->at.x * per_x - other->reach * fabsf(per_x), other->at.y * per_y - other->reach * fabsf(per_y));
    const float leaves =
        min_f32(other->at.x * per_x + other->reach * fabsf(per_x), other->at.y * per_y + other->reach * fabsf(per_y));
    return ((enters < leaves) & (enters >= 0)) ? enters : NEVER;
}

/* Below HEADINGS if the heading is no good. Of equals, the earlier ranks higher. */
static inline int32_t rank_of(const outlook *seen, float liking, float share_run, int32_t heading)
{
    const float lack = 1 - share_run;
    const float worth = liking - seen->lack_cost * lack - LACK_CUBED_COST * lack * lack * lack;
    return (int32_t)((worth - LEAST_WORTH) * WORTH_STEPS) * HEADINGS + (AS_IT_FACES - heading);
}

static inline int32_t best_of(const fan *options)
{
    int32_t most = 0;
    for (int32_t i = 0; i < HEADINGS; i++)
        most = max_i32(most, options->ranks[i]);
    return most < HEADINGS ? NO_HEADING : AS_IT_FACES - most % HEADINGS;
}

__attribute__((always_inline)) static inline int32_t weigh(const outlook *restrict seen, fan *restrict options)
{
    const vec2 way = seen->way;
    const vec2 faced = seen->heading;
    const vec2 pull = vec_add(way, seen->pull);
    const float least_along = seen->may_turn_back ? -2 : TURNING_BACK;
    const float per_horizon = 1 / seen->horizon;
    for (int32_t i = 0; i < HEADINGS; i++) {
        const float x = ALONG[i] * way.x - ACROSS[i] * way.y + AS_FACED[i] * faced.x;
        const float y = ALONG[i] * way.y + ACROSS[i] * way.x + AS_FACED[i] * faced.y;
        const float turns_against = seen->last_turn * (faced.y * x - faced.x * y);
        const float ban = x * way.x + y * way.y < least_along ? 100.0f : 0;
        options->x[i] = x;
        options->y[i] = y;
        options->run[i] = seen->horizon;
        options->liking[i] =
            x * pull.x + y * pull.y + BONUS[i] - TWITCH_COST / 2 * (turns_against + fabsf(turns_against)) - ban;
    }
    for (uint32_t index = 0; index < (uint32_t)seen->count; index++) {
        const four_neighbours *four = &seen->fours[index / 4];
        const uint32_t k = index % 4;
        const neighbour other = {{four->x[k], four->y[k]}, {four->velocity_x[k], four->velocity_y[k]}, four->reach[k]};
        for (int32_t i = 0; i < HEADINGS; i++)
            options->run[i] = min_f32(time_to_touch(&other, options->x[i], options->y[i]), options->run[i]);
    }
    for (int32_t i = 0; i < HEADINGS; i++)
        options->ranks[i] = rank_of(seen, options->liking[i], options->run[i] * per_horizon, i);
    return best_of(options);
}

static int32_t weigh_128(const outlook *seen, fan *options)
{
    return weigh(seen, options);
}

#ifdef WC3LOCO_HAS_AVX2
AVX2 static int32_t weigh_avx2(const outlook *seen, fan *options)
{
    return weigh(seen, options);
}
#endif

int32_t wc3loco__weigh_fan(const outlook *seen, fan *options)
{
    return BEST_KERNEL(weigh)(seen, options);
}

int32_t wc3loco__shorten_run(const outlook *seen, fan *options, int32_t heading, float cells)
{
    options->ranks[heading] = rank_of(seen, options->liking[heading], cells / seen->horizon, heading);
    return best_of(options);
}

int32_t wc3loco__rule_out(fan *options, int32_t heading)
{
    options->ranks[heading] = 0;
    return best_of(options);
}

float wc3loco__worth_of(const fan *options, int32_t heading)
{
    const int32_t steps = heading == NO_HEADING ? 0 : options->ranks[heading] / HEADINGS;
    return LEAST_WORTH + (float)steps / WORTH_STEPS;
}
