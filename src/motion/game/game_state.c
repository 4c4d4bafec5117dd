#include "motion/game/game_state.h"

#include "base/angles.h"
#include "motion/game/body.h"
#include "motion/game/convoys.h"
#include "motion/game/decision.h"
#include "motion/game/step_check.h"
#include "motion/game/tick.h"
#include "motion/game/visit.h"

void wc3loco__code_game_time(codec *io, game_mover *game)
{
    code_f32(io, &game->clock, 0, CLOCK_RESTART);
    code_i32(io, &game->draws, 0, WORD_BITS - 1);
}

static void code_position(codec *io, vec2 *position)
{
    code_vector(io, position, WC3LOCO_MAX_LENGTH / 4);
}

/* A formation of the widest bodies reaches much further than any position. */
static void code_place(codec *io, vec2 *position)
{
    code_vector(io, position, WC3LOCO_MAX_LENGTH);
}

static void code_stamp(codec *io, const motion_context *context, moment *due)
{
    int32_t ticks_left = has_come(context, *due) ? 0 : (int32_t)(*due - context->now);
    code_i32(io, &ticks_left, 0, STAMP_TICKS);
    if (is_reading(io))
        *due = context->now + (moment)ticks_left;
}

static void code_course(codec *io, const motion_context *context, course *way)
{
    code_bool(io, &way->planned);
    code_bool(io, &way->is_short);
    code_bool(io, &way->uses_gate);
    if (!way->planned)
        return;
    code_bool(io, &way->is_cut);
    code_place(io, &way->end);
    code_i32(io, &way->left, 0, COURSE_STOPS);
    for (course_stop *stop = way->stops; stop < way->stops + way->left; stop++) {
        cell at = {stop->x, stop->y};
        code_i32(io, &at.x, 0, context->map->width + 1);
        code_i32(io, &at.y, 0, context->map->height + 1);
        code_u8(io, &stop->gate, NO_GATE);
        if (is_reading(io))
            *stop = (course_stop){(int16_t)at.x, (int16_t)at.y, stop->gate};
    }
}

static void code_footpath(codec *io, footpath *path)
{
    code_bool(io, &path->planned);
    code_bool(io, &path->partial);
    if (!path->planned)
        return;
    code_place(io, &path->end);
    code_i32(io, &path->left, 0, FINE_SEARCH_POPS);
    code_i32(io, &path->waypoint.x, INT16_MIN, INT16_MAX);
    code_i32(io, &path->waypoint.y, INT16_MIN, INT16_MAX);
    for (int32_t i = 0; i < path->left; i++)
        code_u8(io, &path->steps[i], 7);
}

static void code_journey(codec *io, const motion_context *context, journey *on)
{
    code_place(io, &on->place);
    code_place(io, &on->destination);
    bool *const flags[] = {&on->has_destination, &on->place_unchecked, &on->place_moved, &on->arrived,
                           &on->forced,          &on->failed,          &on->unseen,      &on->waits_for_unit};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        code_bool(io, flags[i]);
    code_u32(io, &on->blocker);
    CODE_KIND(io, delay, on->delay, DELAY_THERE);
    code_i32(io, &on->wait, 0, LONG_WAIT);
    code_i32(io, &on->retries, 0, MANY_RETRIES);
    code_stamp(io, context, &on->coarse_stamp);
    code_stamp(io, context, &on->fine_stamp);
    code_u64(io, &on->entered);
}

static void code_member(codec *io, const motion_context *context, uint32_t convoy_slot, uint32_t *slot)
{
    code_u32(io, slot);
    if (*slot == NO_SLOT ||
        !codec_require(io,
                       pool_in_use(&context->units->ids, *slot) && is_mover(unit_in(context, *slot)) &&
                           !context->game->travellers[*slot].travels,
                       "a convoy lists a unit that cannot be in it"))
        return;
    traveller *own = &context->game->travellers[*slot];
    code_vector(io, &own->velocity, 2 * TOP_SPEED / WC3LOCO_CELL_SIZE);
    code_journey(io, context, &own->on);
    code_course(io, context, &own->course);
    code_footpath(io, &own->path);
    if (!is_reading(io))
        return;
    own->travels = true;
    own->on.convoy = convoy_slot;
    wc3loco__set_velocity(context, unit_in(context, *slot), own->velocity);
}

