/* Steps on obstacles, decks and destructables. */
#include <stdlib.h>
#include <unistd.h>

#include "scenario/setup.h"
#include "scenario/steps.h"
#include "support/files.h"

enum { ELEVATOR_LEVELS = 3, TEXTURE_CAPACITY = WC3LOCO_MAX_TEXTURE_SIDE * WC3LOCO_MAX_TEXTURE_SIDE };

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

/* From the step's "cells", "texture" or "type". It is valid until the next one is read. */
static bool read_texture(cli_scenario *scenario, const json_t *step, wc3loco_texture *texture)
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
    if (fmaxf(cells.x, cells.y) > WC3LOCO_MAX_TEXTURE_SIDE)
        return fail_at(&scenario->place, "\"cells\" must be at most %d a side", WC3LOCO_MAX_TEXTURE_SIDE);
    *texture = wc3loco_solid_texture((int32_t)cells.x, (int32_t)cells.y);
    return true;
}

static int32_t read_turns(const json_t *step)
{
    return has_field(step, "facing") ? wc3loco_quarter_turns(angle_field(step, "facing", 0)) : 0;
}

static bool read_obstacle(cli_scenario *scenario, const json_t *step, wc3loco_obstacle_def *def)
{
    def->position = point_field(step, "at");
    def->quarter_turns = read_turns(step);
    def->user_data = NOT_PLACED;
    return check_new_name(scenario, text_field(step, "name")) && read_texture(scenario, step, &def->texture);
}

static bool play_obstacle(cli_scenario *scenario, const json_t *step)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    return read_obstacle(scenario, step, &def) &&
           check_step(scenario,
                      wc3loco_add_obstacle(scenario->run.world, &def,
                                           &name_entity(scenario, text_field(step, "name"))->obstacle),
                      "add the obstacle");
}

static bool read_site_rules(cli_scenario *scenario, const char *type, wc3loco_build_def *def)
{
    wc3loco_build_def of_type = *def;
    const wc3loco_status status = wc3loco_get_type_build_def(scenario->run.map, type, &of_type, NULL);
    def->forbidden_by = of_type.forbidden_by;
    def->required = of_type.required;
    return check_step(scenario, status, "read the type");
}

static bool play_build(cli_scenario *scenario, const json_t *step)
{
    const char *name = text_field(step, "name");
    const cli_entity *builder = has_field(step, "builder") ? find_unit(scenario, step, "builder") : NULL;
    wc3loco_build_def def = wc3loco_default_build_def();
    if ((has_field(step, "builder") && !builder) || !read_obstacle(scenario, step, &def.obstacle))
        return false;
    if (has_field(step, "type") && !read_site_rules(scenario, text_field(step, "type"), &def))
        return false;
    def.builder = builder ? builder->unit : def.builder;
    def.item = flag_field(step, "item", false);

    wc3loco_site site;
    const wc3loco_status status = wc3loco_build(scenario->run.world, &def, &site);
    if (status == WC3LOCO_SITE_REFUSED) {
        warn_at(&scenario->place, "\"%s\" is refused at %g,%g, and is not built: %s", name, (double)site.refused_at.x,
                (double)site.refused_at.y, wc3loco_refusal_text(site.refusal));
        name_entity(scenario, name)->unmade = true;
        return true;
    }
    if (!check_step(scenario, status, "build"))
        return false;
    if (builder && !site.builder.found)
        warn_at(&scenario->place, "no room for \"%s\"; it stays under the building", builder->name);
    name_entity(scenario, name)->obstacle = site.obstacle;
    return true;
}

static bool play_deck(cli_scenario *scenario, const json_t *step)
{
    const char *name = text_field(step, "name");
    wc3loco_deck_def def = wc3loco_default_deck_def();
    if (!check_new_name(scenario, name) || !read_texture(scenario, step, &def.texture))
        return false;
    if (has_field(step, "cells")) {
        def.texture.fill = 0;
        def.opening = WC3LOCO_OPENING_ALL;
    }
    const wc3loco_vec2 at = point_field(step, "at");
    def.position = (wc3loco_vec3){at.x, at.y, number_field(step, "z", 0)};
    def.quarter_turns = read_turns(step);
    def.elevator = flag_field(step, "elevator", false);
    return check_step(scenario, wc3loco_add_deck(scenario->run.world, &def, &name_entity(scenario, name)->deck),
                      "add the deck");
}

