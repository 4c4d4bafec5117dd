/* The kinds of step, by topic. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "scenario/names.h"

bool print_report(cli_scenario *scenario, const char *label);

enum { MAX_STEP_FIELDS = 14 };

/* A list of step kinds ends with one that has no name. */
typedef struct cli_step_kind {
    const char *name;
    bool (*play)(cli_scenario *scenario, const json_t *step);
    cli_field fields[MAX_STEP_FIELDS];
} cli_step_kind;

/* As check(), with the place of the current step. */
static inline bool check_step(const cli_scenario *scenario, wc3loco_status status, const char *action)
{
    return status == WC3LOCO_OK || fail_at(&scenario->place, "cannot %s: %s", action, wc3loco_status_text(status));
}

extern const cli_step_kind UNIT_STEPS[], SCENERY_STEPS[], ORDER_STEPS[], TIME_STEPS[], SNAPSHOT_STEPS[];

#endif
