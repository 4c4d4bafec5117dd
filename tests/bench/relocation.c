/* Relocation that searches every ring and finds nothing. */
#include <stdlib.h>

#include "bench.h"

enum { RINGS = 31, ROUNDS = 400, SIDE = 512, VERTICES = SIDE / 4 + 1, SITE_PITCH = 68, SITES = 6 };

/* Each site is a blocked knoll of 4 by 4 cells. Round it the body either fits nowhere, or only a cliff level lower. */
static wc3loco_terrain *knolls(bool among_farms)
{
    uint8_t *cells = must_allocate((size_t)SIDE * SIDE, 1);
    uint8_t levels[VERTICES][VERTICES];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const spot at = {i % SIDE, i / SIDE};
        const bool on_knoll = (at.x + 2) % SITE_PITCH < 4 && (at.y + 2) % SITE_PITCH < 4;
        cells[i] = on_knoll || (among_farms && at.x % 5 != 0 && at.y % 5 != 0) ? WC3LOCO_UNWALKABLE : 0;
    }
    for (int32_t y = 0; y < VERTICES; y++)
        for (int32_t x = 0; x < VERTICES; x++)
            levels[y][x] = 4 * x % SITE_PITCH == 0 && 4 * y % SITE_PITCH == 0;
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = SIDE;
    def.cells = cells;
    def.cliff_levels = among_farms ? NULL : &levels[0][0];
    wc3loco_terrain *terrain = NULL;
    MUST(wc3loco_create_terrain(&def, &terrain));
    free(cells);
    return terrain;
}

static void relocation_row(const bench *run, const char *work, bool among_farms)
{
    wc3loco_terrain *terrain = knolls(among_farms);
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    wc3loco_world *world = NULL;
    MUST(wc3loco_create_world(&def, &world));
    const wc3loco_body body = wc3loco_default_unit_def().body;
    MUST(wc3loco_prepare_body(world, body));

    const double start = cpu_seconds();
    for (int32_t i = 0; i < ROUNDS * SITES * SITES; i++) {
        const spot site = {(1 + i % SITES) * SITE_PITCH, (1 + i / SITES % SITES) * SITE_PITCH};
        wc3loco_place place;
        if (wc3loco_find_place(world, body, wc3loco_default_filter(), point_of(site), RINGS, &place) != WC3LOCO_NO_ROOM)
            give_up(EXIT_WRONG, "relocation found room where there is none");
    }
    const double mean = (cpu_seconds() - start) / (ROUNDS * SITES * SITES);
    wc3loco_destroy_world(world);
    wc3loco_destroy_terrain(terrain);
    print_row(work, "Q / 500", "Q / %.0f (%.2f us)", run->query / mean, mean * 1e6);
}

void relocation_rows(bench *run)
{
    relocation_row(run, "Relocation that fails after 31 rings, among farms", true);
    relocation_row(run, "The same with room only on another cliff level", false);
}
