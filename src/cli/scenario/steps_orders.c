/* Steps that tell units what to do. */
#include <stdlib.h>

#include "scenario/steps.h"

static bool order_units(const cli_scenario *scenario, const cli_unit_ids *units, wc3loco_order order)
{
    if (units->count == 0)
        return true;
    wc3loco_world *world = scenario->run.world;
    const wc3loco_status status = units->count == 1 ? wc3loco_order_unit(world, units->items[0], order)
                                                    : wc3loco_order_group(world, units->items, units->count, order);
    if (status == WC3LOCO_IMMOBILE)
        return fail_at(&scenario->place, "\"%s\" has the movement type none, and takes no orders; give it a \"move\"",
                       unit_name(scenario, units->items[0]));
    if (status == WC3LOCO_LIMIT_EXCEEDED)
        return fail_at(&scenario->place, "a unit queues at most %d orders", WC3LOCO_MAX_QUEUED_ORDERS);
    return check_step(scenario, status, "give the order");
}

static bool give_order(cli_scenario *scenario, const json_t *step, wc3loco_order order)
{
    order.range = number_field(step, "range", 0);
    order.queued = flag_field(step, "queue", false);
    order.match_speed = flag_field(step, "match_speed", false);
    order.loose = flag_field(step, "loose", false);
    order.exact_range = flag_field(step, "exact_range", false);
    order.face_target = flag_field(step, "face_target", false);
    cli_unit_ids units = {0};
    bool given = find_units(scenario, step, &units);
    for (size_t i = 0; given && i < units.count; i++)
        if (same_unit(units.items[i], order.unit))
            given = fail_at(&scenario->place, "\"%s\" cannot be its own \"target\"", text_field(step, "target"));
    given = given && order_units(scenario, &units, order);
    free(units.items);
    return given;
}

static bool play_move(cli_scenario *scenario, const json_t *step)
{
    return give_order(scenario, step, wc3loco_move_order(point_field(step, "to")));
}

static bool play_patrol(cli_scenario *scenario, const json_t *step)
{
    return give_order(scenario, step, wc3loco_patrol_order(point_field(step, "to")));
}

static bool play_face(cli_scenario *scenario, const json_t *step)
{
    return give_order(scenario, step, wc3loco_face_order(angle_field(step, "facing", 0)));
}

static bool go_for_target(cli_scenario *scenario, const json_t *step, wc3loco_order (*for_unit)(wc3loco_unit_id, float))
{
    const cli_entity *target = find_entity(scenario, step, "target");
    if (!target)
        return false;
    wc3loco_unit_state unit;
    wc3loco_obstacle_state obstacle;
    if (wc3loco_get_unit(scenario->run.world, target->unit, &unit) == WC3LOCO_OK)
        return give_order(scenario, step, for_unit(target->unit, 0));
    if (wc3loco_get_obstacle(scenario->run.world, target->obstacle, &obstacle) == WC3LOCO_OK)
        return give_order(scenario, step, wc3loco_approach_obstacle_order(target->obstacle, 0));
    return fail_at(&scenario->place, "the \"target\" must be a unit or an obstacle, and \"%s\" is neither",
                   target->name);
}

static bool play_follow(cli_scenario *scenario, const json_t *step)
{
    return go_for_target(scenario, step, wc3loco_follow_order);
}

static bool play_approach(cli_scenario *scenario, const json_t *step)
{
    if (has_field(step, "area"))
        return give_order(scenario, step, wc3loco_approach_area_order(area_field(step, "area"), 0));
    return go_for_target(scenario, step, wc3loco_approach_unit_order);
}

static bool tell_each(cli_scenario *scenario, const json_t *step,
                      wc3loco_status (*tell)(wc3loco_world *, wc3loco_unit_id))
{
    cli_unit_ids units = {0};
    bool told = find_units(scenario, step, &units);
    for (size_t i = 0; told && i < units.count; i++)
        told = check_step(scenario, tell(scenario->run.world, units.items[i]), "give the order");
    free(units.items);
    return told;
}

static wc3loco_status pause_unit(wc3loco_world *world, wc3loco_unit_id unit)
{
    return wc3loco_set_unit_paused(world, unit, true);
}

static wc3loco_status resume_unit(wc3loco_world *world, wc3loco_unit_id unit)
{
    return wc3loco_set_unit_paused(world, unit, false);
}

static bool play_stop(cli_scenario *scenario, const json_t *step)
{
    return tell_each(scenario, step, wc3loco_stop_unit);
}

static bool play_pause(cli_scenario *scenario, const json_t *step)
{
    return tell_each(scenario, step, pause_unit);
}

static bool play_resume(cli_scenario *scenario, const json_t *step)
{
    return tell_each(scenario, step, resume_unit);
}

/* clang-format off */
#define UNITS {"units", FIELD_NAMES, REQUIRED}
#define ORDER UNITS, {"queue", FIELD_FLAG, OPTIONAL}
#define RANGE {"range", FIELD_SIZE, OPTIONAL}
#define NEARING RANGE, {"exact_range", FIELD_FLAG, OPTIONAL}, {"face_target", FIELD_FLAG, OPTIONAL}

const cli_step_kind ORDER_STEPS[] = {
    {"move", play_move, {ORDER, {"to", FIELD_POINT, REQUIRED}, RANGE, {"match_speed", FIELD_FLAG, OPTIONAL},
                         {"loose", FIELD_FLAG, OPTIONAL}}},
    {"follow", play_follow, {ORDER, {"target", FIELD_TEXT, REQUIRED}, NEARING}},
    {"approach", play_approach, {ORDER, {"target", FIELD_TEXT, ONE_OF}, {"area", FIELD_AREA, ONE_OF}, NEARING}},
    {"patrol", play_patrol, {ORDER, {"to", FIELD_POINT, REQUIRED}}},
    {"face", play_face, {ORDER, {"facing", FIELD_NUMBER, REQUIRED}}},
    {"stop", play_stop, {UNITS}},
    {"pause", play_pause, {UNITS}},
    {"resume", play_resume, {UNITS}},
    {0},
};
/* clang-format on */
