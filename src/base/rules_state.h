/* The rules in a snapshot. */
#ifndef WC3LOCO_BASE_RULES_STATE_H
#define WC3LOCO_BASE_RULES_STATE_H

#include "base/codec.h"
#include "wc3loco/rules.h"

void wc3loco__code_rules(codec *io, wc3loco_rules *rules);

#endif
