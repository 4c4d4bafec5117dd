/* A scenario's "files": folders that it carries inside itself. */
#ifndef CLI_INNER_FILES_H
#define CLI_INNER_FILES_H

#include "scenario/scenario.h"

/* Turns each file from base64 into its bytes, in the document itself. */
bool decode_inner_files(cli_scenario *scenario);

/* False, with no message, if the scenario carries no folder of this name. */
bool find_inner_folder(const cli_scenario *scenario, const char *name, wc3loco_source *source);

#endif
