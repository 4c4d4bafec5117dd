#include <inttypes.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "picture/picture.h"
#include "picture/scenery_layer.h"
#include "support/output.h"

typedef struct probe_result {
    wc3loco_vec2 at;
    wc3loco_terrain_sample terrain;
    wc3loco_altitude altitude;
    bool fits;
} probe_result;

static bool probe_point(const cli_run *run, wc3loco_vec2 at, probe_result *probe)
{
    const wc3loco_body body = run->unit.body;
    probe->at = at;
    warn_if_off_map(run, run->name, at);
    return check(wc3loco_sample_terrain(run->terrain, at, &probe->terrain), "sample the terrain") &&
           check(wc3loco_check_ground(run->world, body, at, run->unit.fly_height, &probe->altitude),
                 "check the ground") &&
           check(wc3loco_test_point(run->world, body, wc3loco_default_filter(), at, &probe->fits), "test the point");
}

static void print_probe_json(const probe_result *probe)
{
    const wc3loco_terrain_sample *terrain = &probe->terrain;
    const wc3loco_altitude *altitude = &probe->altitude;
    print_json(json_pack(
        "{so so so so si si so so sb ss so sb sb}", "x", number_json(probe->at.x), "y", number_json(probe->at.y),
        "terrain", number_json(terrain->ground), "water", number_json(terrain->water), "wpm", terrain->wpm,
        "cliff_level", terrain->cliff_level, "support", number_json(altitude->support), "z", number_json(altitude->z),
        "fits", probe->fits, "surface", wc3loco_surface_text(altitude->surface), "visible_z",
        number_json(altitude->visible_z), "has_water", terrain->has_water, "swimming", altitude->swimming));
}

static void print_probe_row(const probe_result *probe)
{
    const wc3loco_terrain_sample *terrain = &probe->terrain;
    const wc3loco_altitude *altitude = &probe->altitude;
    printf("%9.1f %9.1f %8.1f %8.1f  0x%02X %5" PRId32 "  %-6s %8.1f %8.1f %9.1f  %s\n", (double)probe->at.x,
           (double)probe->at.y, (double)terrain->ground, (double)terrain->water, terrain->wpm, terrain->cliff_level,
           wc3loco_surface_text(altitude->surface), (double)altitude->support, (double)altitude->z,
           (double)altitude->visible_z, probe->fits ? "yes" : "no");
}

static void print_probes(const probe_result *probes, const cli_options *options)
{
    if (!options->has[OPTION_JSON])
        printf("%9s %9s %8s %8s %5s %5s  %-6s %8s %8s %9s  %s\n", "x", "y", "terrain", "water", "wpm", "cliff", "on",
               "support", "z", "visible z", "fits");
    for (size_t i = 0; i < options->at.count; i++)
        (options->has[OPTION_JSON] ? print_probe_json : print_probe_row)(&probes[i]);
}

static bool draw_probes(const cli_run *run, const cli_options *options, const probe_result *probes)
{
    wc3loco_rect focus = empty_rect();
    for (size_t i = 0; i < options->at.count; i++)
        focus = including(focus, probes[i].at);
    cli_picture picture = begin_picture(run, choose_overview(run, options, focus));
    draw_scenery(&picture);
    draw_placed_units(&picture);
    for (size_t i = 0; i < options->at.count; i++) {
        const probe_result *probe = &probes[i];
        const cli_colour colour = probe->fits ? series_colour(2) : ALERT;
        draw_body(&picture, run->unit.body, probe->at, NULL, colour);
        add_key(&picture.legend, SWATCH_DISC, colour, "%s", probe->fits ? "fits" : "does not fit");
        add_label(&picture, probe->at, body_radius(&picture, run->unit.body), colour, "%s, z %.0f",
                  wc3loco_surface_text(probe->altitude.surface), (double)probe->altitude.z);
    }
    return save_picture(&picture, options->png, "Support and z for %s",
                        wc3loco_move_type_text(run->unit.body.move_type));
}

bool answer_probe(const cli_run *run, const cli_options *options)
{
    probe_result *probes = allocate_zeroed(options->at.count, sizeof *probes);
    bool answered = true;
    for (size_t i = 0; answered && i < options->at.count; i++)
        answered = probe_point(run, options->at.items[i], &probes[i]);
    if (answered) {
        print_probes(probes, options);
        answered = !options->png || draw_probes(run, options, probes);
    }
    free(probes);
    return answered;
}
