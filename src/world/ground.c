#include "world/ground.h"

#include "altitude/decks_state.h"
#include "pathing/grid_coarse.h"
#include "pathing/grid_state.h"
#include "pathing/obstacles_state.h"

static void move_ground(wc3loco_world *from, wc3loco_world *to)
{
    to->grid = from->grid;
    to->obstacles = from->obstacles;
    to->altitude.decks = from->altitude.decks;
    memcpy(to->occupancy.layers, from->occupancy.layers, sizeof to->occupancy.layers);
    from->grid = (grid){0};
    from->obstacles = (obstacles){0};
    from->altitude.decks = (decks){0};
    memset(from->occupancy.layers, 0, sizeof from->occupancy.layers);
}

/* In the reverse of the order in which they are read. */
static void settle(wc3loco_world *world, bool accepted)
{
    wc3loco__settle_decks(&world->altitude.decks, &world->grid, accepted);
    wc3loco__settle_obstacles(&world->obstacles, &world->grid, accepted);
    wc3loco__settle_overrides(&world->grid, accepted);
    wc3loco__settle_coarse_map(&world->grid, accepted);
}

void wc3loco__lend_ground(ground_loan *loan, wc3loco_world *lender, wc3loco_world *borrower)
{
    const grid *live = &lender->grid;
    *loan = (ground_loan){.lender = lender,
                          .borrower = borrower,
                          .lifted_bodies = wc3loco__occupancy_lift_all(&lender->occupancy),
                          .change_count = live->change_count};
    memcpy(loan->changes, live->changes, sizeof loan->changes);
    for (int32_t kind = 0; kind < BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (live->kinds[kind].fits[i])
                loan->versions[kind][i] = live->kinds[kind].fits[i]->version;
    move_ground(lender, borrower);
    wc3loco__set_coarse_map_aside(&borrower->grid);
}

void wc3loco__return_ground(const ground_loan *loan)
{
    settle(loan->borrower, false);
    (void)wc3loco__occupancy_lift_all(&loan->borrower->occupancy);
    move_ground(loan->borrower, loan->lender);
    wc3loco__occupancy_put_back(&loan->lender->occupancy, loan->lifted_bodies);
    grid *live = &loan->lender->grid;
    memcpy(live->changes, loan->changes, sizeof live->changes);
    live->change_count = loan->change_count;
    /* The planes have their old bits, so the host's fields and search still hold. */
    for (int32_t kind = 0; kind < BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (live->kinds[kind].fits[i])
                live->kinds[kind].fits[i]->version = loan->versions[kind][i];
}

void wc3loco__keep_ground(wc3loco_world *world)
{
    settle(world, true);
}
