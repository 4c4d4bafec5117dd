/* Steps on obstacles, decks, destructables, gates, sensors and the terrain. */
#include <float.h>

#include "scenario/shapes.h"
#include "scenario/steps.h"

static bool check_stamp(const cli_scenario *scenario, wc3loco_status status)
{
    return check_addition(scenario, status, WC3LOCO_MAX_OBSTACLES,
                          "obstacles and as many decks, and 65535 of them near one cell");
}

/* A cost of 0 is a free break in a scenario, and none at all in the library. */
static float read_break_cost(const json_t *step, const char *key)
{
    return has_field(step, key) ? fmaxf(number_field(step, key, 0), FLT_MIN) : 0;
}

static bool read_obstacle(cli_scenario *scenario, const json_t *step, wc3loco_obstacle_def *def)
{
    def->user_data = NOT_PLACED;
    def->break_cost = read_break_cost(step, "break_cost");
    return check_new_name(scenario, text_field(step, "name")) && read_shape(scenario, step, def);
}

static bool play_obstacle(cli_scenario *scenario, const json_t *step)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    return read_obstacle(scenario, step, &def) &&
           check_stamp(scenario, wc3loco_add_obstacle(scenario->run.world, &def,
                                                      &name_entity(scenario, text_field(step, "name"))->obstacle));
}

static bool play_build(cli_scenario *scenario, const json_t *step)
{
    const char *name = text_field(step, "name");
    const cli_entity *builder = has_field(step, "builder") ? find_unit(scenario, step, "builder") : NULL;
    wc3loco_build_def def = wc3loco_default_build_def();
    if ((has_field(step, "builder") && !builder) || !read_obstacle(scenario, step, &def.obstacle))
        return false;
    if (!read_site_rules(scenario, step, &def))
        return false;
    def.builder = builder ? builder->unit : def.builder;

    wc3loco_site site;
    const wc3loco_status status = wc3loco_build(scenario->run.world, &def, &site);
    if (status == WC3LOCO_SITE_REFUSED) {
        warn_at(&scenario->place, "\"%s\" is refused at %g,%g, and is not built: %s", name, (double)site.refused_at.x,
                (double)site.refused_at.y, wc3loco_refusal_text(site.refusal));
        name_entity(scenario, name)->unmade = true;
        return true;
    }
    if (!check_stamp(scenario, status))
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
    return check_stamp(scenario, wc3loco_add_deck(scenario->run.world, &def, &name_entity(scenario, name)->deck));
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
    if (wc3loco_get_sensor(world, entity->sensor, &(wc3loco_sensor_def){0}) == WC3LOCO_OK)
        return fail_at(&scenario->place, "\"%s\" is a sensor; use \"remove\" for it", entity->name);
    /* By its ids, because a map can give two destructables one editor id. Those that it lacks are stale. */
    wc3loco_set_obstacle_enabled(world, entity->obstacle, alive);
    wc3loco_set_obstacle_enabled(world, entity->remains, !alive);
    wc3loco_set_deck_enabled(world, entity->deck, alive);
    wc3loco_set_gate_enabled(world, entity->gate, alive);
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
    wc3loco_remove_gate(scenario->run.world, entity->gate);
    wc3loco_remove_sensor(scenario->run.world, entity->sensor);
    return true;
}

static bool play_break_cost(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_entity(scenario, step, "name");
    return entity && (wc3loco_set_obstacle_break_cost(scenario->run.world, entity->obstacle,
                                                      read_break_cost(step, "cost")) == WC3LOCO_OK ||
                      fail_at(&scenario->place, "\"%s\" is not an obstacle", entity->name));
}

static bool play_terrain(cli_scenario *scenario, const json_t *step)
{
    return check_step(scenario,
                      wc3loco_set_terrain_area_flags(scenario->run.world, wc3loco_rect_area(area_field(step, "area")),
                                                     WC3LOCO_UNWALKABLE, !flag_field(step, "walkable", true)),
                      "change the terrain");
}

static bool play_gate(cli_scenario *scenario, const json_t *step)
{
    const char *name = text_field(step, "name");
    wc3loco_gate_def def = wc3loco_default_gate_def();
    def.area = area_field(step, "area");
    def.destination = point_field(step, "to");
    return check_new_name(scenario, name) &&
           check_addition(scenario, wc3loco_add_gate(scenario->run.world, &def, &name_entity(scenario, name)->gate),
                          WC3LOCO_MAX_GATES, "gates");
}

static bool play_sensor(cli_scenario *scenario, const json_t *step)
{
    const char *name = text_field(step, "name");
    wc3loco_sensor_def def = wc3loco_default_sensor_def();
    def.area = read_area(step);
    return check_new_name(scenario, name) &&
           check_addition(scenario, wc3loco_add_sensor(scenario->run.world, &def, &name_entity(scenario, name)->sensor),
                          WC3LOCO_MAX_SENSORS, "sensors");
}

/* clang-format off */
#define NAME {"name", FIELD_TEXT, REQUIRED}
#define OBSTACLE NAME, SHAPE_FIELDS, {"break_cost", FIELD_SIZE, OPTIONAL}

const cli_step_kind SCENERY_STEPS[] = {
    {"obstacle", play_obstacle, {OBSTACLE}},
    {"build", play_build, {OBSTACLE, {"builder", FIELD_TEXT, OPTIONAL}, {"item", FIELD_FLAG, OPTIONAL}}},
    {"deck", play_deck, {NAME, SHAPE_FIELDS, {"z", FIELD_NUMBER, OPTIONAL}, {"elevator", FIELD_FLAG, OPTIONAL}}},
    {"elevator", play_elevator, {NAME, {"level", FIELD_LEVEL, ONE_OF}, {"height", FIELD_NUMBER, ONE_OF}}},
    {"break_cost", play_break_cost, {NAME, {"cost", FIELD_SIZE, OPTIONAL}}},
    {"terrain", play_terrain, {{"area", FIELD_AREA, REQUIRED}, {"walkable", FIELD_FLAG, REQUIRED}}},
    {"gate", play_gate, {NAME, {"area", FIELD_AREA, REQUIRED}, {"to", FIELD_POINT, REQUIRED}}},
    {"sensor", play_sensor, {NAME, AREA_FIELDS}},
    {"kill", play_kill, {NAME}},
    {"revive", play_revive, {NAME}},
    {"remove", play_remove, {NAME}},
    {0},
};
/* clang-format on */
