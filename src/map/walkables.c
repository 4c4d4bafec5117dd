#include "map/walkables.h"

#include "base/memory.h"
#include "map/bridges.h"
#include "map/surface.h"

enum {
    SAMPLES_PER_CELL = 4,
    /* For one load, in tests of a ray against a triangle. The price of a sample bounds the profiles to 64 MiB. */
    MAX_MODEL_WORK = 1 << 28,
    SAMPLE_WORK = 16,
    TRIANGLE_WORK = 8
};

static int32_t samples_over(int32_t cells)
{
    return min_i32(cells * SAMPLES_PER_CELL, WC3LOCO_MAX_TEXTURE_SIDE) + 1;
}

static int32_t cells_over(float length)
{
    return min_i32((int32_t)(length / WC3LOCO_CELL_SIZE) + 1, WC3LOCO_MAX_TEXTURE_SIDE);
}

/* A deck that acts only through its profile: it has no rails, opens nothing, and its own z lies under any ground. */
static void span_model(const wc3loco_terrain *terrain, const placed_mesh *placed, wc3loco_deck_def *def)
{
    const wc3loco_rect whole = frame_bounds(&terrain->map);
    const wc3loco_rect model = wc3loco__mesh_bounds(placed);
    const wc3loco_rect bounds = {rect_nearest_point(whole, model.min), rect_nearest_point(whole, model.max)};
    const vec2 middle = rect_middle(bounds);
    def->position = (wc3loco_vec3){middle.x, middle.y, NO_SURFACE};
    def->texture = (wc3loco_texture){.width = cells_over(bounds.max.x - bounds.min.x),
                                     .height = cells_over(bounds.max.y - bounds.min.y)};
    def->quarter_turns = 0;
    def->opening = WC3LOCO_OPENING_NOTHING;
}

/* A level platform needs only one height. */
static wc3loco_deck_profile smallest_profile(const height_grid *grid)
{
    for (size_t i = 1; i < height_count(grid); i++)
        if (grid->heights[i] != grid->heights[0])
            return (wc3loco_deck_profile){grid->columns, grid->rows, grid->heights};
    return (wc3loco_deck_profile){1, 1, grid->heights};
}

/* The heights are the builder's until the next call. */
static wc3loco_status sample_model(deck_builder *builder, const wc3loco_allocator *allocator, const placed_mesh *placed,
                                   wc3loco_deck_def *def)
{
    const cell cells = turned_size(&def->texture, def->quarter_turns);
    height_grid hits = {.columns = samples_over(cells.x), .rows = samples_over(cells.y)};
    const size_t count = height_count(&hits);
    TRY(RESERVE(allocator, builder->samples, builder->sample_capacity, 2 * count));
    hits.heights = builder->samples;
    const height_grid profile = {hits.columns, hits.rows, builder->samples + count};
    const vec2 middle = {def->position.x, def->position.y};
    const vec2 half = vec_scale((vec2){(float)cells.x, (float)cells.y}, WC3LOCO_CELL_SIZE / 2);
    int64_t work = MAX_MODEL_WORK - builder->work_done - (int64_t)count * SAMPLE_WORK -
                   (int64_t)placed->model->count * TRIANGLE_WORK;
    const wc3loco_rect area = {vec_sub(middle, half), vec_add(middle, half)};
    if (work >= 0 && wc3loco__cast_rays(placed, area, &hits, &work) && wc3loco__spread_hits(&hits, profile.heights))
        def->profile = smallest_profile(&profile);
    builder->work_done = MAX_MODEL_WORK - work;
    return WC3LOCO_OK;
}

/* Leaves the def without a profile if the model gives none. */
static wc3loco_status take_model(deck_builder *builder, const object_plan *plan, const planned_object *object,
                                 wc3loco_deck_def *def)
{
    wc3loco_map *map = plan->map;
    const object_type type = type_of(map, object);
    stored_model model;
    TRY(wc3loco__get_model(&builder->models, &map->sources, &type, object->record.variation, &model, plan->error));
    if (model.is_damaged)
        wc3loco__count_shortfall(&map->report, UNREAD_MODEL, wc3loco__type_text(&type, FIELD_MODEL));
    if (model.surface.count == 0)
        return WC3LOCO_OK;
    if (builder->work_done <= MAX_MODEL_WORK) {
        const placed_mesh placed = wc3loco__place_mesh(&model.surface, &object->record);
        if (!object->texture.cells)
            span_model(map->terrain, &placed, def);
        TRY(sample_model(builder, &map->allocator, &placed, def));
    }
    if (builder->work_done > MAX_MODEL_WORK)
        wc3loco__count_type(&map->report, MODEL_PAST_LIMIT, type.id);
    map->report.totals.modelled_decks += def->profile.heights != NULL;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__add_walkable(deck_builder *builder, const object_plan *plan, size_t index,
                                     wc3loco_deck_id *deck)
{
    wc3loco_map *map = plan->map;
    const planned_object *object = &plan->items[index];
    const object_type type = type_of(map, object);
    wc3loco_deck_def def = wc3loco_default_deck_def();
    def.position = object->record.position;
    def.texture = texture_view(&object->texture);
    def.quarter_turns = wc3loco_quarter_turns(object->record.facing);
    def.elevator = type.base == type_id_at("DTrx") || type.base == type_id_at("DTrf");
    def.occluder_height = wc3loco__type_length(&type, FIELD_OCCLUDER_HEIGHT);
    def.enabled = starts_alive(object);
    def.user_data = index;
    /* An elevator's bones move its triangles. */
    if (!def.elevator)
        TRY(take_model(builder, plan, object, &def));
    if (!object->texture.cells && !def.profile.heights)
        return WC3LOCO_OK;
    float heights[PROFILE_HEIGHTS];
    if (!def.elevator && !def.profile.heights)
        def.profile =
            wc3loco__estimate_profile(map->terrain, &def, cells_under(map, &object->record, &object->texture), heights);
    return wc3loco_add_deck(map->world, &def, deck);
}

void wc3loco__release_deck_builder(deck_builder *builder, const wc3loco_allocator *allocator)
{
    wc3loco__release_models(&builder->models, allocator);
    wc3loco__release(allocator, builder->samples);
}
