/* Steps that ask a question, print one line, and change nothing. */
#include <stdlib.h>

#include "scenario/shapes.h"
#include "scenario/steps.h"
#include "support/output.h"
#include "support/progress.h"

/* Releases the answer. */
static bool print_answer(const cli_scenario *scenario, json_t *answer)
{
    clear_progress();
    if (!scenario->options->has[OPTION_JSON])
        printf("%s: ", scenario->place.within);
    print_json(answer);
    return true;
}

static json_t *obstacles_json(const cli_scenario *scenario, const wc3loco_obstacle_id *ids, size_t count)
{
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(names, obstacle_name_json(scenario, ids[i]));
    return names;
}

static wc3loco_unit_filter read_filter(const json_t *step)
{
    wc3loco_unit_filter filter = wc3loco_default_unit_filter();
    filter.by_body = flag_field(step, "by_body", false);
    filter.only_misfits = flag_field(step, "misfits", false);
    const json_t *owners = json_object_get(step, "owners");
    filter.owners = owners ? 0 : filter.owners;
    for (size_t i = 0; i < json_array_size(owners); i++)
        filter.owners |= 1U << (uint32_t)json_number_value(json_array_get(owners, i));
    return filter;
}

static bool play_find(cli_scenario *scenario, const json_t *step)
{
    wc3loco_world *world = scenario->run.world;
    size_t unit_count = world_info(&scenario->run).unit_count;
    size_t obstacle_count = world_info(&scenario->run).obstacle_count;
    wc3loco_unit_id *units = allocate_zeroed(unit_count, sizeof *units);
    wc3loco_obstacle_id *obstacles = allocate_zeroed(obstacle_count, sizeof *obstacles);
    const bool found =
        check_step(scenario,
                   wc3loco_find_units(world, read_area(step), read_filter(step), units, unit_count, &unit_count),
                   "find units") &&
        check_step(scenario,
                   wc3loco_find_obstacles(world, read_area(step), WC3LOCO_UNWALKABLE | WC3LOCO_UNFLYABLE, obstacles,
                                          obstacle_count, &obstacle_count),
                   "find obstacles");
    if (found) {
        json_t *names = json_array();
        for (size_t i = 0; i < unit_count; i++)
            json_array_append_new(names, unit_name_json(scenario, units[i]));
        print_answer(scenario, json_pack("{so so}", "units", names, "obstacles",
                                         obstacles_json(scenario, obstacles, obstacle_count)));
    }
    free(obstacles);
    free(units);
    return found;
}

static bool play_would_block(cli_scenario *scenario, const json_t *step)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    bool blocks = false;
    return read_shape(scenario, step, &def) &&
           check_step(scenario,
                      wc3loco_test_would_block(scenario->run.world, &def, read_body(step, scenario->run.unit.body),
                                               point_field(step, "from"), point_field(step, "to"), &blocks),
                      "try the obstacle") &&
           print_answer(scenario, json_pack("{sb}", "blocks", blocks));
}

static bool play_breach(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *entity = find_unit(scenario, step, "unit");
    if (!entity)
        return false;
    wc3loco_unit_state unit;
    wc3loco_get_unit(scenario->run.world, entity->unit, &unit);
    wc3loco_breach_def def = wc3loco_default_breach_def();
    def.body = unit.body;
    def.from = unit.position;
    def.to = point_field(step, "to");
    def.range = number_field(step, "range", 0);
    const size_t capacity = world_info(&scenario->run).obstacle_count;
    wc3loco_obstacle_id *ids = allocate_zeroed(capacity, sizeof *ids);
    wc3loco_breach breach = {.end = WC3LOCO_PATH_FELL_SHORT};
    const wc3loco_status status = wc3loco_find_breach(scenario->run.world, &def, ids, capacity, &breach);
    const bool answered =
        (status == WC3LOCO_NO_ROOM || check_step(scenario, status, "find a breach")) &&
        print_answer(scenario, json_pack("{sb so so so}", "reached", breach.end == WC3LOCO_PATH_REACHED, "obstacles",
                                         obstacles_json(scenario, ids, breach.count), "length",
                                         number_json(breach.length), "cost", number_json(breach.cost)));
    free(ids);
    return answered;
}

static json_t *site_json(const cli_scenario *scenario, const wc3loco_site *site)
{
    const bool is_legal = site->refusal == WC3LOCO_REFUSAL_NONE;
    json_t *blocker = site->blocker.generation ? unit_name_json(scenario, site->blocker) : NULL;
    if (site->blocking_obstacle.generation)
        blocker = obstacle_name_json(scenario, site->blocking_obstacle);
    return json_pack("{sb so ss* so* so*}", "legal", is_legal, "at", point_json(site->position), "refusal",
                     is_legal ? NULL : wc3loco_refusal_text(site->refusal), "blocker", blocker, "landing",
                     site->builder.found ? point_json(site->builder.position) : NULL);
}

static bool play_site(cli_scenario *scenario, const json_t *step)
{
    const cli_entity *builder = has_field(step, "builder") ? find_unit(scenario, step, "builder") : NULL;
    wc3loco_build_def def = wc3loco_default_build_def();
    if ((has_field(step, "builder") && !builder) || !read_shape(scenario, step, &def.obstacle) ||
        !read_site_rules(scenario, step, &def))
        return false;
    def.builder = builder ? builder->unit : def.builder;
    const int32_t rings = whole_field(step, "rings", 0);
    wc3loco_site site;
    wc3loco_status status = wc3loco_find_site(scenario->run.world, &def, rings, &site);
    if (status == WC3LOCO_OK) {
        def.obstacle.position = site.position;
        status = wc3loco_preview_build(scenario->run.world, &def, &site);
    }
    return (status == WC3LOCO_SITE_REFUSED || check_step(scenario, status, "check the site")) &&
           print_answer(scenario, site_json(scenario, &site));
}

/* clang-format off */
#define TO {"to", FIELD_POINT, REQUIRED}

const cli_step_kind QUESTION_STEPS[] = {
    {"find", play_find, {AREA_FIELDS, {"owners", FIELD_OWNERS, OPTIONAL}, {"by_body", FIELD_FLAG, OPTIONAL},
                         {"misfits", FIELD_FLAG, OPTIONAL}}},
    {"would_block", play_would_block, {SHAPE_FIELDS, {"from", FIELD_POINT, REQUIRED}, TO, BODY_FIELDS}},
    {"breach", play_breach, {{"unit", FIELD_TEXT, REQUIRED}, TO, {"range", FIELD_SIZE, OPTIONAL}}},
    {"site", play_site, {SHAPE_FIELDS, {"builder", FIELD_TEXT, OPTIONAL}, {"item", FIELD_FLAG, OPTIONAL},
                         {"rings", FIELD_RINGS, OPTIONAL}}},
    {0},
};
/* clang-format on */
