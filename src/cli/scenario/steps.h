/* The kinds of step, by topic. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "scenario/names.h"

enum { MAX_STEP_FIELDS = 14 };

/* A list of step kinds ends with one that has no name. */
typedef struct cli_step_kind {
    const char *name;
    bool (*play)(cli_scenario *scenario, const json_t *step);
    cli_field fields[MAX_STEP_FIELDS];
} cli_step_kind;

extern const cli_step_kind UNIT_STEPS[], SCENERY_STEPS[], ORDER_STEPS[], TIME_STEPS[], QUESTION_STEPS[],
    SNAPSHOT_STEPS[];

#endif
