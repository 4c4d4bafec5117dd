/* The jump map. A region falls into areas, within each of which the body can walk about without leaving the region.
 * Every cell is tried as a start, and takes the colour of the area where it lands. */

#include "commands/jump_map.h"

#include <inttypes.h>
#include <stdlib.h>

#include "commands/jump_trial.h"
#include "picture/picture.h"
#include "picture/scenery_layer.h"
#include "support/output.h"
#include "support/progress.h"

enum { MAX_STARTS = 512 * 512, ARROW_SPACING = 44, NAMED_AREAS = 7 };

/* In place of an area's index. */
enum { NOWHERE = -1, OUTSIDE = -2, UNSORTED = -3 };

typedef struct jump_start {
    int32_t home;   /* The area that it lies in; NOWHERE if the body does not fit. */
    int32_t target; /* The area where it lands; NOWHERE if there is no jump from here. */
    wc3loco_vec2 landing;
    bool jumps; /* It could not have walked straight there. */
} jump_start;

typedef struct walk_area {
    wc3loco_vec2 first; /* Its southernmost cell, and of those the westernmost. */
    int32_t cells, from_blocked, over_walls;
} walk_area;

typedef struct jump_survey {
    wc3loco_rect region;
    int32_t columns, count;
    jump_start *starts;
    walk_area *areas; /* With room for one on every start. */
    int32_t area_count;
} jump_survey;

static wc3loco_vec2 start_point(const jump_survey *survey, int32_t index)
{
    return cell_centre(survey->region.min, index % survey->columns, index / survey->columns);
}

static int32_t area_at(const jump_survey *survey, wc3loco_vec2 point)
{
    const wc3loco_rect region = survey->region;
    if (!contains(region, point))
        return OUTSIDE;
    const int32_t column = (int32_t)(((double)point.x - (double)region.min.x) / (double)WC3LOCO_CELL_SIZE);
    const int32_t row = (int32_t)(((double)point.y - (double)region.min.y) / (double)WC3LOCO_CELL_SIZE);
    return survey->starts[row * survey->columns + column].home;
}

/* Bodies cut no corners, so four neighbours are enough. */
static void flood_area(jump_survey *survey, int32_t seed, int32_t *queue)
{
    const int32_t area = survey->area_count;
    int32_t queued = 0;
    queue[queued++] = seed;
    survey->starts[seed].home = area;
    for (int32_t next = 0; next < queued; next++) {
        const int32_t cell = queue[next];
        const int32_t column = cell % survey->columns;
        const int32_t neighbours[] = {column > 0 ? cell - 1 : -1, column + 1 < survey->columns ? cell + 1 : -1,
                                      cell - survey->columns, cell + survey->columns};
        for (size_t i = 0; i < COUNT(neighbours); i++)
            if (neighbours[i] >= 0 && neighbours[i] < survey->count && survey->starts[neighbours[i]].home == UNSORTED) {
                survey->starts[neighbours[i]].home = area;
                queue[queued++] = neighbours[i];
            }
    }
    survey->areas[survey->area_count++] = (walk_area){.first = start_point(survey, seed), .cells = queued};
}

static bool find_areas(const cli_run *run, jump_survey *survey)
{
    for (int32_t i = 0; i < survey->count; i++) {
        bool fits = false;
        if (!check(
                wc3loco_test_point(run->world, run->unit.body, wc3loco_static_filter(), start_point(survey, i), &fits),
                "test a start"))
            return false;
        survey->starts[i] = (jump_start){.home = fits ? UNSORTED : NOWHERE, .target = NOWHERE};
    }
    int32_t *queue = allocate_zeroed((size_t)survey->count, sizeof *queue);
    for (int32_t i = 0; i < survey->count; i++)
        if (survey->starts[i].home == UNSORTED)
            flood_area(survey, i, queue);
    free(queue);
    return true;
}

/* Both sides of a wall can lie in one area, so a landing there is a jump too if blocked cells lie on the way. */
static bool is_jump(const cli_run *run, const jump_start *start, wc3loco_vec2 from)
{
    if (start->home == NOWHERE || (start->target >= 0 && start->target != start->home))
        return true;
    bool clear = true;
    wc3loco_test_line(run->world, (wc3loco_body){run->unit.body.move_type, 0}, wc3loco_static_filter(), from,
                      start->landing, &clear);
    return !clear;
}

/* Of a cast's bodies, the first that jumps counts. */
static void note_landing(const cli_run *run, jump_survey *survey, jump_start *start, const cli_jump *jump)
{
    for (int32_t body = 0; body < jump->bodies.count && !start->jumps; body++) {
        const wc3loco_place place = jump->bodies.bodies[body].result;
        if (place.found) {
            start->target = area_at(survey, place.position);
            start->landing = place.position;
            start->jumps = is_jump(run, start, jump->start);
        }
    }
    if (!start->jumps || start->target < 0)
        return;
    walk_area *area = &survey->areas[start->target];
    area->from_blocked += start->home == NOWHERE;
    area->over_walls += start->home != NOWHERE;
}

static bool try_starts(const cli_run *run, const cli_options *options, jump_survey *survey)
{
    const bool must_stand = options->has[OPTION_MIRROR] || options->has[OPTION_BUILD];
    for (int32_t i = 0; i < survey->count; i++) {
        if (must_stand && survey->starts[i].home == NOWHERE)
            continue;
        show_progress("start %" PRId32 " of %" PRId32, i, survey->count);
        cli_jump jump;
        if (!try_jump(run, options, start_point(survey, i), &jump))
            return false;
        note_landing(run, survey, &survey->starts[i], &jump);
    }
    clear_progress();
    return true;
}

