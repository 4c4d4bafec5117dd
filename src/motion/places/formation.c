#include "motion/places/formation.h"

#include "base/bits.h"
#include "base/game_arithmetic.h"

static const float BETWEEN_UNITS = 2;
static const float BETWEEN_ROWS = 2.5f;
static const float BETWEEN_RANKS = 0x1.600002p2f; /* The game's is one bit above 5.5. */

/* By whether several ranks are in use, whether the rank's units are 3 cells or more across, and their count. */
static const uint8_t ROW_SIZES[2][2][MAX_FORMATION] = {
    {{1, 2, 3, 2, 3, 3, 3, 3, 3, 4, 4, 4}, {1, 2, 3, 2, 3, 3, 3, 3, 3, 3, 3, 3}},
    {{1, 2, 3, 4, 3, 3, 4, 4, 4, 4, 4, 4}, {1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}},
};

typedef struct rank {
    formation_member *members[MAX_FORMATION];
    int32_t count, row_size;
    float diameter;
} rank;

/* The game's sort, ties and all: each place, from the last, swaps with the latest member furthest in a direction. */
static void sort_towards(formation_member **members, int32_t count, vec2 direction)
{
    for (int32_t place = count - 1; place > 0; place--) {
        int32_t furthest = 0;
        for (int32_t i = 1; i <= place; i++)
            if (vec_dot(members[i]->position, direction) >= vec_dot(members[furthest]->position, direction))
                furthest = i;
        formation_member *chosen = members[furthest];
        members[furthest] = members[place];
        members[place] = chosen;
    }
}

static float place_in_row(int32_t index, int32_t count, float diameter, float width)
{
    if (count == 1)
        return width / 2;
    const float pitch = wc3loco__game_divide(game_subtract(width, diameter), (float)(count - 1));
    return wc3loco__game_add(diameter / 2, wc3loco__game_multiply(pitch, (float)index));
}

/* Returns the x of its last row. */
static float lay_out(rank *own, float x, float width, vec2 heading)
{
    sort_towards(own->members, own->count, vec_scale(heading, -1));
    for (int32_t first = 0; first < own->count; first += own->row_size) {
        const int32_t in_row = min_i32(own->row_size, own->count - first);
        x = first > 0 ? game_subtract(x, wc3loco__game_add(own->diameter, BETWEEN_ROWS)) : x;
        sort_towards(own->members + first, in_row, vec_scale(vec_right(heading), -1));
        for (int32_t i = 0; i < in_row; i++)
            own->members[first + i]->offset = (vec2){x, place_in_row(i, in_row, own->diameter, width)};
    }
    return x;
}

void wc3loco__arrange_formation(formation_member *members, int32_t count, vec2 heading)
{
    rank ranks[FORMATION_RANKS] = {0};
    for (formation_member *member = members; member < members + count; member++) {
        rank *own = &ranks[member->rank];
        own->members[own->count++] = member;
        own->diameter = max_f32(own->diameter, 2 * member->radius);
    }
    float width = 0;
    for (rank *own = ranks; own < ranks + FORMATION_RANKS; own++) {
        if (own->count == 0)
            continue;
        own->row_size = ROW_SIZES[own->count < count][own->diameter >= 3][own->count - 1];
        const float row = (float)own->row_size;
        const float gaps = wc3loco__game_multiply(wc3loco__game_add(own->diameter, BETWEEN_UNITS), row - 1);
        width = max_f32(width, wc3loco__game_add(wc3loco__game_multiply(own->diameter, row), gaps));
    }
    float x = 0;
    for (rank *own = ranks; own < ranks + FORMATION_RANKS; own++)
        if (own->count > 0)
            x = game_subtract(lay_out(own, x, width, heading), BETWEEN_RANKS);

    vec2 sum = {0, 0};
    for (int32_t i = 0; i < count; i++)
        sum = game_sum(sum, members[i].offset);
    const vec2 mean = game_scaled(sum, wc3loco__game_reciprocal((float)count));
    for (int32_t i = 0; i < count; i++)
        members[i].offset = game_rotated(game_between(mean, members[i].offset), heading);
}
