#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands/commands.h"
#include "scenario/paths.h"
#include "scenario/record.h"
#include "scenario/reports.h"
#include "scenario/setup.h"
#include "scenario/steps.h"
#include "support/files.h"
#include "support/progress.h"

static const cli_field ROOT_FIELDS[] = {
    {"map", FIELD_ANY, REQUIRED},           {"steps", FIELD_LIST, REQUIRED},
    {"rules", FIELD_OBJECT, OPTIONAL},      {"game", FIELD_TEXTS, OPTIONAL},
    {"bare", FIELD_FLAG, OPTIONAL},         {"placed_units", FIELD_FLAG, OPTIONAL},
    {"title", FIELD_TEXT, OPTIONAL},        {"files", FIELD_OBJECT, OPTIONAL},
    {"campaign_map", FIELD_TEXT, OPTIONAL}, {0},
};

static const cli_step_kind *const STEP_LISTS[] = {UNIT_STEPS,     SCENERY_STEPS,  ORDER_STEPS, TIME_STEPS,
                                                  QUESTION_STEPS, SNAPSHOT_STEPS, NULL};

static bool starts_with(const cli_buffer *text, const char *start)
{
    return text->count >= strlen(start) && memcmp(text->items, start, strlen(start)) == 0;
}

static bool parse_document(cli_scenario *scenario, const cli_buffer *text)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    const size_t skipped = starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    if (starts_with(text, "HM3W") || starts_with(text, "MPQ\x1A"))
        return fail("%s: this is a map; run takes a JSON scenario, which names its map in \"map\"",
                    scenario->place.file);
    if (memchr(text->items, 0, text->count))
        return fail("%s: this is not UTF-8 text; save the scenario as UTF-8", scenario->place.file);
    json_error_t error;
    scenario->root =
        json_loadb((const char *)text->items + skipped, text->count - skipped, JSON_REJECT_DUPLICATES, &error);
    if (!scenario->root)
        return fail("%s, line %d, column %d: %s; a scenario is strict JSON in UTF-8", scenario->place.file, error.line,
                    error.column, error.text);
    return check_fields(&scenario->place, scenario->root, ROOT_FIELDS, NULL);
}

static bool read_document(cli_scenario *scenario)
{
    cli_buffer text = {0};
    const bool read =
        read_file(scenario->options->input, WC3LOCO_MAX_FILE_BYTES, &text) && parse_document(scenario, &text);
    free(text.items);
    return read;
}

static void fail_unknown_step(const cli_place *place, const char *name)
{
    char known[512] = "";
    for (size_t i = 0; STEP_LISTS[i]; i++)
        for (const cli_step_kind *kind = STEP_LISTS[i]; kind->name; kind++)
            list_word(known, sizeof known, kind->name);
    if (name)
        fail_at(place, "unknown step \"%.60s\"; the steps are %s", name, known);
    else
        fail_at(place, "a step is an object whose key \"do\" is one of %s", known);
}

/* Finds the step's kind, and makes the step the place of later messages. */
static const cli_step_kind *enter_step(cli_place *place, const json_t *step, size_t index)
{
    const char *name = text_field(step, "do");
    for (size_t i = 0; name && STEP_LISTS[i]; i++)
        for (const cli_step_kind *kind = STEP_LISTS[i]; kind->name; kind++)
            if (strcasecmp(kind->name, name) == 0) {
                (void)snprintf(place->within, sizeof place->within, "steps[%zu] (%s)", index, kind->name);
                return kind;
            }
    (void)snprintf(place->within, sizeof place->within, "steps[%zu]", index);
    fail_unknown_step(place, name);
    return NULL;
}

/* All of them before any is played, so that a slip in the last one does not cost a long run. */
static bool check_steps(cli_scenario *scenario, const json_t *steps)
{
    for (size_t i = 0; i < json_array_size(steps); i++) {
        json_t *step = json_array_get(steps, i);
        const cli_step_kind *kind = enter_step(&scenario->place, step, i);
        if (!kind || !check_fields(&scenario->place, step, kind->fields, "do"))
            return false;
    }
    return true;
}

static void warn_of_stray_point(const cli_scenario *scenario, const json_t *step)
{
    const char *key = has_field(step, "at") ? "at" : "to";
    if (!has_field(step, key))
        return;
    char *place = format_text("%s: %s", scenario->place.file, scenario->place.within);
    warn_if_off_map(&scenario->run, place, point_field(step, key));
    free(place);
}

static bool play_steps(cli_scenario *scenario, const json_t *steps)
{
    name_placed_objects(scenario);
    bind_touched(scenario);
    record_touched(scenario);
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        const cli_step_kind *kind = enter_step(&scenario->place, step, i);
        warn_of_stray_point(scenario, step);
        show_progress("steps[%zu] of %zu", i, json_array_size(steps));
        if (!kind || !kind->play(scenario, step))
            return false;
        bind_touched(scenario);
        record_touched(scenario);
    }
    clear_progress();
    return scenario->reports > 0 || scenario->options->has[OPTION_JSON] || print_report(scenario, NULL, false);
}

static bool save_pictures(const cli_scenario *scenario)
{
    const cli_options *options = scenario->options;
    const char *given = text_field(scenario->root, "title");
    const char *title = given ? given : scenario->place.file;
    return (!options->png || save_trails(&scenario->run, options, &scenario->recording, title)) &&
           (!options->svg || save_animation(&scenario->run, options, &scenario->recording, title)) &&
           (!options->side || save_side_view(options, &scenario->recording, title));
}

static void free_scenario(cli_scenario *scenario)
{
    free_recording(&scenario->recording);
    free_names(scenario);
    close_run(&scenario->run);
    wc3loco_destroy_terrain(scenario->flat_terrain);
    for (size_t i = 0; i < scenario->paths.count; i++)
        free(scenario->paths.items[i]);
    free((void *)scenario->paths.items);
    free(scenario->texture_cells);
    json_decref(scenario->events);
    json_decref(scenario->crossings);
    json_decref(scenario->root);
}

static void *allocate_for_json(size_t size)
{
    return require_memory(malloc(size));
}

bool run_scenario(const cli_options *options)
{
    json_set_alloc_funcs(allocate_for_json, free);
    cli_scenario scenario = {.options = options,
                             .place.file = strcmp(options->input, "-") == 0 ? "standard input" : options->input,
                             .by_name = json_object(),
                             .by_id = json_object(),
                             .groups = json_object(),
                             .events = json_array(),
                             .crossings = json_array(),
                             .records = options->png || options->svg || options->side};
    bool played = read_document(&scenario);
    const json_t *steps = json_object_get(scenario.root, "steps");
    played = played && check_steps(&scenario, steps) && check_scenario_files(&scenario) && set_up_run(&scenario) &&
             play_steps(&scenario, steps) && save_pictures(&scenario);
    free_scenario(&scenario);
    return played;
}
