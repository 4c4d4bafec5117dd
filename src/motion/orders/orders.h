/* An order's life: given, begun, and ended with one event. */
#ifndef WC3LOCO_MOTION_ORDERS_ORDERS_H
#define WC3LOCO_MOTION_ORDERS_ORDERS_H

#include "motion/orders/kinds.h"
#include "motion/orders/mover.h"

typedef struct event_list {
    wc3loco_event *items;
    size_t count, capacity;
} event_list;

/* A unit's orders, besides its current task. */
typedef struct agenda {
    vec2 patrol_return;
    task *queue;
    size_t queue_count, queue_capacity;
} agenda;

typedef struct orders {
    agenda *agendas; /* By unit slot. */
    size_t capacity;
    size_t units_with_orders;
    size_t open_orders;
    uint32_t last_group; /* The number of the last group order. */
    event_list pending;  /* It always has room for an event from each open order. */
    event_list published;

    /* Scratch for a group order, with room for every unit. */
    slot_list members;
    slot_set listed;
} orders;

static inline agenda *agenda_of(const motion_context *context, const unit_record *self)
{
    return &context->orders->agendas[self->slot];
}

wc3loco_status wc3loco__orders_reserve(const motion_context *context, size_t slots);
void wc3loco__orders_free(orders *all, const wc3loco_allocator *allocator);

/* Makes room for the events of `count` more orders. */
wc3loco_status wc3loco__reserve_events(const motion_context *context, size_t count);

/* One order for units whose ids are valid. It happens whole or not at all. */
wc3loco_status wc3loco__order_units(const motion_context *context, const wc3loco_unit_id *units, size_t count,
                                    const wc3loco_order *order);

/* A repeat of the current order only cancels those queued behind it. */
void wc3loco__give_task(const motion_context *context, unit_record *self, const task *given);

/* Begins the next order, if one is queued. */
void wc3loco__end_order(const motion_context *context, unit_record *self, wc3loco_event_kind how);
void wc3loco__cancel_all_orders(const motion_context *context, unit_record *self);

/* The unit has come as far as it can: its order ends so, or it waits, or its patrol turns round. True for the last,
 * when the mover must set off for the task's new place. */
bool wc3loco__conclude_order(const motion_context *context, unit_record *self, wc3loco_event_kind how);

/* Sets *blocker only for a unit that another holds up. */
wc3loco_activity_kind wc3loco__activity_of(const motion_context *context, const unit_record *self, uint32_t *blocker);

/* A step of PHASE_TURNING, and of a follower that waits in range with `face_target`. */
void wc3loco__turn_to_order(const motion_context *context, unit_record *self);

#endif
