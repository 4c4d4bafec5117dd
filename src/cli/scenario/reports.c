#include "scenario/reports.h"

#include <inttypes.h>
#include <stdlib.h>

#include "scenario/names.h"
#include "support/output.h"
#include "support/progress.h"

bool collect_news(cli_scenario *scenario)
{
    wc3loco_world *world = scenario->run.world;
    const json_int_t tick = (json_int_t)world_info(&scenario->run).step_count;
    const wc3loco_events events = wc3loco_get_events(world);
    for (size_t i = 0; i < events.count; i++)
        json_array_append_new(scenario->events, json_pack("{sI so ss}", "tick", tick, "unit",
                                                          unit_name_json(scenario, events.items[i].unit), "event",
                                                          wc3loco_event_text(events.items[i].kind)));
    size_t count = 0;
    const wc3loco_status status = wc3loco_get_crossings(world, NULL, 0, &count);
    if (status != WC3LOCO_BUFFER_TOO_SMALL)
        return check_step(scenario, status, "read the sensors");
    wc3loco_crossing *crossings = allocate_zeroed(count, sizeof *crossings);
    wc3loco_get_crossings(world, crossings, count, &count);
    for (size_t i = 0; i < count; i++)
        json_array_append_new(scenario->crossings, json_pack("{sI so so sb}", "tick", tick, "unit",
                                                             unit_name_json(scenario, crossings[i].unit), "sensor",
                                                             sensor_name_json(scenario, crossings[i].sensor), "entered",
                                                             crossings[i].entered));
    free(crossings);
    return true;
}

static bool is_moving(const wc3loco_unit_state *unit)
{
    return unit->has_order && !unit->paused && !unit->hidden && !unit->grounded;
}

static wc3loco_activity activity_of(const cli_scenario *scenario, wc3loco_unit_id unit)
{
    wc3loco_activity activity = {0};
    wc3loco_get_unit_activity(scenario->run.world, unit, &activity);
    return activity;
}

static json_t *route_json(const cli_scenario *scenario, wc3loco_unit_id unit)
{
    wc3loco_vec2 points[WC3LOCO_MAX_ROUTE_POINTS];
    size_t count = 0;
    wc3loco_get_unit_route(scenario->run.world, unit, points, COUNT(points), &count);
    json_t *route = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(route, point_json(points[i]));
    return route;
}

static void print_route(const cli_scenario *scenario, const cli_entity *entity)
{
    json_t *route = route_json(scenario, entity->unit);
    if (json_array_size(route) > 0) {
        printf("  route of %s: ", entity->name);
        print_json(json_incref(route));
    }
    json_decref(route);
}

static json_t *unit_json(const cli_scenario *scenario, wc3loco_unit_id id, const wc3loco_unit_state *unit, bool routes)
{
    const wc3loco_activity activity = activity_of(scenario, id);
    const wc3loco_altitude *altitude = &unit->altitude;
    return json_pack("{so so so so sb so ss so so ss so* sb sb so*}", "x", number_json(unit->position.x), "y",
                     number_json(unit->position.y), "z", number_json(altitude->z), "facing",
                     number_json((float)to_degrees(unit->facing)), "moving", is_moving(unit), "support",
                     number_json(altitude->support), "surface", wc3loco_surface_text(altitude->surface), "visible_z",
                     number_json(altitude->visible_z), "fly_height", number_json(unit->fly_height), "activity",
                     wc3loco_activity_text(activity.kind), "blocker",
                     activity.blocker.generation ? unit_name_json(scenario, activity.blocker) : NULL, "hidden",
                     unit->hidden, "grounded", unit->grounded, "route", routes ? route_json(scenario, id) : NULL);
}

static void print_report_json(const cli_scenario *scenario, const char *hash, const char *label, bool routes)
{
    json_t *units = json_object();
    for (size_t i = 0; i < scenario->units.count; i++) {
        wc3loco_unit_state unit;
        if (wc3loco_get_unit(scenario->run.world, scenario->units.items[i]->unit, &unit) == WC3LOCO_OK)
            json_object_set_new(units, scenario->units.items[i]->name,
                                unit_json(scenario, scenario->units.items[i]->unit, &unit, routes));
    }
    print_json(json_pack("{sI ss so sO sO ss*}", "tick", (json_int_t)world_info(&scenario->run).step_count, "hash",
                         hash, "units", units, "events", scenario->events, "crossings", scenario->crossings, "label",
                         label));
}

static void print_report_table(const cli_scenario *scenario, const char *hash, const char *label, bool routes)
{
    const wc3loco_world_info info = world_info(&scenario->run);
    char *heading = format_text("%s%stick %" PRIu64 ", %.2f s, hash %s", label ? label : "", label ? ": " : "",
                                info.step_count, (double)info.step_count * (double)info.rules.tick, hash);
    printf("%s%s\n", scenario->reports > 0 ? "\n" : "", heading);
    free(heading);
    printf("  %-12s %-5s %9s %9s  %-6s %8s %8s %7s  %-6s  %s\n", "unit", "move", "x", "y", "on", "support", "z",
           "facing", "moving", "activity");
    for (size_t i = 0; i < scenario->units.count; i++) {
        wc3loco_unit_state unit;
        if (wc3loco_get_unit(scenario->run.world, scenario->units.items[i]->unit, &unit) == WC3LOCO_OK)
            printf("  %-12s %-5s %9.1f %9.1f  %-6s %8.1f %8.1f %7.1f  %-6s  %s\n", scenario->units.items[i]->name,
                   wc3loco_move_type_text(unit.body.move_type), (double)unit.position.x, (double)unit.position.y,
                   wc3loco_surface_text(unit.altitude.surface), (double)unit.altitude.support, (double)unit.altitude.z,
                   to_degrees(unit.facing), is_moving(&unit) ? "yes" : "no",
                   unit.hidden ? "hidden"
                               : wc3loco_activity_text(activity_of(scenario, scenario->units.items[i]->unit).kind));
    }
    for (size_t i = 0; routes && i < scenario->units.count; i++)
        print_route(scenario, scenario->units.items[i]);
    for (size_t i = 0; i < json_array_size(scenario->events); i++) {
        const json_t *event = json_array_get(scenario->events, i);
        printf("  tick %" JSON_INTEGER_FORMAT ": %s %s\n", json_integer_value(json_object_get(event, "tick")),
               text_field(event, "unit"), text_field(event, "event"));
    }
    for (size_t i = 0; i < json_array_size(scenario->crossings); i++) {
        const json_t *crossing = json_array_get(scenario->crossings, i);
        printf("  tick %" JSON_INTEGER_FORMAT ": %s %s %s\n", json_integer_value(json_object_get(crossing, "tick")),
               text_field(crossing, "unit"), flag_field(crossing, "entered", false) ? "entered" : "left",
               text_field(crossing, "sensor"));
    }
}

bool print_report(cli_scenario *scenario, const char *label, bool routes)
{
    uint64_t hash = 0;
    if (!check_step(scenario, wc3loco_get_hash(scenario->run.world, &hash), "hash the world"))
        return false;
    clear_progress();
    char digits[17];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    (scenario->options->has[OPTION_JSON] ? print_report_json : print_report_table)(scenario, digits, label, routes);
    json_array_clear(scenario->events);
    json_array_clear(scenario->crossings);
    scenario->reports++;
    return true;
}