static void code_convoy(codec *io, const motion_context *context, uint32_t slot)
{
    convoy *group = &context->game->convoys[slot];
    code_i32(io, &group->count, 1, MAX_FORMATION);
    for (int32_t i = 0; i < group->count; i++)
        code_member(io, context, slot, &group->members[i]);
    code_position(io, &group->goal);
    code_position(io, &group->point);
    code_bool(io, &group->has_point);
    code_bool(io, &group->lasting);
    code_f32(io, &group->heading, 0, FULL_TURN);
    code_i32(io, &group->age, 0, UNSEEN_VISITS + 1);
    code_i32(io, &group->patience, 0, MOST_PATIENCE);
    code_i32(io, &group->cooldown, 0, COOLDOWN_VISITS);
    code_i32(io, &group->look_in, 0, LONGEST_LOOK);
    code_stamp(io, context, &group->stamp);
    code_course(io, context, &group->course);
}

static bool is_linked(const game_mover *game, uint32_t slot)
{
    return game->convoys[slot].count > 0;
}

/* From the oldest, so that a reader links each as the newest. */
static void code_convoys(codec *io, const motion_context *context)
{
    game_mover *game = context->game;
    uint32_t slot = game->newest;
    while (slot != NO_SLOT && game->convoys[slot].older != NO_SLOT)
        slot = game->convoys[slot].older;
    for (uint32_t i = 0; i < game->convoy_ids.count; i++) {
        code_u32(io, &slot);
        if (!codec_require(io, pool_in_use(&game->convoy_ids, slot) && !is_linked(game, slot), "a convoy is unknown"))
            return;
        code_convoy(io, context, slot);
        if (is_reading(io))
            wc3loco__link_convoy(game, slot);
        slot = game->convoys[slot].newer;
    }
}

static void code_work_pool(codec *io, const motion_context *context, int32_t index)
{
    game_mover *game = context->game;
    work_pool *queue = &game->pools.items[index];
    const bool of_convoys = kind_of_pool(index) <= GROUP_TO_TARGET;
    pool_ticket *tickets = of_convoys ? game->convoy_tickets : game->traveller_tickets;
    const pool *ids = of_convoys ? &game->convoy_ids : &context->units->ids;
    size_t waiting = queue->waiting;
    code_i32(io, &queue->work, 0, 2 * MOST_COARSE_POPS);
    wc3loco__code_count(io, &waiting, ids->count, sizeof(uint32_t));
    for (uint32_t slot = queue->first; waiting-- > 0; slot = tickets[slot].next) {
        code_u32(io, &slot);
        if (!codec_require(
                io, pool_in_use(ids, slot) && !tickets[slot].queued && (of_convoys || game->travellers[slot].travels),
                "a queue lists one that cannot be in it"))
            return;
        if (is_reading(io))
            wc3loco__join_queue(&game->pools, tickets, slot, index);
    }
}

static void code_positions(codec *io, const motion_context *context)
{
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++) {
        vec2 position = wc3loco__live_position(context, unit_in(context, slot));
        code_position(io, &position);
        if (!is_reading(io))
            continue;
        context->game->travellers[slot] = (traveller){.position = position, .stored_at = context->now};
        codec_require(io, vec_distance(position, wc3loco__in_cells(context->map, unit_in(context, slot)->position)) < 1,
                      "a unit is in two places");
    }
}

/* There must be a free slot for each unit that may yet set out. */
static void check_travellers(codec *io, const motion_context *context)
{
    const game_mover *game = context->game;
    uint32_t free_slots = 2 * context->units->ids.used - game->convoy_ids.count;
    for (uint32_t slot = 0; codec_ok(io) && seek_in_use(&context->units->ids, &slot); slot++)
        codec_require(io, game->travellers[slot].travels == is_mover(unit_in(context, slot)), "a unit has no convoy");
    for (uint32_t slot = game->newest; slot != NO_SLOT; slot = game->convoys[slot].older)
        free_slots += !game->convoy_tickets[slot].queued && has_members(&game->convoys[slot]);
    codec_require(io, free_slots >= context->units->ids.used, "there are too many convoys");
}

void wc3loco__code_journeys(codec *io, const motion_context *context)
{
    game_mover *game = context->game;
    code_u64(io, &game->cells_entered);
    code_positions(io, context);
    wc3loco__code_pool(io, &game->convoy_ids, context->allocator, 2 * context->units->ids.used);
    if (!codec_ok(io))
        return;
    code_convoys(io, context);
    for (int32_t index = 0; codec_ok(io) && index < WORK_POOLS; index++)
        code_work_pool(io, context, index);
    if (is_reading(io))
        check_travellers(io, context);
}
