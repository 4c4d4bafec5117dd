/* Steps that let time pass, and report what happened. */
#include <inttypes.h>
#include <stdlib.h>

#include "scenario/record.h"
#include "scenario/steps.h"
#include "support/output.h"

enum { MAX_WAIT_TICKS = 1 << 24 };

static void collect_events(cli_scenario *scenario)
{
    const wc3loco_events events = wc3loco_get_events(scenario->run.world);
    for (size_t i = 0; i < events.count; i++) {
        const char *name = unit_name(scenario, events.items[i].unit);
        json_array_append_new(scenario->events,
                              json_pack("{sI ss ss}", "tick", (json_int_t)world_info(&scenario->run).step_count, "unit",
                                        name ? name : "?", "event", wc3loco_event_text(events.items[i].kind)));
    }
}

static bool play_wait(cli_scenario *scenario, const json_t *step)
{
    /* Rounds up, but not for the error in a tick such as 0.03, which no float holds exactly. */
    const double exact = (double)number_field(step, "seconds", 0) / (double)world_info(&scenario->run).rules.tick;
    const double ticks = has_field(step, "ticks") ? whole_field(step, "ticks", 0) : ceil(exact * (1 - 2e-7));
    if (ticks > MAX_WAIT_TICKS)
        return fail_at(&scenario->place, "one wait takes at most %d ticks; shorten its \"seconds\"", MAX_WAIT_TICKS);

    const bool until_idle = flag_field(step, "until_idle", false);
    for (int32_t i = 0; i < (int32_t)ticks && !(until_idle && world_info(&scenario->run).units_with_orders == 0); i++) {
        if (!check_step(scenario, wc3loco_step(scenario->run.world), "step the world"))
            return false;
        collect_events(scenario);
        record_tick(scenario);
    }
    return true;
}

static bool is_moving(const wc3loco_unit_state *unit)
{
    return unit->has_order && !unit->paused;
}

static json_t *unit_json(const wc3loco_unit_state *unit)
{
    const wc3loco_altitude *altitude = &unit->altitude;
    return json_pack("{so so so so sb so ss so so}", "x", number_json(unit->position.x), "y",
                     number_json(unit->position.y), "z", number_json(altitude->z), "facing",
                     number_json((float)to_degrees(unit->facing)), "moving", is_moving(unit), "support",
                     number_json(altitude->support), "surface", wc3loco_surface_text(altitude->surface), "visible_z",
                     number_json(altitude->visible_z), "fly_height", number_json(unit->fly_height));
}

static void print_report_json(const cli_scenario *scenario, const char *hash, const char *label)
{
    json_t *units = json_object();
    for (size_t i = 0; i < scenario->units.count; i++) {
        wc3loco_unit_state unit;
        if (wc3loco_get_unit(scenario->run.world, scenario->units.items[i]->unit, &unit) == WC3LOCO_OK)
            json_object_set_new(units, scenario->units.items[i]->name, unit_json(&unit));
    }
    print_json(json_pack("{sI ss so sO ss*}", "tick", (json_int_t)world_info(&scenario->run).step_count, "hash", hash,
                         "units", units, "events", scenario->events, "label", label));
}

static void print_report_table(const cli_scenario *scenario, const char *hash, const char *label)
{
    const wc3loco_world_info info = world_info(&scenario->run);
    char *heading = format_text("%s%stick %" PRIu64 ", %.2f s, hash %s", label ? label : "", label ? ": " : "",
                                info.step_count, (double)info.step_count * (double)info.rules.tick, hash);
    printf("%s%s\n", scenario->reports > 0 ? "\n" : "", heading);
    free(heading);
    printf("  %-12s %-5s %9s %9s  %-6s %8s %8s %7s  %s\n", "unit", "move", "x", "y", "on", "support", "z", "facing",
           "moving");
    for (size_t i = 0; i < scenario->units.count; i++) {
        wc3loco_unit_state unit;
        if (wc3loco_get_unit(scenario->run.world, scenario->units.items[i]->unit, &unit) == WC3LOCO_OK)
            printf("  %-12s %-5s %9.1f %9.1f  %-6s %8.1f %8.1f %7.1f  %s\n", scenario->units.items[i]->name,
                   wc3loco_move_type_text(unit.body.move_type), (double)unit.position.x, (double)unit.position.y,
                   wc3loco_surface_text(unit.altitude.surface), (double)unit.altitude.support, (double)unit.altitude.z,
                   to_degrees(unit.facing), is_moving(&unit) ? "yes" : "no");
    }
    for (size_t i = 0; i < json_array_size(scenario->events); i++) {
        const json_t *event = json_array_get(scenario->events, i);
        printf("  tick %" JSON_INTEGER_FORMAT ": %s %s\n", json_integer_value(json_object_get(event, "tick")),
               text_field(event, "unit"), text_field(event, "event"));
    }
}

bool print_report(cli_scenario *scenario, const char *label)
{
    uint64_t hash = 0;
    if (!check_step(scenario, wc3loco_get_hash(scenario->run.world, &hash), "hash the world"))
        return false;
    char digits[17];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    (scenario->options->has[OPTION_JSON] ? print_report_json : print_report_table)(scenario, digits, label);
    json_array_clear(scenario->events);
    scenario->reports++;
    return true;
}

static bool play_report(cli_scenario *scenario, const json_t *step)
{
    const json_t *marked = json_object_get(step, "mark");
    for (size_t i = 0; i < json_array_size(marked); i++) {
        const cli_entity *entity = find_named_unit(scenario, json_string_value(json_array_get(marked, i)));
        if (!entity)
            return false;
        wc3loco_unit_state unit;
        wc3loco_get_unit(scenario->run.world, entity->unit, &unit);
        const cli_mark mark = {unit.position, scenario->recording.tracks.items[entity->track - 1].colour,
                               format_text("%s %s, z %" PRId32, unit.fly_height > 0 ? "over" : "on",
                                           wc3loco_surface_text(unit.altitude.surface),
                                           (int32_t)roundf(unit.altitude.z))};
        APPEND(scenario->recording.marks, mark);
    }
    return print_report(scenario, text_field(step, "label"));
}

static bool play_caption(cli_scenario *scenario, const json_t *step)
{
    const cli_mark mark = {point_field(step, "at"), INK, format_text("%s", text_field(step, "text"))};
    APPEND(scenario->recording.marks, mark);
    return true;
}

const cli_step_kind TIME_STEPS[] = {
    {"wait",
     play_wait,
     {{"seconds", FIELD_SIZE, ONE_OF}, {"ticks", FIELD_WHOLE, ONE_OF}, {"until_idle", FIELD_FLAG, OPTIONAL}}},
    {"report", play_report, {{"label", FIELD_TEXT, OPTIONAL}, {"mark", FIELD_NAMES, OPTIONAL}}},
    {"caption", play_caption, {{"at", FIELD_POINT, REQUIRED}, {"text", FIELD_TEXT, REQUIRED}}},
    {0},
};
