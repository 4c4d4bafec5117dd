/* Each command prints its answer, writes its pictures, and gives false after an error message. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "support/run.h"

bool answer_info(const cli_run *run, const cli_options *options);
bool answer_types(const cli_run *run, const cli_options *options);
bool answer_probe(const cli_run *run, const cli_options *options);
bool answer_path(const cli_run *run, const cli_options *options);
bool answer_jump(const cli_run *run, const cli_options *options);
bool answer_render(const cli_run *run, const cli_options *options);
bool run_scenario(const cli_options *options);

#endif
