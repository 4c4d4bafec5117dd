/* What a unit has been told to do, as the layers below orders/ see it. They never read the order's kind. */
#ifndef WC3LOCO_MOTION_UNITS_TASK_H
#define WC3LOCO_MOTION_UNITS_TASK_H

#include "base/slot_set.h"
#include "base/vector.h"
#include "wc3loco/orders.h"

/* Which of the order's fields names where it leads. */
typedef enum target_kind { TARGET_NONE, TARGET_POINT, TARGET_UNIT, TARGET_OBSTACLE, TARGET_AREA } target_kind;

/* An order, with the unit's own part in it. */
typedef struct task {
    wc3loco_order order;
    target_kind target;
    vec2 place;          /* The point that it is bound for: the order's, or the other end of a patrol. */
    float speed_cap;     /* 0 for none. */
    uint32_t group;      /* A number that the tasks of one group order share; 0 if it was given alone. */
    uint32_t group_size; /* The units that got that order. */
} task;

static inline bool is_chase(const task *given)
{
    return given->target == TARGET_UNIT;
}

static inline bool is_to_point(const task *given)
{
    return given->target == TARGET_POINT && given->order.range == 0;
}

#endif
