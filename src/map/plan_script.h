/* From a map's script to a plan. The game makes units from the script alone, so optimisers drop the unit file. */
#ifndef WC3LOCO_MAP_PLAN_SCRIPT_H
#define WC3LOCO_MAP_PLAN_SCRIPT_H

#include "map/plan.h"

/* A destructable that is among `doodads` too is planned already. */
wc3loco_status wc3loco__plan_script(object_plan *plan, const placed_records *doodads, bool has_unit_file);

#endif
