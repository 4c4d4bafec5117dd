/* Following a finished field down to its goal. */
#include "routing/field.h"

enum { STEP_WORK = 2, TURN_WORK = 12 };

static uint32_t step_cost(int32_t direction)
{
    return is_diagonal(direction) ? FIELD_DIAGONAL : FIELD_STRAIGHT;
}

static bool is_best_step(const field *flow, const fit_plane *fit, cell at, uint32_t distance, int32_t direction)
{
    const cell step = octant_step(direction);
    return distance >= step_cost(direction) &&
           field_distance(flow, cell_moved(at, step, 1)) == distance - step_cost(direction) &&
           step_is_legal(fit, at, step);
}

int32_t wc3loco__field_direction(const field *flow, const fit_plane *fit, cell at)
{
    const uint32_t distance = field_distance(flow, at);
    if (distance == FIELD_UNREACHED)
        return NO_DIRECTION;

    /* Of equal steps, the one that points most nearly at the goal looks the most natural. */
    int32_t best = NO_DIRECTION;
    int32_t best_gain = INT32_MIN;
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        const cell step = octant_step(direction);
        const int32_t gain = (step.x * (flow->goal.x - at.x) + step.y * (flow->goal.y - at.y)) *
                             (is_diagonal(direction) ? FIELD_STRAIGHT : FIELD_DIAGONAL);
        if (gain > best_gain && is_best_step(flow, fit, at, distance, direction)) {
            best = direction;
            best_gain = gain;
        }
    }
    return best;
}

gate_hop wc3loco__field_hop(const field *flow, const fit_plane *fit, cell at)
{
    const uint32_t distance = flow->gate_count > 0 ? field_distance(flow, at) : FIELD_UNREACHED;
    for (size_t i = 0; i < flow->gate_count && distance != FIELD_UNREACHED; i++) {
        const gate_link *link = &flow->gates[i].link;
        if (flow->gates[i].distance == distance && rect_contains(link->entry, at) &&
            wc3loco__field_direction(flow, fit, at) == NO_DIRECTION)
            return (gate_hop){link->gate, at, link->landing};
    }
    return (gate_hop){0};
}

int32_t wc3loco__field_corners(const field *flow, const fit_plane *fit, cell start, cell *corners, int32_t capacity,
                               bool *complete, int32_t *work)
{
    uint32_t distance = field_distance(flow, start);
    *complete = false;
    if (distance == FIELD_UNREACHED || capacity < 1)
        return 0;
    int32_t count = 0;
    corners[count++] = start;
    for (cell at = start; distance > 0 && count < capacity && *work >= TURN_WORK + STEP_WORK; corners[count++] = at) {
        const int32_t direction = wc3loco__field_direction(flow, fit, at);
        *work -= TURN_WORK;
        if (direction == NO_DIRECTION)
            break;
        do {
            at = cell_beside(at, direction);
            distance -= step_cost(direction);
            *work -= STEP_WORK;
        } while (*work >= STEP_WORK && is_best_step(flow, fit, at, distance, direction));
    }
    *complete = distance == 0;
    return count;
}
