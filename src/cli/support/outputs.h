/* Checks what the command will write, before it does any work. Each failure prints a message. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "support/options.h"

typedef ARRAY(const char *) cli_paths;

/* The map or scenario and the game data that the options name. The caller frees the items. */
cli_paths inputs_of(const cli_options *options);

/* That each can be written, and is neither an input nor a map's or the game's file in a folder that is one. */
bool check_outputs(const cli_paths *outputs, const cli_paths *inputs);

/* The same for the pictures that the options ask for, and that no two share a file. */
bool check_pictures(const cli_options *options, const cli_paths *inputs);

#endif
