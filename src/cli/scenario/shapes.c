#include "scenario/shapes.h"

#include <stdlib.h>
#include <unistd.h>

#include "scenario/paths.h"
#include "support/files.h"

enum { TEXTURE_CAPACITY = WC3LOCO_MAX_TEXTURE_SIDE * WC3LOCO_MAX_TEXTURE_SIDE };

wc3loco_body read_body(const json_t *step, wc3loco_body body)
{
    return (wc3loco_body){move_type_field(step, "move", body.move_type),
                          number_field(step, "collision", body.collision_size)};
}

float unit_angle(const cli_scenario *scenario, const json_t *step, const char *key, float absent)
{
    wc3loco_world_info info;
    if (has_field(step, key) && wc3loco_get_world_info(scenario->run.world, &info) == WC3LOCO_OK &&
        info.rules.mover == WC3LOCO_MOVER_GAME)
        return wc3loco_game_radians(number_field(step, key, 0));
    return angle_field(step, key, absent);
}

wc3loco_area read_area(const json_t *step)
{
    const wc3loco_vec2 at = point_field(step, "at");
    return (wc3loco_area){has_field(step, "at") ? (wc3loco_rect){at, at} : area_field(step, "area"),
                          number_field(step, "radius", 0)};
}

static bool read_texture_file(cli_scenario *scenario, const char *name, wc3loco_texture *texture)
{
    if (!scenario->texture_cells)
        scenario->texture_cells = allocate_zeroed(TEXTURE_CAPACITY, sizeof *scenario->texture_cells);
    const char *path = resolve_path(scenario, name);
    if (access(path, F_OK) != 0 && wc3loco_get_map_texture(scenario->run.map, name, texture, NULL) == WC3LOCO_OK)
        return true;
    cli_buffer tga = {0};
    wc3loco_error error = {.offset = -1};
    bool read = read_file(path, WC3LOCO_MAX_FILE_BYTES, &tga);
    if (read && wc3loco_read_texture((wc3loco_bytes){tga.items, tga.count}, scenario->texture_cells, TEXTURE_CAPACITY,
                                     texture, &error) != WC3LOCO_OK)
        read = fail_reading(path, &error);
    free(tga.items);
    return read || fail_at(&scenario->place, "\"texture\" must be the path of a TGA file, from the scenario's folder, "
                                             "or name a texture of the map or its game data");
}

bool read_texture(cli_scenario *scenario, const json_t *step, wc3loco_texture *texture)
{
    if (has_field(step, "texture"))
        return read_texture_file(scenario, text_field(step, "texture"), texture);
    const char *type = text_field(step, "type");
    if (type) {
        wc3loco_error error = {.offset = -1};
        const wc3loco_status status = wc3loco_get_type_texture(scenario->run.map, type, texture, &error);
        return status == WC3LOCO_OK ||
               fail_at(&scenario->place,
                       "no pathing texture for the type \"%s\" (%s); list the game's data in \"game\"", type,
                       error.cause[0] ? error.cause : wc3loco_status_text(status));
    }
    const wc3loco_vec2 cells = point_field(step, "cells");
    *texture = wc3loco_solid_texture((int32_t)cells.x, (int32_t)cells.y);
    return true;
}

int32_t read_turns(const json_t *step)
{
    return has_field(step, "facing") ? wc3loco_quarter_turns(angle_field(step, "facing", 0)) : 0;
}

bool read_shape(cli_scenario *scenario, const json_t *step, wc3loco_obstacle_def *def)
{
    def->position = point_field(step, "at");
    def->quarter_turns = read_turns(step);
    return read_texture(scenario, step, &def->texture);
}

bool read_site_rules(cli_scenario *scenario, const json_t *step, wc3loco_build_def *def)
{
    const char *type = text_field(step, "type");
    def->item = flag_field(step, "item", false);
    if (!type)
        return true;
    wc3loco_build_def of_type = *def;
    const wc3loco_status status = wc3loco_get_type_build_def(scenario->run.map, type, &of_type, NULL);
    def->forbidden_by = of_type.forbidden_by;
    def->required = of_type.required;
    return check_step(scenario, status, "read the type");
}
