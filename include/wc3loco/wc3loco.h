/** wc3loco: units that stand, fly, route, collide and jump as in Warcraft III.
 *
 * This header brings in the whole core library. Start with base.h for what all calls have in common. To open real maps,
 * also include wc3loco/map.h.
 */
#ifndef WC3LOCO_WC3LOCO_H
#define WC3LOCO_WC3LOCO_H

#include "wc3loco/altitude.h"
#include "wc3loco/base.h"
#include "wc3loco/breach.h"
#include "wc3loco/changes.h"
#include "wc3loco/gates.h"
#include "wc3loco/model.h"
#include "wc3loco/orders.h"
#include "wc3loco/pathing.h"
#include "wc3loco/placement.h"
#include "wc3loco/queries.h"
#include "wc3loco/routing.h"
#include "wc3loco/rules.h"
#include "wc3loco/sensors.h"
#include "wc3loco/snapshot.h"
#include "wc3loco/terrain.h"
#include "wc3loco/units.h"
#include "wc3loco/world.h"

#endif