static bool play_elevator(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_entity(scenario, step, "name");
    if (!entity)
        return false;
    wc3loco_deck_state deck;
    if (wc3loco_get_deck(scenario->run.world, entity->deck, &deck) != WC3LOCO_OK || !deck.elevator)
        return fail_at(&scenario->place, "\"%s\" is not an elevator", entity->name);
    const int32_t level = whole_field(step, "level", 1);
    if (level < 1 || level > ELEVATOR_LEVELS)
        return fail_at(&scenario->place, "\"level\" must be 1, 2 or 3");
    const float height = number_field(step, "height", (float)(level - 1) * WC3LOCO_TILE_SIZE);
    return check_step(scenario, wc3loco_set_deck_occluder_height(scenario->run.world, entity->deck, height),
                      "move the elevator");
}

static bool set_alive(cli_scenario *scenario, const json_t *step, bool alive)
{
    const cli_entity *entity = find_entity(scenario, step, "name");
    if (!entity)
        return false;
    wc3loco_world *world = scenario->run.world;
    if (is_unit(scenario, entity))
        return fail_at(&scenario->place, "\"%s\" is a unit; use \"remove\" for it", entity->name);
    /* By its ids, because a map can give two destructables one editor id. Those that it lacks are stale. */
    wc3loco_set_obstacle_enabled(world, entity->obstacle, alive);
    wc3loco_set_obstacle_enabled(world, entity->remains, !alive);
    wc3loco_set_deck_enabled(world, entity->deck, alive);
    return true;
}

static bool play_kill(cli_scenario *scenario, const json_t *step)
{
    return set_alive(scenario, step, false);
}

static bool play_revive(cli_scenario *scenario, const json_t *step)
{
    return set_alive(scenario, step, true);
}

/* Ids that the entity lacks are stale, and are passed over. */
static bool play_remove(cli_scenario *scenario, const json_t *step)
{
    if (is_unmade(scenario, text_field(step, "name")))
        return true;
    const cli_entity *entity = find_entity(scenario, step, "name");
    if (!entity)
        return false;
    wc3loco_remove_unit(scenario->run.world, entity->unit);
    wc3loco_remove_obstacle(scenario->run.world, entity->obstacle);
    wc3loco_remove_obstacle(scenario->run.world, entity->remains);
    wc3loco_remove_deck(scenario->run.world, entity->deck);
    return true;
}

/* clang-format off */
#define NAME {"name", FIELD_TEXT, REQUIRED}
#define STAMP NAME, {"at", FIELD_POINT, REQUIRED}, {"cells", FIELD_CELLS, ONE_OF}, {"texture", FIELD_TEXT, ONE_OF}, \
              {"type", FIELD_TEXT, ONE_OF}, {"facing", FIELD_NUMBER, OPTIONAL}

const cli_step_kind SCENERY_STEPS[] = {
    {"obstacle", play_obstacle, {STAMP}},
    {"build", play_build, {STAMP, {"builder", FIELD_TEXT, OPTIONAL}, {"item", FIELD_FLAG, OPTIONAL}}},
    {"deck", play_deck, {STAMP, {"z", FIELD_NUMBER, OPTIONAL}, {"elevator", FIELD_FLAG, OPTIONAL}}},
    {"elevator", play_elevator, {NAME, {"level", FIELD_WHOLE, ONE_OF}, {"height", FIELD_NUMBER, ONE_OF}}},
    {"kill", play_kill, {NAME}},
    {"revive", play_revive, {NAME}},
    {"remove", play_remove, {NAME}},
    {0},
};
/* clang-format on */
