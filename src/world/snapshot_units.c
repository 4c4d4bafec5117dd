/* The sections for groups, for units and their orders, and for events. */
#include "altitude/altitude_state.h"
#include "base/angles.h"
#include "motion/goals.h"
#include "motion/groups.h"
#include "motion/orders.h"
#include "motion/repulsion.h"
#include "motion/stride.h"
#include "world/snapshot.h"

enum { TASK_SIZE = 63, EVENT_SIZE = 25 };

/* A place's low half holds its cell and whether it is taken. The high half only served to sort it. */
static void code_places(codec *io, group *own, const wc3loco_allocator *allocator)
{
    size_t count = (size_t)own->place_count;
    size_t capacity = 0;
    wc3loco__code_count(io, &count, WC3LOCO_MAX_UNITS, sizeof(uint32_t));
    if (is_reading(io) && wc3loco__codec_try(io, RESERVE(allocator, own->places, capacity, count)))
        own->place_count = (int32_t)count;
    for (int32_t i = 0; i < own->place_count; i++)
        code_number(io, &own->places[i], sizeof(uint32_t));
}

void wc3loco__code_groups(codec *io, wc3loco_world *world)
{
    groups *all = &world->motion.groups;
    const frame *map = &world->grid.map;
    wc3loco__code_pool(io, &all->ids, &world->allocator, INT32_MAX);
    if (is_reading(io) && !wc3loco__codec_try(io, RESERVE(&world->allocator, all->items, all->capacity, all->ids.used)))
        return;
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++) {
        group *own = &all->items[slot];
        code_point(io, &own->centre);
        code_size(io, &own->radius);
        code_i32(io, &own->pitch, 1, 4 * MAX_BODY_SIDE);
        code_direction(io, &own->depth);
        code_places(io, own, &world->allocator);
        codec_require(io, own->place_count == 0 || frame_contains(map, cell_of(map, own->centre)),
                      "a group has places round a point off the map");
    }
}

static void code_gait(codec *io, wc3loco_gait *gait)
{
    code_size(io, &gait->speed);
    code_size(io, &gait->turn_rate);
    code_size(io, &gait->prop_window);
    code_length(io, &gait->min_speed);
    code_length(io, &gait->max_speed);
}

static void code_model(codec *io, wc3loco_model *model)
{
    code_size(io, &model->scale);
    code_length(io, &model->launch.x);
    code_length(io, &model->launch.y);
    code_length(io, &model->launch.z);
    code_length(io, &model->launch_swim_z);
    code_length(io, &model->impact_z);
    code_length(io, &model->impact_swim_z);
    code_size(io, &model->elevation_radius);
    code_size(io, &model->max_pitch);
    code_size(io, &model->max_roll);
    code_length(io, &model->selection_z);
}

/* Where the unit was first put no longer matters. */
static void code_unit_def(codec *io, wc3loco_unit_def *def)
{
    CODE_KIND(io, wc3loco_move_type, def->body.move_type, WC3LOCO_MOVE_AMPH);
    code_size(io, &def->body.collision_size);
    code_gait(io, &def->gait);
    code_length(io, &def->fly_height);
    code_length(io, &def->move_floor);
    code_i32(io, &def->owner, 0, WC3LOCO_MAX_OWNERS - 1);
    code_i32(io, &def->formation_rank, 0, INT32_MAX);
    code_bool(io, &def->repulsion.enabled);
    code_i32(io, &def->repulsion.strength, 0, REPULSION_STRENGTHS - 1);
    code_i32(io, &def->repulsion.group, 0, INT32_MAX);
    code_i32(io, &def->repulsion.priority, INT32_MIN, INT32_MAX);
    code_model(io, &def->model);
    code_u64(io, &def->user_data);
    if (is_reading(io))
        codec_require(io, wc3loco__valid_unit_def(def), "a unit's def is invalid");
}

static void code_order(codec *io, wc3loco_order *order)
{
    CODE_KIND(io, wc3loco_order_kind, order->kind, WC3LOCO_ORDER_FACE);
    code_vector(io, &order->point, WC3LOCO_MAX_LENGTH);
    code_u32(io, &order->unit.slot);
    code_u32(io, &order->unit.generation);
    code_u32(io, &order->obstacle.slot);
    code_u32(io, &order->obstacle.generation);
    code_size(io, &order->range);
    code_length(io, &order->facing);
    code_bool(io, &order->queued);
    code_bool(io, &order->match_speed);
    code_u64(io, &order->tag);
}

static void code_task(codec *io, motion *all, task *given)
{
    code_order(io, &given->order);
    code_point(io, &given->place);
    code_size(io, &given->speed_cap);
    code_f32(io, &given->formation_radius, 0, 4 * WC3LOCO_MAX_LENGTH);
    code_u32(io, &given->group);
    if (!is_reading(io))
        return;
    all->open_orders++;
    if (given->group != NO_SLOT &&
        codec_require(io, pool_in_use(&all->groups.ids, given->group), "an order names no group"))
        all->groups.items[given->group].members++;
}

static void code_orders(codec *io, motion *all, unit_record *self)
{
    code_task(io, all, &self->task);
    if (!codec_ok(io))
        return;
    const int32_t places = self->task.group == NO_SLOT ? 0 : all->groups.items[self->task.group].place_count;
    code_i32(io, &self->group_place, -1, places - 1);
    code_point(io, &self->patrol_return);
    wc3loco__code_count(io, &self->queue_count, WC3LOCO_MAX_QUEUED_ORDERS, TASK_SIZE);
    if (is_reading(io) &&
        !wc3loco__codec_try(io, RESERVE(&all->allocator, self->queue, self->queue_capacity, self->queue_count)))
        return;
    for (size_t i = 0; i < self->queue_count; i++)
        code_task(io, all, &self->queue[i]);
}

