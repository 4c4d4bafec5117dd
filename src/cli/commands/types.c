#include <stdlib.h>

#include "commands/commands.h"
#include "support/output.h"

/* `unit` is null for a type that has no body. */
static void print_type_json(const char *id, const char *kind, const wc3loco_unit_def *unit)
{
    json_t *line = json_pack("{ss ss}", "id", id, "kind", kind);
    if (unit)
        json_object_update_new(line, json_pack("{ss so so so so}", "move", wc3loco_move_type_text(unit->body.move_type),
                                               "collision", number_json(unit->body.collision_size), "speed",
                                               number_json(unit->gait.speed), "scale", number_json(unit->model.scale),
                                               "impact_z", number_json(unit->model.impact_z)));
    print_json(line);
}

static void print_type(const char *id, const char *kind, const wc3loco_unit_def *unit)
{
    if (unit)
        printf("%-4s  %-12s  %-5s %9g %6g %6g %8g\n", id, kind, wc3loco_move_type_text(unit->body.move_type),
               (double)unit->body.collision_size, (double)unit->gait.speed, (double)unit->model.scale,
               (double)unit->model.impact_z);
    else
        printf("%-4s  %s\n", id, kind);
}

bool answer_types(const cli_run *run, const cli_options *options)
{
    size_t count = 0;
    wc3loco_list_map_types(run->map, NULL, 0, &count);
    wc3loco_map_type *types = allocate_zeroed(count + 1, sizeof *types);
    const bool listed = check(wc3loco_list_map_types(run->map, types, count, &count), "list the types");
    if (listed && !options->has[OPTION_JSON])
        printf("%-4s  %-12s  %-5s %9s %6s %6s %8s\n", "id", "kind", "move", "collision", "speed", "scale", "impact_z");
    for (size_t i = 0; listed && i < count; i++) {
        wc3loco_unit_def unit;
        const bool has_body = types[i].kind != WC3LOCO_OBJECT_DESTRUCTABLE &&
                              wc3loco_get_type_unit_def(run->map, types[i].id, &unit) == WC3LOCO_OK;
        char *id = format_text("%s", types[i].id);
        keep_ascii(id);
        (options->has[OPTION_JSON] ? print_type_json : print_type)(id, kind_text(types[i].kind),
                                                                   has_body ? &unit : NULL);
        free(id);
    }
    free(types);
    if (!run->has_game)
        warn("%s: these are only the map's own types; name the game's data with --game DIR_OR_MPQ", run->name);
    return listed && (!options->png || answer_render(run, options));
}
