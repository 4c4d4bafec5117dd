#include "motion/game/tick.h"

#include "base/result.h"
#include "motion/game/visit.h"

wc3loco_status wc3loco__game_create(const wc3loco_allocator *allocator, game_mover **game)
{
    *game = wc3loco__allocate(allocator, 1, sizeof **game);
    if (!*game)
        return WC3LOCO_OUT_OF_MEMORY;
    (*game)->newest = NO_SLOT;
    return WC3LOCO_OK;
}

void wc3loco__game_destroy(game_mover *game, const wc3loco_allocator *allocator)
{
    if (!game)
        return;
    wc3loco__release(allocator, game->travellers);
    wc3loco__release(allocator, game->traveller_tickets);
    wc3loco__release(allocator, game->convoys);
    wc3loco__release(allocator, game->convoy_tickets);
    wc3loco__release(allocator, game->ends);
    wc3loco__release(allocator, game->scratch);
    wc3loco__pool_free(&game->convoy_ids, allocator);
    wc3loco__release(allocator, game);
}

wc3loco_status wc3loco__game_reserve(const motion_context *context, size_t slots)
{
    game_mover *game = context->game;
    const wc3loco_allocator *allocator = context->allocator;
    /* Each unit can be in one, and have left one behind in a queue. */
    const uint32_t convoys = 2 * (uint32_t)slots;
    TRY(wc3loco__pool_reserve(&game->convoy_ids, allocator, convoys - game->convoy_ids.count, convoys));
    TRY(RESERVE(allocator, game->convoys, game->convoy_capacity, convoys));
    TRY(RESERVE(allocator, game->convoy_tickets, game->convoy_ticket_capacity, convoys));
    TRY(RESERVE(allocator, game->travellers, game->traveller_capacity, slots));
    TRY(RESERVE(allocator, game->traveller_tickets, game->traveller_ticket_capacity, slots));
    return RESERVE(allocator, game->ends, game->end_capacity, slots);
}

wc3loco_status wc3loco__game_prepare(const motion_context *context)
{
    game_mover *game = context->game;
    if (game->scratch)
        return WC3LOCO_OK;
    game->scratch = wc3loco__allocate(context->allocator, 1, sizeof *game->scratch);
    if (!game->scratch)
        return WC3LOCO_OUT_OF_MEMORY;
    wc3loco__make_game_tables(&game->scratch->tables);
    return WC3LOCO_OK;
}

void wc3loco__game_succeed(game_mover *game, game_mover *former)
{
    if (!game || !former)
        return;
    game->scratch = former->scratch;
    former->scratch = NULL;
}

/* Each sum drops bits, so the clock runs a little slow, and the more so as it grows. */
static void advance_clock(game_mover *game)
{
    const float before = game->clock;
    for (int32_t i = 0; i < 6; i++)
        game->clock = wc3loco__game_add(game->clock, 0.005f);
    game->elapsed = game_subtract(game->clock, before);
    game->clock = game->clock < CLOCK_RESTART ? game->clock : 0;
}

void wc3loco__game_tick(const motion_context *context)
{
    game_mover *game = context->game;
    advance_clock(game);
    wc3loco__renew_pools(&game->pools, context->now);
    wc3loco__coarse_mark_gates(context->grid->coarse, context->gates);
    game->end_count = 0;
    for (uint32_t slot = game->newest, older = NO_SLOT; slot != NO_SLOT; slot = older) {
        older = game->convoys[slot].older;
        wc3loco__visit_convoy(context, slot);
    }
    for (int32_t index = 0; index < WORK_POOLS; index++)
        context->counters->units_waiting += (int32_t)game->pools.items[index].waiting;
}
