/* The ground check, on a map with water and bridges, for a body that both can carry. */
#include "bench.h"

enum { POINTS = 4096, ROUNDS = 4000 };

void ground_rows(bench *run)
{
    const wc3loco_body body = {WC3LOCO_MOVE_HOVER, 16};
    wc3loco_map *map = open_real_map(run->shared, "human06", wc3loco_default_map_def(""));
    wc3loco_world *world = wc3loco_get_map_world(map);
    wc3loco_vec2 points[POINTS];
    float singly[POINTS];
    float batched[POINTS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < POINTS; i++)
        points[i] = random_place(world, (wc3loco_body){WC3LOCO_MOVE_NONE, 0}, &seed);

    const double start = cpu_seconds();
    for (int32_t i = 0; i < ROUNDS * POINTS; i++) {
        wc3loco_altitude altitude;
        MUST(wc3loco_check_ground(world, body, points[i % POINTS], 0, &altitude));
        singly[i % POINTS] = altitude.support;
    }
    const double middle = cpu_seconds();
    for (int32_t round = 0; round < ROUNDS; round++)
        MUST(wc3loco_get_supports(world, body, points, POINTS, batched));
    const double batch = (cpu_seconds() - middle) / (ROUNDS * POINTS);
    const double single = (middle - start) / (ROUNDS * POINTS);
    for (int32_t i = 0; i < POINTS; i++)
        if (singly[i] != batched[i])
            give_up(EXIT_WRONG, "a batch gives another support than a single check");
    wc3loco_close_map(map);

    print_row("Ground check with water and decks", "F / 1,000,000", "F / %.0f (%.1f ns)", run->field / single,
              single * 1e9);
    print_row("The same in a batch", "F / 3,000,000", "F / %.0f (%.1f ns)", run->field / batch, batch * 1e9);
}
