/* Armies of the sizes that games have. Each is one owner's, but for the match. */
#include <math.h>

#include "crowd.h"
#include "loads.h"
#include "sheep_tag.h"
#include "support/bodies.h"

enum { GATE_SEEDS = 20, GATE_ARMY = 50, GATE_SECONDS = 180, ATTACKERS = 200, ATTACK_STEPS = 1000 };

/* Within half a cell of a spot, and 2 or 3 cells wide. */
static wc3loco_unit_id add_soldier(wc3loco_world *world, spot at, uint64_t *seed)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = random_below(seed, 2) ? SMALL : LARGE;
    def.position = point_of(at);
    def.position.x += random_between(seed, -15, 15);
    def.position.y += random_between(seed, -15, 15);
    wc3loco_unit_id unit;
    MUST(wc3loco_add_unit(world, &def, &unit));
    return unit;
}

/* A gate 8 wide and 8 long, in the middle of 200 by 200 cells. */
static bool is_beside_gate(int32_t x, int32_t y)
{
    return x >= 96 && x < 104 && (y < 96 || y >= 104);
}

/* The game time until all have arrived, or infinity. */
static double cross_gate(uint64_t seed)
{
    drawn_world made;
    draw_world(&made, 200, is_beside_gate, wc3loco_default_rules());
    for (int32_t side = -1; side <= 1; side += 2) {
        wc3loco_unit_id army[GATE_ARMY];
        for (int32_t i = 0; i < GATE_ARMY; i++)
            army[i] = add_soldier(made.world, (spot){100 + side * (14 + i / 10 * 4), 82 + i % 10 * 4}, &seed);
        MUST(wc3loco_order_group(made.world, army, GATE_ARMY,
                                 wc3loco_move_order(point_of((spot){100 - side * 54, 100}))));
    }
    double seconds = 0;
    int32_t arrivals = 0;
    while (arrivals < 2 * GATE_ARMY && seconds < GATE_SECONDS) {
        MUST(wc3loco_step(made.world));
        seconds += wc3loco_default_rules().tick;
        const wc3loco_events events = wc3loco_get_events(made.world);
        for (size_t i = 0; i < events.count; i++)
            arrivals += events.items[i].kind == WC3LOCO_EVENT_ARRIVED;
    }
    destroy_drawn_world(&made);
    return arrivals == 2 * GATE_ARMY ? seconds : INFINITY;
}

void two_way_gate_rows(bench *run)
{
    (void)run;
    double seconds[GATE_SEEDS];
    int32_t passed = 0;
    for (int32_t i = 0; i < GATE_SEEDS; i++) {
        seconds[i] = cross_gate((uint64_t)i + 1);
        passed += seconds[i] < INFINITY;
    }
    print_row("Seeds where 50 and 50 allies all pass a two-way gate", "20 of 20, 60 s", "%d, in a median of %.0f s",
              passed, sort_for_median(seconds, GATE_SEEDS));
}

void match_rows(bench *run)
{
    enum { TICKS = 10 * TICKS_A_MINUTE, TICKS_PER_FARM = 20 };
    wc3loco_map *map = open_sheep_tag(run);
    sheep_tag match = begin_sheep_tag(wc3loco_get_map_world(map));
    const double start = cpu_seconds();
    for (int32_t tick = 0; tick < TICKS; tick++) {
        if (tick % TICKS_PER_FARM == 0)
            build_at_a_sheep(&match);
        play_tick(&match);
    }
    const double mean = (cpu_seconds() - start) / TICKS;
    print_row("Mean tick of a 24-unit match, with orders and farms", "", "Q / %.0f (%.1f us)", run->query / mean,
              mean * 1e6);
    wc3loco_close_map(map);
}

static void attacker_row(const bench *run, const char *work, float range)
{
    drawn_world made;
    draw_world(&made, 256, NULL, wc3loco_default_rules());
    uint64_t seed = 1;
    const wc3loco_unit_id target = add_walker(made.world, point_of((spot){160, 128}));
    MUST(wc3loco_set_unit_owner(made.world, target, 1));
    for (int32_t i = 0; i < ATTACKERS; i++) {
        const wc3loco_unit_id unit = add_soldier(made.world, (spot){100 - i / 20 * 4, 90 + i % 20 * 4}, &seed);
        MUST(wc3loco_order_unit(made.world, unit, wc3loco_approach_unit_order(target, range)));
    }
    const double worst = worst_step(made.world, ATTACK_STEPS);
    print_row(work, "F / 8", "F / %.1f (%.2f ms)", run->field / worst, worst * 1e3);
    destroy_drawn_world(&made);
}

void attacker_rows(bench *run)
{
    attacker_row(run, "Worst step of 200 attackers on one target, in melee", 100);
    attacker_row(run, "  with a range of 600", 600);
}
