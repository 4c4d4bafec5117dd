/* Relocation that searches every ring and finds nothing. */
#include "bench.h"

enum { RINGS = 31, POINTS = 256, ROUNDS = 400, SIDE = 512 };

void relocation_rows(bench *run)
{
    /* Ground so full of farms that only gaps of one cell are left, where no larger body fits. */
    stage full = {.plain.map = plain_create(SIDE, SIDE)};
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        plain_set(&full.plain.map, (spot){i % SIDE, i / SIDE}, i % SIDE % 5 == 0 || i / SIDE % 5 == 0);
    add_world(&full);
    const wc3loco_unit_def unit = wc3loco_default_unit_def();
    MUST(wc3loco_prepare_body(full.world, unit.body));
    wc3loco_vec2 points[POINTS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < POINTS; i++) {
        const int32_t x = RINGS + random_below(&seed, SIDE - 2 * RINGS);
        points[i] = point_of((spot){x, RINGS + random_below(&seed, SIDE - 2 * RINGS)});
    }

    const double start = cpu_seconds();
    for (int32_t i = 0; i < ROUNDS * POINTS; i++) {
        wc3loco_place place;
        if (wc3loco_find_place(full.world, unit.body, wc3loco_default_filter(), points[i % POINTS], RINGS, &place) !=
            WC3LOCO_NO_ROOM)
            give_up(EXIT_WRONG, "relocation found room where there is none");
    }
    const double mean = (cpu_seconds() - start) / (ROUNDS * POINTS);
    destroy_stage(&full);
    print_row("Relocation that fails after 31 rings", "Q / 500", "Q / %.0f (%.2f us)", run->query / mean, mean * 1e6);
}
