#include <inttypes.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "commands/jump_map.h"
#include "commands/jump_picture.h"
#include "support/geometry.h"
#include "support/output.h"

static int32_t rings_between(const cli_run *run, wc3loco_vec2 from, wc3loco_vec2 to)
{
    const wc3loco_vec2 origin = run->info.origin;
    const float columns =
        floorf((to.x - origin.x) / WC3LOCO_CELL_SIZE) - floorf((from.x - origin.x) / WC3LOCO_CELL_SIZE);
    const float rows = floorf((to.y - origin.y) / WC3LOCO_CELL_SIZE) - floorf((from.y - origin.y) / WC3LOCO_CELL_SIZE);
    return (int32_t)fmaxf(fabsf(columns), fabsf(rows));
}

/* The ring of a mirrored body's last search is 0 on flat ground, however far it jumped. So count from its aim point. */
static wc3loco_place landing_of(const cli_run *run, const cli_jump *jump, int32_t body)
{
    const wc3loco_mirror_slot *slot = &jump->bodies.bodies[body];
    wc3loco_place landing = slot->result;
    if (landing.found && jump->bodies.count > 1)
        landing.ring = rings_between(run, slot->aim, landing.position);
    return landing;
}

static json_t *place_json(wc3loco_place place)
{
    return json_pack("{sb so so si}", "found", place.found, "x", number_json(place.position.x), "y",
                     number_json(place.position.y), "ring", place.ring);
}

static void print_jump_json(const cli_run *run, const cli_jump *jump)
{
    for (int32_t i = 0; i < jump->bodies.count; i++) {
        const wc3loco_mirror_slot *slot = &jump->bodies.bodies[i];
        json_t *answer = place_json(landing_of(run, jump, i));
        if (jump->refusal != WC3LOCO_REFUSAL_NONE)
            json_object_set_new(answer, "refusal", json_string(wc3loco_refusal_text(jump->refusal)));
        if (jump->bodies.count > 1)
            json_object_update_new(answer,
                                   json_pack("{ss so so so}", "body", slot_name(jump, i), "aim", point_json(slot->aim),
                                             "first", place_json(slot->first), "second", place_json(slot->second)));
        print_json(answer);
    }
}

static void print_place(const char *body, const char *search, wc3loco_place place)
{
    printf("%-6s %-14s %9.1f %9.1f  ", body, search, (double)place.position.x, (double)place.position.y);
    if (place.found)
        printf("%" PRId32 "\n", place.ring);
    else
        puts("no room");
}

static void print_jump(const cli_run *run, const cli_jump *jump)
{
    if (jump->refusal != WC3LOCO_REFUSAL_NONE) {
        printf("the farm is refused at %g,%g: %s\n", (double)jump->start.x, (double)jump->start.y,
               wc3loco_refusal_text(jump->refusal));
        return;
    }
    for (int32_t i = 0; i < jump->bodies.count; i++) {
        const wc3loco_mirror_slot *slot = &jump->bodies.bodies[i];
        if (jump->bodies.count > 1) {
            printf("%-6s %-14s %9.1f %9.1f\n", slot_name(jump, i), "aim", (double)slot->aim.x, (double)slot->aim.y);
            print_place("", "first search", slot->first);
            print_place("", "second search", slot->second);
        }
        print_place(jump->bodies.count > 1 ? "" : "1", slot->result.found ? "lands" : "stays",
                    landing_of(run, jump, i));
    }
}

bool answer_jump(const cli_run *run, const cli_options *options)
{
    if (options->has[OPTION_JUMP_MAP])
        return answer_jump_map(run, options);
    if (!options->has[OPTION_JSON])
        printf("%-6s %-14s %9s %9s  %s\n", "body", "stage", "x", "y", "ring");

    cli_jump *jumps = allocate_zeroed(options->at.count, sizeof *jumps);
    bool answered = true;
    for (size_t i = 0; answered && i < options->at.count; i++) {
        warn_if_off_map(run, run->name, options->at.items[i]);
        answered = try_jump(run, options, options->at.items[i], &jumps[i]);
        if (answered)
            (options->has[OPTION_JSON] ? print_jump_json : print_jump)(run, &jumps[i]);
    }
    answered = answered && (!options->png || draw_jumps(run, options, jumps, options->at.count));
    free(jumps);
    return answered;
}
