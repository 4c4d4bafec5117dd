#include "motion/motion.h"

#include "motion/game/tick.h"
#include "motion/movers/game.h"
#include "motion/movers/smooth.h"
#include "motion/places/parties.h"
#include "motion/routes/prices.h"
#include "motion/routes/searches.h"
#include "motion/steering/glimpses.h"
#include "motion/steering/lanes.h"
#include "motion/units/units.h"

void wc3loco__motion_init(motion *all, const wc3loco_rules *rules)
{
    *all = (motion){.steps = {.stall = steps_in(0.24f, rules->tick),
                              .review = steps_in(0.3f, rules->tick),
                              .half_second = steps_in(0.5f, rules->tick),
                              .second = steps_in(1, rules->tick),
                              .patience = steps_in(3, rules->tick)},
                    .mover = rules->mover == WC3LOCO_MOVER_GAME ? &wc3loco__game_mover : &wc3loco__smooth_mover,
                    .routes = {.planner = {.long_slot = NO_SLOT}}};
}

void wc3loco__motion_free(motion *all, const wc3loco_allocator *allocator)
{
    wc3loco__units_free(&all->units, allocator);
    wc3loco__release(allocator, all->routes.plans);
    wc3loco__planner_free(&all->routes.planner, allocator);
    wc3loco__prices_destroy(all->routes.prices, allocator);
    wc3loco__local_free(&all->routes.scratch, allocator);
    wc3loco__places_free(&all->places, allocator);
    wc3loco__release(allocator, all->steering.pilots);
    wc3loco__release(allocator, all->steering.alert.slots);
    wc3loco__release(allocator, all->steering.chasers.slots);
    wc3loco__release(allocator, all->steering.due.slots);
    wc3loco__glimpses_free(&all->steering.glimpses, allocator);
    wc3loco__headings_free(&all->steering.headings, allocator);
    wc3loco__drifters_free(&all->drifters, allocator);
    wc3loco__game_destroy(all->game, allocator);
    wc3loco__orders_free(&all->orders, allocator);
}
