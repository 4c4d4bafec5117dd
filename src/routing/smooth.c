#include "routing/smooth.h"

#include "pathing/sweep.h"
#include "routing/bend.h"
#include "routing/spans.h"

enum { LINE_WORK = 8, MAX_AHEAD = 16, MAX_LEG_PARTS = 8 };

/* World units. Every wrap gains at least this, so the pulling ends. */
static const float LEAST_GAIN = 1;

/* False too if there is not the work to find out. */
static bool is_in_sight(const space *room, vec2 from, cell to, int32_t *work)
{
    const frame *map = &room->fit->map;
    const cell at = cell_of(map, from);
    const int32_t across = abs_i32(to.x - at.x);
    const int32_t along = abs_i32(to.y - at.y);
    const bool by_spans = room->layer == LAYER_NONE && vec_equal(from, cell_centre(map, at));
    const int32_t cost = LINE_WORK + (by_spans ? min_i32(across, along) + (across + along) / WORD_BITS
                                               : (room->layer == LAYER_NONE ? 1 : 3) * (across + along));
    if (cost > *work)
        return false;
    *work -= cost;
    return by_spans ? centres_are_in_sight(room->fit, at, to)
                    : wc3loco__line_is_clear(room, from, cell_centre(map, to));
}

static float length_through(const frame *map, bend turn, cell at)
{
    const vec2 point = cell_centre(map, at);
    return vec_distance(turn.from, point) + vec_distance(point, cell_centre(map, turn.to));
}

/* For a turn that cannot be wrapped, as when a leg grazes walls on both sides: an earlier cell of its first leg. */
static bool turn_sooner(const space *room, bend turn, cell *sooner, int32_t *work)
{
    const frame *map = &room->fit->map;
    const vec2 at = cell_centre(map, turn.at);
    for (int32_t parts = 2; parts <= MAX_LEG_PARTS; parts *= 2) {
        *sooner = cell_of(map, vec_add(at, vec_scale(vec_sub(turn.from, at), 1 / (float)parts)));
        if (length_through(map, turn, turn.at) - length_through(map, turn, *sooner) >= LEAST_GAIN &&
            is_in_sight(room, cell_centre(map, *sooner), turn.to, work) && is_in_sight(room, turn.from, *sooner, work))
            return true;
    }
    return false;
}

/* The cells that take the place of a turn, so that the route wraps round what lies inside it. Returns their number,
 * or 0 if the route would be no shorter or needs more than `most`. */
static int32_t wrap(const space *room, bend turn, cell *chain, int32_t most, int32_t *work)
{
    const frame *map = &room->fit->map;
    const vec2 end = cell_centre(map, turn.to);
    float gain = length_through(map, turn, turn.at);
    for (int32_t count = 0; count < most; count++) {
        if (!wc3loco__first_catch(room->fit, turn, &chain[count], work))
            return 0;
        const vec2 caught = cell_centre(map, chain[count]);
        gain -= vec_distance(turn.from, caught);
        if (gain - vec_distance(caught, end) < LEAST_GAIN || !is_in_sight(room, turn.from, chain[count], work))
            return 0;
        turn.from = caught;
        if (is_in_sight(room, caught, turn.to, work))
            return count + 1;
    }
    return 0;
}

/* The route runs through `out`, then back down `ahead`, then through the corners that are left. */
typedef struct string {
    const space *room;
    vec2 from;
    cell *out;
    int32_t written, capacity;
    cell ahead[MAX_AHEAD];
    int32_t ahead_count, corners_left;
} string;

/* Drops or moves the last waypoint if that shortens the way to the next point. */
static bool tighten(string *route, int32_t *work)
{
    const fit_plane *fit = route->room->fit;
    const bend turn = {route->written > 1 ? cell_centre(&fit->map, route->out[route->written - 2]) : route->from,
                       route->out[route->written - 1], route->ahead[route->ahead_count - 1]};
    if (!is_in_sight(route->room, turn.from, turn.to, work)) {
        if (*work < LINE_WORK || wc3loco__bend_is_held(fit, turn))
            return false;
        /* A route that would fit as it is must not outgrow `out`. */
        const int32_t spare = route->capacity - route->written - route->ahead_count - route->corners_left;
        const int32_t most = min_i32(MAX_AHEAD - route->ahead_count, spare >= 0 ? spare + 1 : MAX_AHEAD);
        cell chain[MAX_AHEAD];
        int32_t count = wrap(route->room, turn, chain, most, work);
        if (count == 0 && most > 0 && turn_sooner(route->room, turn, chain, work))
            count = 1;
        if (count == 0)
            return false;
        while (count > 0)
            route->ahead[route->ahead_count++] = chain[--count];
    }
    route->written--;
    return true;
}

int32_t wc3loco__pull_straight(const space *room, vec2 from, const cell *corners, int32_t count, cell *out,
                               int32_t capacity, bool *complete, int32_t *work)
{
    string route = {.room = room, .from = from, .out = out, .capacity = capacity, .corners_left = count};
    /* Only from the centre of the first cell is the second corner known to be in sight. */
    route.corners_left -= count > 1 && vec_equal(from, cell_centre(&room->fit->map, corners[0]));
    while (route.ahead_count + route.corners_left > 0) {
        if (route.ahead_count == 0)
            route.ahead[route.ahead_count++] = corners[count - route.corners_left--];
        if (route.written > 0 && tighten(&route, work))
            continue;
        if (route.written == capacity)
            break;
        out[route.written++] = route.ahead[--route.ahead_count];
    }
    *complete = route.ahead_count == 0;
    return route.written;
}
