/* Steps that add a unit, or change one at once. */
#include <inttypes.h>
#include <stdlib.h>

#include "scenario/record.h"
#include "scenario/shapes.h"
#include "scenario/steps.h"

static wc3loco_gait read_gait(const cli_scenario *scenario, const json_t *step, wc3loco_gait gait)
{
    gait.speed = number_field(step, "speed", gait.speed);
    gait.turn_rate = number_field(step, "turn_rate", gait.turn_rate);
    gait.prop_window = unit_angle(scenario, step, "prop_window", gait.prop_window);
    return gait;
}

/* Having no room is an outcome of the game, and no fault in the scenario. */
static bool allow_no_room(const cli_scenario *scenario, wc3loco_status status, const char *name, const char *outcome)
{
    if (status == WC3LOCO_NO_ROOM)
        warn_at(&scenario->place, "no room for \"%s\"; %s", name, outcome);
    return status == WC3LOCO_NO_ROOM || check_step(scenario, status, "move the unit");
}

static bool add_unit(cli_scenario *scenario, wc3loco_unit_def def, const char *name, const char *group)
{
    if (!check_new_name(scenario, name))
        return false;
    wc3loco_unit_id unit = {0};
    wc3loco_status status = wc3loco_add_unit(scenario->run.world, &def, &unit);
    if (status == WC3LOCO_NO_ROOM) {
        warn_at(&scenario->place, "no room for \"%s\"; it stands where it was put, though it does not fit", name);
        def.relocate = false;
        status = wc3loco_add_unit(scenario->run.world, &def, &unit);
    }
    if (!check_addition(scenario, status, WC3LOCO_MAX_UNITS, "units"))
        return false;
    bind_unit(scenario, name_entity(scenario, name), unit, group);
    return true;
}

/* The members stand in a square block round the def's position. */
static bool add_group(cli_scenario *scenario, wc3loco_unit_def def, const char *group, int32_t count)
{
    if (!check_new_name(scenario, group))
        return false;
    json_t *members = json_array();
    json_object_set_new(scenario->groups, group, members);

    wc3loco_rect footprint = {0};
    wc3loco_get_footprint(scenario->run.world, def.body, def.position, &footprint);
    const float spacing = footprint.max.x - footprint.min.x + WC3LOCO_CELL_SIZE;
    const int32_t columns = (int32_t)ceilf(sqrtf((float)count));
    const int32_t rows = (count + columns - 1) / columns;
    const wc3loco_vec2 corner =
        shifted(def.position, -spacing * (float)(columns - 1) / 2, -spacing * (float)(rows - 1) / 2);
    if (fmaxf(fabsf(def.position.x), fabsf(def.position.y)) + def.position.x - corner.x > WC3LOCO_MAX_LENGTH)
        return fail_at(&scenario->place, "the block must lie within %.0f of (0, 0); move its \"at\"",
                       (double)WC3LOCO_MAX_LENGTH);
    bool added = true;
    for (int32_t i = 0; added && i < count; i++) {
        const int32_t row = i / columns;
        char *name = format_text("%s%" PRId32, group, i + 1);
        def.position = shifted(corner, spacing * (float)(i % columns), spacing * (float)row);
        added = add_unit(scenario, def, name, group);
        json_array_append_new(members, json_string(name));
        free(name);
    }
    return added;
}

static bool play_unit(cli_scenario *scenario, const json_t *step)
{
    wc3loco_unit_def def = scenario->run.unit;
    const char *type = text_field(step, "type");
    if (type && wc3loco_get_type_unit_def(scenario->run.map, type, &def) != WC3LOCO_OK)
        return fail_at(&scenario->place,
                       "no unit type \"%s\"; check its four letters and their case, and list the game's tables in "
                       "\"game\"",
                       type);
    def.position = point_field(step, "at");
    def.facing = unit_angle(scenario, step, "facing", def.facing);
    def.body = read_body(step, def.body);
    def.gait = read_gait(scenario, step, def.gait);
    def.fly_height = number_field(step, "fly_height", def.fly_height);
    def.owner = whole_field(step, "owner", def.owner);
    if (has_field(step, "count"))
        return add_group(scenario, def, text_field(step, "name"), whole_field(step, "count", 1));
    return add_unit(scenario, def, text_field(step, "name"), NULL);
}

static bool play_place(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    return entity &&
           allow_no_room(scenario, wc3loco_place_unit(scenario->run.world, entity->unit, point_field(step, "at"), NULL),
                         entity->name, "it stays where it was");
}

/* `unit` is zero for an image that had no room. */
static bool name_image(cli_scenario *scenario, const char *name, wc3loco_unit_id unit, wc3loco_vec2 origin)
{
    if (!check_new_name(scenario, name))
        return false;
    cli_entity *image = name_entity(scenario, name);
    image->unmade = unit.generation == 0;
    if (image->unmade) {
        warn_at(&scenario->place, "no room for \"%s\"; the image is not made", name);
        return true;
    }
    bind_unit(scenario, image, unit, NULL);
    record_origin(scenario, image, origin);
    return true;
}

