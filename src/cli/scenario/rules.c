/* A scenario's "rules": a preset, and any rule by its field name. */
#include "scenario/rules.h"

#include <string.h>
#include <strings.h>

typedef struct rule_field {
    const char *key;
    size_t offset;
    cli_field_type type;
} rule_field;

#define RULE(field) #field, offsetof(wc3loco_rules, field)

static const rule_field RULES[] = {
    {RULE(tick), FIELD_TICK},
    {RULE(boats_stand_on_decks), FIELD_FLAG},
    {RULE(deck_profiles_support), FIELD_FLAG},
    {RULE(decks_open_cells), FIELD_FLAG},
    {RULE(flyers_follow_field), FIELD_FLAG},
    {RULE(fly_height_has_rate), FIELD_FLAG},
    {RULE(move_floor_applies), FIELD_FLAG},
    {RULE(flyers_block_flyers), FIELD_FLAG},
    {RULE(relocation_rings), FIELD_RINGS},
    {RULE(stop_rings), FIELD_RINGS},
    {RULE(mirror_first_rings), FIELD_RINGS},
    {RULE(mirror_second_rings), FIELD_RINGS},
    {RULE(mirror_offset), FIELD_SIZE},
    {RULE(arrival_range), FIELD_SIZE},
    {RULE(clamp_speed), FIELD_FLAG},
    {RULE(min_speed), FIELD_SIZE},
    {RULE(max_speed), FIELD_SIZE},
    {RULE(work_budget), FIELD_BUDGET},
    {RULE(order_timeout), FIELD_SIZE},
};

static void set_rule(const json_t *given, const rule_field *rule, wc3loco_rules *rules)
{
    char *field = (char *)rules + rule->offset;
    if (rule->type == FIELD_FLAG)
        memcpy(field, &(bool){flag_field(given, rule->key, false)}, sizeof(bool));
    else if (rule->type == FIELD_RINGS || rule->type == FIELD_BUDGET)
        memcpy(field, &(int32_t){whole_field(given, rule->key, 0)}, sizeof(int32_t));
    else
        memcpy(field, &(float){number_field(given, rule->key, 0)}, sizeof(float));
}

static bool set_planner(const cli_place *place, const char *planner, wc3loco_rules *rules)
{
    if (strcasecmp(planner, "shortest") != 0 && strcasecmp(planner, "retail") != 0)
        return fail_at(place, "\"planner\" must be shortest or retail, not \"%s\"", planner);
    rules->planner = strcasecmp(planner, "retail") == 0 ? WC3LOCO_PLANNER_RETAIL : WC3LOCO_PLANNER_SHORTEST;
    return true;
}

static bool set_mover(const cli_place *place, const char *mover, wc3loco_rules *rules)
{
    if (strcasecmp(mover, "smooth") != 0 && strcasecmp(mover, "game") != 0)
        return fail_at(place, "\"mover\" must be smooth or game, not \"%s\"", mover);
    rules->mover = strcasecmp(mover, "game") == 0 ? WC3LOCO_MOVER_GAME : WC3LOCO_MOVER_SMOOTH;
    if (rules->mover == WC3LOCO_MOVER_GAME && rules->tick != WC3LOCO_GAME_TICK)
        return fail_at(place, "%s, and \"tick\" is %g", wc3loco_status_text(WC3LOCO_WRONG_TICK), (double)rules->tick);
    return true;
}

/* JSON's integers are signed here, so one with the top bit set is written as a negative one. */
static bool set_draws(const cli_place *place, const json_t *draws, wc3loco_rules *rules)
{
    if (json_is_integer(draws))
        rules->retry_draws = (uint64_t)json_integer_value(draws);
    else if (is_whole(draws, 0, 0x1p53))
        rules->retry_draws = (uint64_t)json_number_value(draws);
    else
        return fail_at(place, "\"retry_draws\" must be a whole number");
    return true;
}

bool read_rules(cli_scenario *scenario, wc3loco_map_def *def)
{
    json_t *given = json_object_get(scenario->root, "rules");
    if (!given)
        return true;
    const cli_place place = {scenario->place.file, "rules"};
    cli_field fields[4 + COUNT(RULES) + 1] = {{"preset", FIELD_TEXT, OPTIONAL},
                                              {"planner", FIELD_TEXT, OPTIONAL},
                                              {"mover", FIELD_TEXT, OPTIONAL},
                                              {"retry_draws", FIELD_ANY, OPTIONAL}};
    for (size_t i = 0; i < COUNT(RULES); i++)
        fields[4 + i] = (cli_field){RULES[i].key, RULES[i].type, OPTIONAL};
    if (!check_fields(&place, given, fields, NULL))
        return false;

    const char *preset = text_field(given, "preset");
    if (preset && !parse_preset(preset, &def->rules))
        return fail_at(&place, "\"preset\" must be default or retail, not \"%s\"", preset);
    if (scenario->options->has[OPTION_RULES])
        def->rules = scenario->options->rules;
    for (size_t i = 0; i < COUNT(RULES); i++)
        if (has_field(given, RULES[i].key))
            set_rule(given, &RULES[i], &def->rules);
    def->use_map_speed_limits = !has_field(given, "min_speed") && !has_field(given, "max_speed");
    return (!has_field(given, "planner") || set_planner(&place, text_field(given, "planner"), &def->rules)) &&
           (!has_field(given, "mover") || set_mover(&place, text_field(given, "mover"), &def->rules)) &&
           (!has_field(given, "retry_draws") || set_draws(&place, json_object_get(given, "retry_draws"), &def->rules));
}
