#include "motion/game/step_check.h"

#include "motion/units/fine_space.h"

enum { MOST_LISTED = 32 };

/* Units by slot, repeats and all, and NO_SLOT for each cell of a wall. */
typedef struct blocker_list {
    uint32_t slots[MOST_LISTED];
    int32_t count;
} blocker_list;

static bool entered_later(const traveller *travellers, uint32_t slot, uint32_t other)
{
    const uint64_t own = travellers[slot].on.entered;
    const uint64_t others = travellers[other].on.entered;
    return own != others ? own > others : slot > other;
}

/* The latest to enter comes first. */
static void list_units_on(const motion_context *context, const space *room, cell at, blocker_list *list)
{
    const int32_t first = list->count;
    occupant_scan scan = wc3loco__occupants_in(room->units, room->layer, rect_of_cell(at));
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;) {
        if (slot == room->ignored)
            continue;
        int32_t place = list->count;
        for (; place > first && entered_later(context->game->travellers, slot, list->slots[place - 1]); place--)
            if (place < MOST_LISTED)
                list->slots[place] = list->slots[place - 1];
        if (place < MOST_LISTED)
            list->slots[place] = slot;
        list->count = min_i32(list->count + 1, MOST_LISTED);
    }
}

static blocker_list list_blockers(const motion_context *context, const unit_record *self, cell to, cell step)
{
    const fine_space among = fine_space_among(context, self, STANCE_MOVING);
    const space *room = &among.room;
    blocker_list list = {.count = 0};
    cell entered[MAX_ENTERED_CELLS];
    const int32_t count = wc3loco__entered_cells(room->fit->side, to, step, entered);
    for (int32_t i = 0; i < count && list.count < MOST_LISTED; i++) {
        if (!plane_contains(among.open, entered[i]))
            list.slots[list.count++] = NO_SLOT;
        else if (room->layer != LAYER_NONE && plane_contains(&room->units->layers[room->layer].covered, entered[i]))
            list_units_on(context, room, entered[i], &list);
    }
    return list;
}

static void make_wait(traveller *own, uint32_t blocker, int32_t ticks)
{
    own->on.blocker = blocker;
    own->on.waits_for_unit = true;
    own->on.wait = max_i32(own->on.wait, ticks);
}

step_verdict wc3loco__check_step(const motion_context *context, const unit_record *self, vec2 position, vec2 waypoint)
{
    traveller *own = traveller_of(context, self);
    const cell from = cell_holding(position);
    const cell to = cell_holding(game_sum(position, game_unit(game_between(position, waypoint))));
    const blocker_list list = list_blockers(context, self, to, (cell){to.x - from.x, to.y - from.y});
    own->on.waits_for_unit = false;
    own->on.blocker = list.count > 0 ? list.slots[0] : NO_SLOT;
    for (const uint32_t *slot = list.slots; slot < list.slots + list.count; slot++) {
        traveller *other = *slot == NO_SLOT ? NULL : &context->game->travellers[*slot];
        if (!other || !is_moving(other) || other->on.waits_for_unit)
            continue;
        const bool is_fellow = other->on.convoy == own->on.convoy && !self->task.order.loose;
        if (is_fellow || unit_in(context, *slot)->def.owner != self->def.owner ||
            game_square(other->velocity) >= game_square(own->velocity)) {
            make_wait(own, *slot, SHORT_WAIT);
            return STEP_WAITS;
        }
        make_wait(other, self->slot, LONG_WAIT);
    }
    return list.count > 0 ? STEP_BLOCKED : STEP_CLEAR;
}
