/* One jump of the kind that the options choose: a relocation, a farm built on oneself, or Mirror Image. */
#ifndef CLI_JUMP_TRIAL_H
#define CLI_JUMP_TRIAL_H

#include "support/run.h"

typedef struct cli_jump {
    wc3loco_vec2 start;
    wc3loco_mirror bodies;   /* Without --mirror there is one, and only its `result` is set. */
    wc3loco_refusal refusal; /* With --build. */
    wc3loco_rect farm;       /* With --build, unless it was refused. */
} cli_jump;

/* It changes nothing. False after a message. */
bool try_jump(const cli_run *run, const cli_options *options, wc3loco_vec2 start, cli_jump *jump);

/* "left", "right", or a number for each of more than two bodies. */
const char *slot_name(const cli_jump *jump, int32_t slot);

/* Words for a picture's title. The caller frees them. */
char *describe_jump(const cli_run *run, const cli_options *options);

#endif
