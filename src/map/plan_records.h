/* From the files of placed objects to a plan. */
#ifndef WC3LOCO_MAP_PLAN_RECORDS_H
#define WC3LOCO_MAP_PLAN_RECORDS_H

#include "map/plan.h"

/* Also fills the map's report and `first_late`, and its start locations if it has no info. */
wc3loco_status wc3loco__plan_records(object_plan *plan);

#endif