static void print_areas(const jump_survey *survey, bool json)
{
    if (!json)
        printf("%4s %9s %9s %7s %13s %11s\n", "area", "x", "y", "cells", "from blocked", "over walls");
    for (int32_t i = 0; i < survey->area_count; i++) {
        const walk_area *area = &survey->areas[i];
        if (json)
            print_json(json_pack("{si so so si si si}", "area", i + 1, "x", number_json(area->first.x), "y",
                                 number_json(area->first.y), "cells", area->cells, "from_blocked", area->from_blocked,
                                 "over_walls", area->over_walls));
        else
            printf("%4" PRId32 " %9.1f %9.1f %7" PRId32 " %13" PRId32 " %11" PRId32 "\n", i + 1, (double)area->first.x,
                   (double)area->first.y, area->cells, area->from_blocked, area->over_walls);
    }
}

/* None of them looks like water or grass. */
static cli_colour area_colour(int32_t area)
{
    static const cli_colour COLOURS[] = {0x7A35C2, 0xE86400, 0x008577, ALERT, 0xD6339B, 0x3D4654, 0xE8A400};
    return COLOURS[(size_t)area % COUNT(COLOURS)];
}

static void draw_starts(cli_picture *picture, const jump_survey *survey)
{
    for (int32_t i = 0; i < survey->count; i++) {
        const jump_start *start = &survey->starts[i];
        const wc3loco_rect pixels = rect_to_pixels(picture, cell_round(start_point(survey, i)));
        if (start->jumps && start->target >= 0) {
            fill_rect(&picture->canvas, pixels, area_colour(start->target), start->home == NOWHERE ? 0.7f : 1);
        } else if (start->jumps) {
            fill_rect(&picture->canvas, pixels, WHITE, 0.7f);
            add_key(&picture->legend, SWATCH_AREA, WHITE, "lands outside the picture");
        } else if (start->home >= 0) {
            fill_rect(&picture->canvas, pixels, mix(area_colour(start->home), WHITE, 0.72f), 0.85f);
        }
    }
}

/* One arrow for each square of ARROW_SPACING pixels keeps them apart. */
static void draw_arrows(cli_picture *picture, const jump_survey *survey)
{
    const size_t across = (size_t)picture->canvas.width / ARROW_SPACING + 1;
    bool *taken = allocate_zeroed(across * ((size_t)picture->canvas.height / ARROW_SPACING + 1), sizeof *taken);
    for (int32_t i = 0; i < survey->count; i++) {
        const jump_start *start = &survey->starts[i];
        const wc3loco_vec2 from = to_pixels(picture, start_point(survey, i));
        bool *square = &taken[(size_t)from.y / ARROW_SPACING * across + (size_t)from.x / ARROW_SPACING];
        if (!start->jumps || start->home == NOWHERE || *square)
            continue;
        *square = true;
        fill_disc(&picture->canvas, from, 3, INK, 1);
        draw_line(&picture->canvas, from, to_pixels(picture, start->landing), 1.5f, INK);
        draw_arrowhead(&picture->canvas, from, to_pixels(picture, start->landing), 1.5f, INK);
        add_key(&picture->legend, SWATCH_LINE, INK, "some of the jumps");
    }
    free(taken);
}

static bool draw_survey(const cli_run *run, const cli_options *options, const jump_survey *survey)
{
    cli_picture picture = begin_picture(run, survey->region);
    draw_scenery(&picture);
    draw_placed_units(&picture);
    draw_starts(&picture, survey);
    draw_arrows(&picture, survey);
    for (int32_t i = 0; i < survey->area_count && i < NAMED_AREAS; i++) {
        const walk_area *area = &survey->areas[i];
        add_key(&picture.legend, SWATCH_AREA, mix(area_colour(i), WHITE, 0.72f), "area %" PRId32, i + 1);
        if (area->from_blocked + area->over_walls > 0)
            add_key(&picture.legend, SWATCH_AREA, area_colour(i), "jumps into area %" PRId32, i + 1);
    }
    char *title = describe_jump(run, options);
    const bool saved = save_picture(&picture, options->png, "%s: where each start lands", title);
    free(title);
    return saved;
}

bool answer_jump_map(const cli_run *run, const cli_options *options)
{
    jump_survey survey = {.region = choose_area(run, options, empty_rect())};
    survey.columns = columns_of(survey.region);
    survey.count = survey.columns * rows_of(survey.region);
    if (survey.count > MAX_STARTS)
        return fail("%s: a jump map takes at most %d cells, and this has %" PRId32
                    "; choose a part with --region X0,Y0,X1,Y1",
                    run->name, MAX_STARTS, survey.count);

    survey.starts = allocate_zeroed((size_t)survey.count, sizeof *survey.starts);
    survey.areas = allocate_zeroed((size_t)survey.count, sizeof *survey.areas);
    bool answered = find_areas(run, &survey) && try_starts(run, options, &survey);
    if (answered) {
        print_areas(&survey, options->has[OPTION_JSON]);
        answered = !options->png || draw_survey(run, options, &survey);
    }
    free(survey.starts);
    free(survey.areas);
    return answered;
}
