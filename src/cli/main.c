#include <stdlib.h>

#include "commands/commands.h"
#include "support/files.h"
#include "support/outputs.h"

static bool ask_map(const cli_options *options)
{
    static bool (*const ANSWERS[])(const cli_run *, const cli_options *) = {
        [COMMAND_INFO] = answer_info, [COMMAND_PROBE] = answer_probe,   [COMMAND_PATH] = answer_path,
        [COMMAND_JUMP] = answer_jump, [COMMAND_RENDER] = answer_render, [COMMAND_TYPES] = answer_types,
    };
    cli_paths inputs = inputs_of(options);
    const bool can_write = check_pictures(options, &inputs);
    free((void *)inputs.items);
    if (!can_write)
        return false;
    const wc3loco_map_def def = map_def_from_options(options->input, options);
    cli_run run;
    bool answered = open_run(&def, options, &run);
    if (answered) {
        if (def.add_objects || options->command == COMMAND_TYPES)
            warn_of_gaps(&run);
        answered = ANSWERS[options->command](&run, options);
    }
    close_run(&run);
    return answered;
}

static int obey(const cli_options *options)
{
    bool answered = true;
    if (options->has[OPTION_HELP])
        print_help();
    else if (options->has[OPTION_VERSION])
        puts("wc3loco " WC3LOCO_VERSION);
    else
        answered = options->command == COMMAND_RUN ? run_scenario(options) : ask_map(options);
    return close_file(stdout, "standard output") && answered ? 0 : EXIT_BAD_INPUT;
}

int main(int count, char **arguments)
{
    cli_options options;
    int status = EXIT_BAD_USAGE;
    if (parse_options(count, arguments, &options))
        status = obey(&options);
    else
        (void)fputs("Try 'wc3loco --help'.\n", stderr);
    free_options(&options);
    return status;
}