static bool play_mirror(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *caster = find_unit(scenario, step, "unit");
    const json_t *images = json_object_get(step, "images");
    if (!caster)
        return false;
    if (json_array_size(images) > WC3LOCO_MAX_IMAGES)
        return fail_at(&scenario->place, "a cast makes at most %d \"images\"", WC3LOCO_MAX_IMAGES);

    wc3loco_unit_id units[WC3LOCO_MAX_IMAGES + 1] = {{0}};
    wc3loco_unit_state before;
    wc3loco_get_unit(scenario->run.world, caster->unit, &before);
    const int32_t count = (int32_t)json_array_size(images);
    const wc3loco_status status =
        wc3loco_mirror_unit(scenario->run.world, caster->unit, count, 0, units, sizeof units / sizeof *units, NULL);
    if (status == WC3LOCO_LIMIT_EXCEEDED)
        return check_addition(scenario, status, WC3LOCO_MAX_UNITS, "units");
    if (!allow_no_room(scenario, status, caster->name, "it stays where it was"))
        return false;
    for (size_t i = 0; i < json_array_size(images); i++) {
        /* A caster with no room on its left takes an image's place. */
        const wc3loco_unit_id unit = same_unit(units[i + 1], caster->unit) ? (wc3loco_unit_id){0} : units[i + 1];
        if (!name_image(scenario, json_string_value(json_array_get(images, i)), unit, before.position))
            return false;
    }
    return true;
}

static bool play_knockback(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    return entity &&
           check_step(scenario, wc3loco_knock_unit(scenario->run.world, entity->unit, point_field(step, "to"), NULL),
                      "knock the unit back");
}

static bool play_fly_height(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    return entity &&
           check_step(scenario,
                      wc3loco_set_unit_fly_height(scenario->run.world, entity->unit, number_field(step, "height", 0),
                                                  number_field(step, "rate", 0)),
                      "set the fly height");
}

static bool change_layer(cli_scenario *scenario, const json_t *step, bool rising)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    if (!entity)
        return false;
    wc3loco_unit_state unit;
    wc3loco_get_unit(scenario->run.world, entity->unit, &unit);
    const wc3loco_body body =
        read_body(step, (wc3loco_body){rising ? WC3LOCO_MOVE_FLY : WC3LOCO_MOVE_FOOT, unit.body.collision_size});
    if (!rising && body.move_type == WC3LOCO_MOVE_FLY)
        return fail_at(&scenario->place, "a unit cannot land as fly; give another \"move\"");
    const wc3loco_status status = (rising ? wc3loco_take_off_unit : wc3loco_land_unit)(
        scenario->run.world, entity->unit, body, number_field(step, "height", 0), number_field(step, "seconds", 0));
    return allow_no_room(scenario, status, entity->name, "it stays as it was");
}

static bool play_take_off(cli_scenario *scenario, const json_t *step)
{
    return change_layer(scenario, step, true);
}

static bool play_land(cli_scenario *scenario, const json_t *step)
{
    return change_layer(scenario, step, false);
}

static bool play_set(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    if (!entity)
        return false;
    wc3loco_world *world = scenario->run.world;
    wc3loco_unit_state unit;
    wc3loco_status status = wc3loco_get_unit(world, entity->unit, &unit);
    if (status == WC3LOCO_OK &&
        (has_field(step, "speed") || has_field(step, "turn_rate") || has_field(step, "prop_window")))
        status = wc3loco_set_unit_gait(world, entity->unit, read_gait(scenario, step, unit.gait));
    if (status == WC3LOCO_OK && has_field(step, "facing"))
        status = wc3loco_set_unit_facing(world, entity->unit, unit_angle(scenario, step, "facing", 0));
    if (status == WC3LOCO_OK && has_field(step, "at"))
        status = wc3loco_set_unit_xy(world, entity->unit, point_field(step, "at"));
    if (status == WC3LOCO_OK && has_field(step, "owner"))
        status = wc3loco_set_unit_owner(world, entity->unit, whole_field(step, "owner", 0));
    if (status == WC3LOCO_OK && has_field(step, "pathing"))
        status = wc3loco_set_unit_pathing(world, entity->unit, flag_field(step, "pathing", true));
    if (status == WC3LOCO_OK && has_field(step, "ignores_units"))
        status = wc3loco_set_unit_ignores_units(world, entity->unit, flag_field(step, "ignores_units", false));
    if (status == WC3LOCO_OK && (has_field(step, "move") || has_field(step, "collision")))
        status = wc3loco_set_unit_body(world, entity->unit, read_body(step, unit.body));
    if (!allow_no_room(scenario, status, entity->name, "it keeps its old body"))
        return false;
    status = wc3loco_set_unit_hidden(world, entity->unit, flag_field(step, "hidden", unit.hidden));
    return allow_no_room(scenario, status, entity->name, "it stays hidden");
}

