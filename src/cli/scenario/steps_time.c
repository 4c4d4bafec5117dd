/* Steps that let time pass, and report what happened. */
#include <inttypes.h>
#include <stdlib.h>

#include "scenario/record.h"
#include "scenario/reports.h"
#include "scenario/steps.h"
#include "support/progress.h"

static bool play_wait(cli_scenario *scenario, const json_t *step)
{
    /* Rounds up, but not for the error in a tick such as 0.03, which no float holds exactly. */
    const double exact = (double)number_field(step, "seconds", 0) / (double)world_info(&scenario->run).rules.tick;
    const double ticks = has_field(step, "ticks") ? whole_field(step, "ticks", 0) : ceil(exact * (1 - 2e-7));
    if (ticks > MAX_WAIT_TICKS)
        return fail_at(&scenario->place, "one wait takes at most %d ticks; shorten its \"seconds\"", MAX_WAIT_TICKS);

    const bool until_idle = flag_field(step, "until_idle", false);
    bool stepped = true;
    for (int32_t i = 0;
         stepped && i < (int32_t)ticks && !(until_idle && world_info(&scenario->run).units_with_orders == 0); i++) {
        show_progress("%s: tick %" PRId32 " of %.0f", scenario->place.within, i, ticks);
        stepped = check_step(scenario, wc3loco_step(scenario->run.world), "step the world") && collect_news(scenario);
        record_tick(scenario);
    }
    return stepped;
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
    return print_report(scenario, text_field(step, "label"), flag_field(step, "routes", false));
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
     {{"seconds", FIELD_SIZE, ONE_OF}, {"ticks", FIELD_TICKS, ONE_OF}, {"until_idle", FIELD_FLAG, OPTIONAL}}},
    {"report",
     play_report,
     {{"label", FIELD_TEXT, OPTIONAL}, {"mark", FIELD_NAMES, OPTIONAL}, {"routes", FIELD_FLAG, OPTIONAL}}},
    {"caption", play_caption, {{"at", FIELD_POINT, REQUIRED}, {"text", FIELD_TEXT, REQUIRED}}},
    {0},
};
