#include "motion/orders/kinds.h"

static const order_kind KINDS[LAST_ORDER_KIND + 1] = {
    [WC3LOCO_ORDER_MOVE] = {TARGET_POINT, SEQUEL_ENDS, .times_out = true},
    [WC3LOCO_ORDER_APPROACH_UNIT] = {TARGET_UNIT, SEQUEL_ENDS, .times_out = true},
    [WC3LOCO_ORDER_APPROACH_OBSTACLE] = {TARGET_OBSTACLE, SEQUEL_ENDS, .times_out = true},
    [WC3LOCO_ORDER_FOLLOW] = {TARGET_UNIT, SEQUEL_WAITS, .times_out = false},
    [WC3LOCO_ORDER_PATROL] = {TARGET_POINT, SEQUEL_TURNS_ROUND, .times_out = true},
    [WC3LOCO_ORDER_FACE] = {TARGET_NONE, SEQUEL_ENDS, .times_out = false},
    [WC3LOCO_ORDER_APPROACH_AREA] = {TARGET_AREA, SEQUEL_ENDS, .times_out = true},
};

const order_kind *wc3loco__kind_of(const wc3loco_order *order)
{
    return &KINDS[order->kind];
}
