
#include "commands/jump_trial.h"

#include <inttypes.h>

#include "support/geometry.h"

static bool try_relocation(const cli_run *run, cli_jump *jump)
{
    const wc3loco_status status =
        wc3loco_find_place(run->world, run->unit.body, wc3loco_default_filter(), jump->start,
                           world_info(run).rules.relocation_rings, &jump->bodies.bodies[0].result);
    return status == WC3LOCO_NO_ROOM || check(status, "relocate the body");
}

static bool try_mirror(const cli_run *run, const cli_options *options, cli_jump *jump)
{
    wc3loco_mirror_def def = wc3loco_default_mirror_def();
    def.body = run->unit.body;
    def.position = jump->start;
    def.facing = options->mirror_facing;
    def.images = options->images;
    return check(wc3loco_find_mirror(run->world, &def, &jump->bodies), "cast Mirror Image");
}

static bool try_building(const cli_run *run, const cli_options *options, cli_jump *jump)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = jump->start;
    def.obstacle.texture = wc3loco_solid_texture(options->build_side, options->build_side);
    wc3loco_site site;
    const wc3loco_status status = wc3loco_preview_build_from(run->world, &def, run->unit.body, jump->start, &site);
    if (status == WC3LOCO_SITE_REFUSED) {
        jump->refusal = site.refusal;
        jump->bodies.bodies[0].result = (wc3loco_place){false, jump->start, -1};
        return true;
    }
    if (!check(status, "try the farm"))
        return false;
    jump->farm = square_round(site.position, (float)options->build_side * WC3LOCO_CELL_SIZE / 2);
    jump->bodies.bodies[0].result = site.builder;
    return true;
}

bool try_jump(const cli_run *run, const cli_options *options, wc3loco_vec2 start, cli_jump *jump)
{
    *jump = (cli_jump){.start = start, .bodies.count = 1};
    if (options->has[OPTION_MIRROR])
        return try_mirror(run, options, jump);
    return options->has[OPTION_BUILD] ? try_building(run, options, jump) : try_relocation(run, jump);
}

const char *slot_name(const cli_jump *jump, int32_t slot)
{
    static const char *const NUMBERS[WC3LOCO_MAX_IMAGES + 1] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
    if (jump->bodies.count == 2)
        return slot == 0 ? "left" : "right";
    return NUMBERS[slot];
}

char *describe_jump(const cli_run *run, const cli_options *options)
{
    const double size = (double)run->unit.body.collision_size;
    if (options->has[OPTION_MIRROR])
        return format_text("Mirror Image facing %g, collision size %g", to_degrees(options->mirror_facing), size);
    if (options->has[OPTION_BUILD])
        return format_text("A farm of %" PRId32 " cells built on a body of collision size %g", options->build_side,
                           size);
    return format_text("Relocation of a body of collision size %g", size);
}
