#include "commands/jump.h"

#include <inttypes.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "geometry.h"
#include "output.h"

static bool try_relocation(const cli_stage *stage, cli_jump *jump)
{
    const wc3loco_status status =
        wc3loco_find_place(stage->world, stage->unit.body, wc3loco_default_filter(), jump->start,
                           world_info(stage).rules.relocation_rings, &jump->bodies.bodies[0].result);
    return status == WC3LOCO_NO_ROOM || check(status, "relocate the body");
}

static bool try_mirror(const cli_stage *stage, const cli_options *options, cli_jump *jump)
{
    wc3loco_mirror_def def = wc3loco_default_mirror_def();
    def.body = stage->unit.body;
    def.position = jump->start;
    def.facing = options->mirror_facing;
    def.images = options->images;
    return check(wc3loco_find_mirror(stage->world, &def, &jump->bodies), "cast Mirror Image");
}

static bool try_building(const cli_stage *stage, const cli_options *options, cli_jump *jump)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = jump->start;
    def.obstacle.texture = wc3loco_solid_texture(options->build_side, options->build_side);
    wc3loco_site site;
    const wc3loco_status status = wc3loco_build(stage->world, &def, &site);
    if (status == WC3LOCO_SITE_REFUSED) {
        jump->refusal = site.refusal;
        jump->bodies.bodies[0].result = (wc3loco_place){false, jump->start, -1};
        return true;
    }
    if (!check(status, "build the farm"))
        return false;

    wc3loco_obstacle_state farm;
    wc3loco_get_obstacle(stage->world, site.obstacle, &farm);
    jump->farm = farm.bounds;
    const bool tried = try_relocation(stage, jump);
    wc3loco_remove_obstacle(stage->world, site.obstacle);
    return tried;
}

bool try_jump(const cli_stage *stage, const cli_options *options, wc3loco_vec2 start, cli_jump *jump)
{
    *jump = (cli_jump){.start = start, .bodies.count = 1};
    if (options->has[OPTION_MIRROR])
        return try_mirror(stage, options, jump);
    return options->has[OPTION_BUILD] ? try_building(stage, options, jump) : try_relocation(stage, jump);
}

const char *slot_name(const cli_jump *jump, int32_t slot)
{
    static const char *const NUMBERS[WC3LOCO_MAX_IMAGES + 1] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
    if (jump->bodies.count == 2)
        return slot == 0 ? "left" : "right";
    return NUMBERS[slot];
}

char *describe_jump(const cli_stage *stage, const cli_options *options)
{
    const double size = (double)stage->unit.body.collision_size;
    if (options->has[OPTION_MIRROR])
        return format_text("Mirror Image facing %g, collision size %g", to_degrees(options->mirror_facing), size);
    if (options->has[OPTION_BUILD])
        return format_text("A farm of %" PRId32 " cells built on a body of collision size %g", options->build_side,
                           size);
    return format_text("Relocation of a body of collision size %g", size);
}

static int32_t rings_between(const cli_stage *stage, wc3loco_vec2 from, wc3loco_vec2 to)
{
    const wc3loco_vec2 origin = stage->info.origin;
    const float columns =
        floorf((to.x - origin.x) / WC3LOCO_CELL_SIZE) - floorf((from.x - origin.x) / WC3LOCO_CELL_SIZE);
    const float rows = floorf((to.y - origin.y) / WC3LOCO_CELL_SIZE) - floorf((from.y - origin.y) / WC3LOCO_CELL_SIZE);
    return (int32_t)fmaxf(fabsf(columns), fabsf(rows));
}

/* The ring of a mirrored body's last search is 0 on flat ground, however far it jumped. So count from its aim point. */
static wc3loco_place landing_of(const cli_stage *stage, const cli_jump *jump, int32_t body)
{
    const wc3loco_mirror_slot *slot = &jump->bodies.bodies[body];
    wc3loco_place landing = slot->result;
    if (landing.found && jump->bodies.count > 1)
        landing.ring = rings_between(stage, slot->aim, landing.position);
    return landing;
}

static json_t *place_json(wc3loco_place place)
{
    return json_pack("{sb so so si}", "found", place.found, "x", number_json(place.position.x), "y",
                     number_json(place.position.y), "ring", place.ring);
}

static void print_jump_json(const cli_stage *stage, const cli_jump *jump)
{
    for (int32_t i = 0; i < jump->bodies.count; i++) {
        const wc3loco_mirror_slot *slot = &jump->bodies.bodies[i];
        json_t *answer = place_json(landing_of(stage, jump, i));
        if (jump->refusal != WC3LOCO_REFUSAL_NONE)
            json_object_set_new(answer, "refusal", json_string(wc3loco_refusal_text(jump->refusal)));
        if (jump->bodies.count > 1)
            json_object_update_new(answer,
                                   json_pack("{ss so so so}", "body", slot_name(jump, i), "aim", point_json(slot->aim),
                                             "first", place_json(slot->first), "second", place_json(slot->second)));
        print_json(answer);
    }
}

static void print_place(const char *body, const char *stage, wc3loco_place place)
{
    printf("%-6s %-14s %9.1f %9.1f  ", body, stage, (double)place.position.x, (double)place.position.y);
    if (place.found)
        printf("%" PRId32 "\n", place.ring);
    else
        puts("no room");
}

static void print_jump(const cli_stage *stage, const cli_jump *jump)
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
                    landing_of(stage, jump, i));
    }
}

bool answer_jump(const cli_stage *stage, const cli_options *options)
{
    if (options->has[OPTION_JUMP_MAP])
        return answer_jump_map(stage, options);
    if (!options->has[OPTION_JSON])
        printf("%-6s %-14s %9s %9s  %s\n", "body", "stage", "x", "y", "ring");

    cli_jump *jumps = allocate_zeroed(options->at.count, sizeof *jumps);
    bool answered = true;
    for (size_t i = 0; answered && i < options->at.count; i++) {
        warn_if_off_map(stage, stage->name, options->at.items[i]);
        answered = try_jump(stage, options, options->at.items[i], &jumps[i]);
        if (answered)
            (options->has[OPTION_JSON] ? print_jump_json : print_jump)(stage, &jumps[i]);
    }
    answered = answered && (!options->png || draw_jumps(stage, options, jumps, options->at.count));
    free(jumps);
    return answered;
}