static void code_unit(codec *io, wc3loco_world *world, unit_record *self, uint32_t slot)
{
    code_unit_def(io, &self->def);
    code_point(io, &self->position);
    code_f32(io, &self->facing, 0, FULL_TURN);
    code_bool(io, &self->paused);
    code_bool(io, &self->pathing);
    code_bool(io, &self->ignores_units);
    wc3loco__code_flight(io, &world->altitude, slot);
    code_bool(io, &self->has_order);
    if (self->has_order)
        code_orders(io, &world->motion, self);
}

/* All that follows from what has been read. */
static wc3loco_status complete_unit(wc3loco_world *world, unit_record *self)
{
    const wc3loco_body body = self->def.body;
    TRY(wc3loco__occupancy_reserve(&world->occupancy, &world->allocator, body_layer(body.move_type), 0));
    TRY(wc3loco__grid_fit(&world->grid, flags_that_block(self), FROM_BOTH, body_side(body.collision_size), &self->fit));
    wc3loco__refresh_speed(&world->rules, self);
    if (!self->has_order)
        return WC3LOCO_OK;
    self->watches_range = wc3loco__needs_watching(&world->rules, &self->task.order);
    world->motion.units_with_orders++;
    slot_set_put(&world->motion.busy, self->slot, !self->paused);
    return body.move_type == WC3LOCO_MOVE_NONE ? WC3LOCO_IMMOBILE
                                               : wc3loco__prepare_for_routes(self->fit, &world->allocator);
}

static void read_units(codec *io, wc3loco_world *world)
{
    motion *all = &world->motion;
    /* With no more units to come, this makes room for every slot of the pool. */
    if (all->ids.used > 0 && !wc3loco__codec_try(io, wc3loco__reserve_units(world, (wc3loco_body){0}, 0)))
        return;
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++) {
        unit_record *self = &all->units[slot];
        *self = (unit_record){.slot = slot, .request = {.line = LINE_NONE}, .group_place = -1};
        code_unit(io, world, self, slot);
        if (!codec_ok(io) || !wc3loco__codec_try(io, complete_unit(world, self)))
            return;
    }
    for (uint32_t slot = 0; seek_in_use(&all->groups.ids, &slot); slot++)
        codec_require(io, all->groups.items[slot].members > 0, "a group has no members");
}

void wc3loco__code_units(codec *io, wc3loco_world *world)
{
    motion *all = &world->motion;
    wc3loco__code_pool(io, &all->ids, &world->allocator, WC3LOCO_MAX_UNITS);
    if (is_reading(io)) {
        read_units(io, world);
        return;
    }
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++)
        code_unit(io, world, &all->units[slot], slot);
}

static void code_event_list(codec *io, event_list *list, const wc3loco_allocator *allocator)
{
    wc3loco__code_count(io, &list->count, UINT32_MAX, EVENT_SIZE);
    if (is_reading(io) && !wc3loco__codec_try(io, RESERVE(allocator, list->items, list->capacity, list->count)))
        return;
    for (size_t i = 0; i < list->count; i++) {
        wc3loco_event *event = &list->items[i];
        CODE_KIND(io, wc3loco_event_kind, event->kind, WC3LOCO_EVENT_TARGET_LOST);
        code_u32(io, &event->unit.slot);
        code_u32(io, &event->unit.generation);
        code_u64(io, &event->user_data);
        code_u64(io, &event->order_tag);
    }
}

void wc3loco__code_events(codec *io, wc3loco_world *world)
{
    code_event_list(io, &world->motion.published, &world->allocator);
    code_event_list(io, &world->motion.pending, &world->allocator);
    const scene parts = scene_of(world);
    if (is_reading(io) && world->motion.open_orders > 0 && codec_ok(io))
        wc3loco__codec_try(io, wc3loco__reserve_orders(&parts, 0));
}

void wc3loco__restore_occupant(wc3loco_world *world, const unit_record *self, stance firmness)
{
    const layer_kind layer = covered_layer(self->def.body.move_type, self->ignores_units);
    wc3loco__occupancy_enter(&world->occupancy, self->slot, layer, self->fit->side,
                             cell_of(&world->grid.map, self->position), firmness);
}

static void begin_order_again(const scene *world, unit_record *self)
{
    motion *all = world->motion;
    const task current = self->task;
    const vec2 patrol_return = self->patrol_return;
    const size_t queued = self->queue_count;
    wc3loco__give_up_place(world, self, false);
    if (current.group != NO_SLOT)
        all->groups.items[current.group].unrouted[self->fit->side - 1]++;
    /* It is given its order as an idle unit would be, so that no event comes of it. */
    all->open_orders--;
    all->units_with_orders--;
    self->has_order = false;
    self->queue_count = 0;
    wc3loco__give_task(world, self, &current);
    self->queue_count = queued;
    self->patrol_return = patrol_return;
    self->moved_at = all->now;
}

void wc3loco__restart_motion(wc3loco_world *world)
{
    const scene parts = scene_of(world);
    world->grid.change_count = 0;
    for (uint32_t slot = 0; seek_in_use(&world->motion.ids, &slot); slot++) {
        unit_record *self = unit_in(&parts, slot);
        wc3loco__restore_occupant(world, self, natural_stance(self));
        wc3loco__set_facing(self, self->facing);
        wc3loco__stir_drift(&parts, self);
        if (self->has_order)
            begin_order_again(&parts, self);
    }
}
