/* What a game asks on every tick: who is near, would this farm shut the way, and what must be broken. */
#include "bench.h"

enum { UNITS = 400, ROUNDS = 200, PREVIEWS = 4000, MASS_COLUMNS = 40, MASS_ROWS = 25, BREACHES = 64, OPEN_SIDE = 512 };

static const wc3loco_body WOLF = {WC3LOCO_MOVE_FOOT, 32};

/* Two armies mingle on a field of this side, and each unit looks for enemies within an acquisition range of 500. */
static void range_row(const bench *run, wc3loco_world *world, float field, const char *work)
{
    wc3loco_unit_id ids[UNITS];
    wc3loco_vec2 points[UNITS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < UNITS; i++) {
        wc3loco_unit_def def = wc3loco_default_unit_def();
        def.position.x = random_between(&seed, 0, field);
        def.position.y = random_between(&seed, 0, field);
        def.owner = i % 2;
        points[i] = def.position;
        MUST(wc3loco_add_unit(world, &def, &ids[i]));
    }
    size_t found = 0;
    wc3loco_unit_filter filter = wc3loco_default_unit_filter();
    const double start = cpu_seconds();
    for (int32_t i = 0; i < ROUNDS * UNITS; i++) {
        wc3loco_unit_id near[UNITS];
        size_t count = 0;
        filter.owners = 2U >> i % 2;
        MUST(wc3loco_find_units(world, wc3loco_circle_area(points[i % UNITS], 500), filter, near, UNITS, &count));
        found += count;
    }
    const double mean = (cpu_seconds() - start) / ROUNDS;
    print_row(work, "Q / 10", "Q / %.1f (%.0f us; each finds %.1f)", run->query / mean, mean * 1e6,
              (double)found / (ROUNDS * UNITS));
    for (int32_t i = 0; i < UNITS; i++)
        MUST(wc3loco_remove_unit(world, ids[i]));
}

static void preview_row(const bench *run)
{
    double seconds = 0;
    for (int32_t i = 0; i < run->stage_count; i++) {
        wc3loco_world *world = run->stages[i].world;
        static wc3loco_vec2 points[PREVIEWS + 2];
        uint64_t seed = 1;
        for (int32_t n = 0; n < PREVIEWS + 2; n++)
            points[n] = random_place(world, WOLF, &seed);
        MUST(wc3loco_prepare_body(world, WOLF));
        wc3loco_obstacle_def farm = wc3loco_default_obstacle_def();
        const double start = cpu_seconds();
        for (int32_t n = 0; n < PREVIEWS; n++) {
            bool blocks = false;
            farm.position = points[n];
            MUST(wc3loco_test_would_block(world, &farm, WOLF, points[n + 1], points[n + 2], &blocks));
        }
        seconds += cpu_seconds() - start;
    }
    const double mean = seconds / PREVIEWS / run->stage_count;
    print_row("Would this farm shut the way?", "Q / 50", "Q / %.0f (%.2f us)", run->query / mean, mean * 1e6);
}

/* The mass is in the middle of the map. Its farms stand `pitch` cells apart, and cost from 300 to 600. */
static void breach_rows(const bench *run, wc3loco_world *world, int32_t pitch, const char *const works[2])
{
    static wc3loco_obstacle_id farms[MASS_COLUMNS * MASS_ROWS];
    const float middle = OPEN_SIDE * WC3LOCO_CELL_SIZE / 2;
    const float step = (float)pitch * WC3LOCO_CELL_SIZE;
    uint64_t seed = 1;
    for (int32_t i = 0; i < MASS_COLUMNS * MASS_ROWS; i++) {
        wc3loco_obstacle_def farm = wc3loco_default_obstacle_def();
        const spot place = {i % MASS_COLUMNS - MASS_COLUMNS / 2, i / MASS_COLUMNS - MASS_ROWS / 2};
        farm.position = (wc3loco_vec2){middle + step * (float)place.x, middle + step * (float)place.y};
        farm.break_cost = random_between(&seed, 300, 600);
        MUST(wc3loco_add_obstacle(world, &farm, &farms[i]));
    }
    /* For the second row, cliffs run from the mass to both edges of the map, so that there is no way round. */
    const float half = step * MASS_COLUMNS / 2 - step;
    const float depth = step * MASS_ROWS / 2;
    const wc3loco_area cliffs[] = {
        wc3loco_rect_area((wc3loco_rect){{0, middle - depth}, {middle - half, middle + depth}}),
        wc3loco_rect_area((wc3loco_rect){{middle + half, middle - depth}, {2 * middle, middle + depth}})};
    for (int32_t across = 0; across < 2; across++) {
        wc3loco_breach_def def = wc3loco_default_breach_def();
        def.body = WOLF;
        size_t broken = 0;
        double start = 0;
        for (int32_t i = -1; i < BREACHES; i++) {
            def.from = (wc3loco_vec2){middle + random_between(&seed, -half, half), middle - step * MASS_ROWS};
            def.to =
                (wc3loco_vec2){middle + random_between(&seed, -500, 500), middle + step * MASS_ROWS * (float)across};
            wc3loco_obstacle_id ids[MASS_COLUMNS * MASS_ROWS];
            wc3loco_breach breach;
            MUST(wc3loco_find_breach(world, &def, ids, sizeof ids / sizeof *ids, &breach));
            if (breach.end != WC3LOCO_PATH_REACHED || breach.count == 0)
                give_up(EXIT_WRONG, "a breach did not break through");
            broken += i < 0 ? 0 : breach.count;
            start = i < 0 ? cpu_seconds() : start; /* The first one builds the body's planes. */
        }
        const double mean = (cpu_seconds() - start) / BREACHES;
        print_row(works[across], "Q / 2", "Q / %.1f (%.0f us; breaks %.0f)", run->query / mean, mean * 1e6,
                  (double)broken / BREACHES);
        for (int32_t i = 0; i < 2; i++)
            MUST(wc3loco_set_terrain_area_flags(world, cliffs[i], WC3LOCO_UNWALKABLE, !across));
    }
    for (int32_t i = 0; i < MASS_COLUMNS * MASS_ROWS; i++)
        MUST(wc3loco_remove_obstacle(world, farms[i]));
}

void question_rows(bench *run)
{
    wc3loco_terrain_def ground = wc3loco_default_terrain_def();
    ground.width = ground.height = OPEN_SIDE;
    wc3loco_terrain *terrain = NULL;
    MUST(wc3loco_create_terrain(&ground, &terrain));
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    wc3loco_world *world = NULL;
    MUST(wc3loco_create_world(&def, &world));

    range_row(run, world, OPEN_SIDE * WC3LOCO_CELL_SIZE, "400 range queries among 400 units, over the map");
    range_row(run, world, 4000, "The same in one battle");
    preview_row(run);
    breach_rows(
        run, world, 4,
        (const char *const[]){"A breach into the middle of 1,000 farms, wall to wall", "The same, right across them"});
    breach_rows(
        run, world, 6,
        (const char *const[]){"A breach into the middle of 1,000 farms, with gaps", "The same, right across them"});
    wc3loco_destroy_world(world);
    wc3loco_destroy_terrain(terrain);
}