static bool play_turn(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    return entity && check_step(scenario,
                                wc3loco_turn_unit(scenario->run.world, entity->unit, angle_field(step, "facing", 0),
                                                  number_field(step, "seconds", 0)),
                                "turn the unit");
}

static bool set_grounded(cli_scenario *scenario, const json_t *step, bool grounded)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    if (!entity)
        return false;
    wc3loco_unit_state unit;
    wc3loco_get_unit(scenario->run.world, entity->unit, &unit);
    if (unit.body.move_type != WC3LOCO_MOVE_FLY)
        warn_at(&scenario->place, "\"%s\" does not fly, and is left as it is; \"pause\" holds any unit", entity->name);
    return check_step(
        scenario,
        wc3loco_set_unit_grounded(scenario->run.world, entity->unit, grounded, number_field(step, "seconds", 0)),
        "change the flyer");
}

static bool play_ensnare(cli_scenario *scenario, const json_t *step)
{
    return set_grounded(scenario, step, true);
}

static bool play_release(cli_scenario *scenario, const json_t *step)
{
    return set_grounded(scenario, step, false);
}

static bool play_ally(cli_scenario *scenario, const json_t *step)
{
    const json_t *owners = json_object_get(step, "owners");
    bool listed[WC3LOCO_MAX_OWNERS] = {false};
    for (size_t i = 0; i < json_array_size(owners); i++)
        listed[(size_t)json_number_value(json_array_get(owners, i))] = true;
    for (int32_t owner = 0; owner < WC3LOCO_MAX_OWNERS; owner++)
        for (int32_t other = 0; other < owner; other++)
            if (listed[owner] && listed[other])
                wc3loco_set_alliance(scenario->run.world, owner, other, flag_field(step, "allied", true));
    return true;
}

/* clang-format off */
#define UNIT {"unit", FIELD_TEXT, REQUIRED}
#define GAIT {"speed", FIELD_SIZE, OPTIONAL}, {"turn_rate", FIELD_SIZE, OPTIONAL}, {"prop_window", FIELD_SIZE, OPTIONAL}

const cli_step_kind UNIT_STEPS[] = {
    {"unit", play_unit, {{"name", FIELD_TEXT, REQUIRED}, {"at", FIELD_POINT, REQUIRED}, {"type", FIELD_TEXT, OPTIONAL},
                         BODY_FIELDS, GAIT, {"facing", FIELD_NUMBER, OPTIONAL}, {"fly_height", FIELD_NUMBER, OPTIONAL},
                         {"owner", FIELD_OWNER, OPTIONAL}, {"count", FIELD_COUNT, OPTIONAL}}},
    {"place", play_place, {UNIT, {"at", FIELD_POINT, REQUIRED}}},
    {"mirror", play_mirror, {UNIT, {"images", FIELD_NAMES, REQUIRED}}},
    {"knockback", play_knockback, {UNIT, {"to", FIELD_POINT, REQUIRED}}},
    {"fly_height", play_fly_height, {UNIT, {"height", FIELD_NUMBER, REQUIRED}, {"rate", FIELD_SIZE, OPTIONAL}}},
    {"take_off", play_take_off, {UNIT, {"height", FIELD_NUMBER, REQUIRED}, {"seconds", FIELD_SIZE, OPTIONAL},
                                 {"collision", FIELD_SIZE, OPTIONAL}}},
    {"land", play_land, {UNIT, {"height", FIELD_NUMBER, OPTIONAL}, {"seconds", FIELD_SIZE, OPTIONAL}, BODY_FIELDS}},
    {"set", play_set, {UNIT, BODY_FIELDS, GAIT, {"facing", FIELD_NUMBER, OPTIONAL}, {"at", FIELD_POINT, OPTIONAL},
                       {"pathing", FIELD_FLAG, OPTIONAL}, {"ignores_units", FIELD_FLAG, OPTIONAL},
                       {"hidden", FIELD_FLAG, OPTIONAL}, {"owner", FIELD_OWNER, OPTIONAL}}},
    {"turn", play_turn, {UNIT, {"facing", FIELD_NUMBER, REQUIRED}, {"seconds", FIELD_SIZE, OPTIONAL}}},
    {"ensnare", play_ensnare, {UNIT, {"seconds", FIELD_SIZE, OPTIONAL}}},
    {"release", play_release, {UNIT, {"seconds", FIELD_SIZE, OPTIONAL}}},
    {"ally", play_ally, {{"owners", FIELD_OWNERS, REQUIRED}, {"allied", FIELD_FLAG, OPTIONAL}}},
    {0},
};
/* clang-format on */
