#include "motion/game/convoys.h"

#include "motion/game/body.h"
#include "motion/units/targets.h"

enum { GOAL_MARGIN = 4 }; /* Cells inside the map's edge. */

void wc3loco__link_convoy(game_mover *game, uint32_t slot)
{
    game->convoys[slot].newer = NO_SLOT;
    game->convoys[slot].older = game->newest;
    if (game->newest != NO_SLOT)
        game->convoys[game->newest].newer = slot;
    game->newest = slot;
}

static void disband(game_mover *game, uint32_t slot)
{
    const convoy *group = &game->convoys[slot];
    *(group->newer == NO_SLOT ? &game->newest : &game->convoys[group->newer].older) = group->older;
    if (group->older != NO_SLOT)
        game->convoys[group->older].newer = group->newer;
    wc3loco__leave_queue(&game->pools, game->convoy_tickets, slot);
    wc3loco__pool_give_back(&game->convoy_ids, slot);
}

bool wc3loco__call_roll(game_mover *game, uint32_t slot)
{
    convoy *group = &game->convoys[slot];
    for (int32_t i = group->count; i-- > 0;)
        if (group->members[i] == NO_SLOT)
            group->members[i] = group->members[--group->count];
    if (group->count > 0)
        return true;
    disband(game, slot);
    return false;
}

/* An empty convoy holds up its queue until its next visit. Any other has no more effect, and goes at once. */
static void strike_off(game_mover *game, uint32_t slot)
{
    const uint32_t convoy_slot = game->travellers[slot].on.convoy;
    convoy *group = &game->convoys[convoy_slot];
    for (uint32_t *listed = group->members; listed < group->members + group->count; listed++)
        *listed = *listed == slot ? NO_SLOT : *listed;
    if (!has_members(group) && !game->convoy_tickets[convoy_slot].queued)
        disband(game, convoy_slot);
}

void wc3loco__leave_convoy(const motion_context *context, unit_record *self)
{
    game_mover *game = context->game;
    traveller *own = traveller_of(context, self);
    if (own->travels)
        strike_off(game, self->slot);
    wc3loco__leave_queue(&game->pools, game->traveller_tickets, self->slot);
    wc3loco__set_velocity(context, self, (vec2){0, 0});
    clear_routes(own);
    self->rerouted |= own->travels;
    own->travels = false;
    own->on = (journey){0};
}

static float kept_inside(float coordinate, int32_t size)
{
    const float margin = min_f32(GOAL_MARGIN, (float)size / 2);
    return clamp_f32(coordinate, margin, (float)size - margin);
}

vec2 wc3loco__game_goal(const motion_context *context, const unit_record *self)
{
    const unit_record *target = target_of(context, self);
    if (target)
        return wc3loco__live_position(context, target);
    const vec2 goal = wc3loco__in_cells(context->map, wc3loco__goal_of(context, self, &self->task));
    if (self->task.target != TARGET_POINT)
        return goal;
    return (vec2){kept_inside(goal.x, context->map->width), kept_inside(goal.y, context->map->height)};
}

void wc3loco__set_out(const motion_context *context, unit_record *self, bool lasting)
{
    game_mover *game = context->game;
    traveller *own = traveller_of(context, self);
    wc3loco__leave_convoy(context, self);
    own->position = wc3loco__live_position(context, self);
    wc3loco__jump_clear(context, self);

    const uint32_t slot = wc3loco__pool_take(&game->convoy_ids);
    const vec2 goal = wc3loco__game_goal(context, self);
    game->convoys[slot] =
        (convoy){.members = {self->slot}, .count = 1, .goal = goal, .lasting = lasting, .stamp = context->now};
    wc3loco__link_convoy(game, slot);
    own->travels = true;
    own->on = (journey){.convoy = slot,
                        .place = goal,
                        .unseen = true,
                        .blocker = NO_SLOT,
                        .delay = DELAY_SEARCH,
                        .coarse_stamp = context->now,
                        .fine_stamp = context->now};
}

void wc3loco__band_together(const motion_context *context, const uint32_t *slots, int32_t count)
{
    game_mover *game = context->game;
    for (int32_t i = 1; i < count; i++) {
        const uint32_t shared = game->travellers[slots[0]].on.convoy;
        strike_off(game, slots[i]);
        game->travellers[slots[i]].on.convoy = shared;
        game->convoys[shared].members[game->convoys[shared].count++] = slots[i];
    }
}

void wc3loco__lay_out(const motion_context *context, const uint32_t *slots, int32_t count, float heading, vec2 *offsets)
{
    /* In the game's tables the turn back is not quite the inverse of the turn there, so both are made here. */
    const vec2 there = wc3loco__game_heading(&context->game->scratch->tables, -heading);
    const vec2 back = wc3loco__game_heading(&context->game->scratch->tables, heading);
    formation_member formed[MAX_FORMATION];
    for (int32_t i = 0; i < count; i++) {
        const unit_record *self = unit_in(context, slots[i]);
        formed[i] = (formation_member){.position = game_rotated(wc3loco__live_position(context, self), there),
                                       .radius = self->def.body.collision_size / WC3LOCO_CELL_SIZE,
                                       .rank = self->def.formation_rank};
    }
    wc3loco__arrange_formation(formed, count, (vec2){1, 0});
    for (int32_t i = 0; i < count; i++)
        offsets[i] = game_rotated(formed[i].offset, back);
}
