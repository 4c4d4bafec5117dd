#include "scenario/paths.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "support/outputs.h"

const char *resolve_path(cli_scenario *scenario, const char *path)
{
    const char *input = scenario->options->input;
    const char *slash = path[0] == '/' ? NULL : strrchr(input, '/');
    char *resolved = slash ? format_text("%.*s/%s", (int)(slash - input), input, path)
                           : format_text("%s%s", strcmp(path, "-") == 0 ? "./" : "", path);
    for (char *letter = resolved + strlen(resolved) - strlen(path); *letter; letter++)
        if (*letter == '\\')
            *letter = '/';
    APPEND(scenario->paths, resolved);
    return resolved;
}

const char *names_path(cli_scenario *scenario, const char *snapshot)
{
    char *path = format_text("%s.names", snapshot);
    APPEND(scenario->paths, path);
    return path;
}

static void list_path(cli_scenario *scenario, const json_t *path, cli_paths *list)
{
    if (json_string_length(path) > 0)
        APPEND(*list, resolve_path(scenario, json_string_value(path)));
}

static void list_snapshots(cli_scenario *scenario, const char *kind, cli_paths *list)
{
    const json_t *steps = json_object_get(scenario->root, "steps");
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        if (strcasecmp(text_field(step, "do"), kind) != 0)
            continue;
        const char *path = resolve_path(scenario, text_field(step, "file"));
        APPEND(*list, path);
        APPEND(*list, names_path(scenario, path));
    }
}

bool check_scenario_files(cli_scenario *scenario)
{
    cli_paths inputs = inputs_of(scenario->options);
    const json_t *game = json_object_get(scenario->root, "game");
    const json_t *steps = json_object_get(scenario->root, "steps");
    list_path(scenario, json_object_get(scenario->root, "map"), &inputs);
    for (size_t i = 0; i < json_array_size(game); i++)
        list_path(scenario, json_array_get(game, i), &inputs);
    for (size_t i = 0; i < json_array_size(steps); i++)
        list_path(scenario, json_object_get(json_array_get(steps, i), "texture"), &inputs);

    /* A snapshot may be saved over one that was loaded or saved before, and a picture may not. */
    cli_paths snapshots = {0};
    list_snapshots(scenario, "save", &snapshots);
    bool are_sound = check_outputs(&snapshots, &inputs);
    list_snapshots(scenario, "load", &inputs);
    list_snapshots(scenario, "save", &inputs);
    are_sound = are_sound && check_pictures(scenario->options, &inputs);
    free((void *)snapshots.items);
    free((void *)inputs.items);
    return are_sound;
}
