/* A host may grant less work than one step needs. What cannot be used yet is saved for its next call. */
#ifndef WC3LOCO_ROUTING_ALLOWANCE_H
#define WC3LOCO_ROUTING_ALLOWANCE_H

#include <stdint.h>

static inline int32_t allowance(int32_t saved, int32_t granted)
{
    return granted > INT32_MAX - saved ? INT32_MAX : saved + granted;
}

#endif
