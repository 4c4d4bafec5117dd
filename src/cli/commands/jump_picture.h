#ifndef CLI_JUMP_PICTURE_H
#define CLI_JUMP_PICTURE_H

#include "commands/jump_trial.h"

bool draw_jumps(const cli_run *run, const cli_options *options, const cli_jump *jumps, size_t count);

#endif
