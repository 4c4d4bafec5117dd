#ifndef CLI_JUMP_MAP_H
#define CLI_JUMP_MAP_H

#include "support/run.h"

bool answer_jump_map(const cli_run *run, const cli_options *options);

#endif
