/* The sections for the rules and for what lies on the terrain. Obstacles and decks are saved as defs and loaded by
 * adding them, so they pass the same checks as a host's. The hash takes their running sums instead. */
#include "motion/step.h"
#include "world/snapshot.h"

static void code_rule_values(codec *io, wc3loco_rules *rules)
{
    code_size(io, &rules->tick);
    code_bool(io, &rules->boats_stand_on_decks);
    code_bool(io, &rules->deck_profiles_support);
    code_bool(io, &rules->decks_open_cells);
    code_bool(io, &rules->flyers_follow_field);
    code_bool(io, &rules->fly_height_has_rate);
    code_bool(io, &rules->move_floor_applies);
    code_bool(io, &rules->flyers_block_flyers);
    code_i32(io, &rules->relocation_rings, 0, WC3LOCO_MAX_RINGS);
    code_i32(io, &rules->stop_rings, 0, WC3LOCO_MAX_RINGS);
    code_i32(io, &rules->mirror_first_rings, 0, WC3LOCO_MAX_RINGS);
    code_i32(io, &rules->mirror_second_rings, 0, WC3LOCO_MAX_RINGS);
    code_size(io, &rules->mirror_offset);
    CODE_KIND(io, wc3loco_planner, rules->planner, WC3LOCO_PLANNER_RETAIL);
    code_size(io, &rules->arrival_range);
    code_bool(io, &rules->clamp_speed);
    code_size(io, &rules->min_speed);
    code_size(io, &rules->max_speed);
    code_i32(io, &rules->work_budget, WC3LOCO_MIN_WORK_BUDGET, WC3LOCO_MAX_WORK_BUDGET);
    code_size(io, &rules->order_timeout);
}

void wc3loco__code_rules(codec *io, wc3loco_world *world)
{
    code_rule_values(io, &world->rules);
    code_u64(io, &world->tick);
    if (!is_reading(io) || !codec_require(io, wc3loco__valid_rules(&world->rules), "a rule is out of range"))
        return;
    /* Neither module holds any memory yet. The flyers' field is read later, not built. */
    wc3loco_world_def def = {.terrain = world->terrain, .rules = world->rules, .allocator = world->allocator};
    def.rules.flyers_follow_field = false;
    wc3loco__codec_try(io, wc3loco__altitude_init(&world->altitude, &def));
    wc3loco__motion_init(&world->motion, &world->allocator, &world->rules);
    world->motion.now = (moment)world->tick;
}

/* Each cell is led by the flags that are inverted there, and a 0 ends the list. */
static void write_overrides(codec *io, const grid *live)
{
    for (int32_t index = 0; index < live->patch_columns * live->patch_rows; index++) {
        grid_patch *patch = live->patches[index];
        for (int32_t i = 0; patch && i < PATCH_SIDE * PATCH_SIDE; i++) {
            if (!patch->cells[i].toggled)
                continue;
            cell at = {index % live->patch_columns * PATCH_SIDE + i % PATCH_SIDE,
                       index / live->patch_columns * PATCH_SIDE + i / PATCH_SIDE};
            code_u8(io, &patch->cells[i].toggled, ALL_FLAGS);
            code_cell(io, &at, &live->map);
        }
    }
    code_u8(io, &(uint8_t){0}, 0);
}

static void read_overrides(codec *io, grid *live)
{
    for (;;) {
        wc3loco_cell_flags toggled = 0;
        code_u8(io, &toggled, ALL_FLAGS);
        if (!toggled || !codec_require(io, !(toggled & ~ALL_FLAGS), "a flag is unknown"))
            return;
        cell at = {0, 0};
        code_cell(io, &at, &live->map);
        const wc3loco_cell_flags saved = terrain_flags(live->terrain, at);
        wc3loco__codec_try(io, wc3loco__grid_override(live, at, toggled & saved, false));
        wc3loco__codec_try(io, wc3loco__grid_override(live, at, toggled & (uint8_t)~saved, true));
    }
}

void wc3loco__code_overrides(codec *io, wc3loco_world *world)
{
    if (io->mode == CODEC_HASHING)
        code_u64(io, &world->grid.override_hash);
    else if (is_reading(io))
        read_overrides(io, &world->grid);
    else
        write_overrides(io, &world->grid);
}

/* A reader's texture points into the snapshot. */
static void code_obstacle_def(codec *io, wc3loco_obstacle_def *def)
{
    wc3loco_texture *texture = &def->texture;
    bool has_cells = texture->cells != NULL;
    code_vector(io, &def->position, WC3LOCO_MAX_LENGTH);
    code_bool(io, &def->enabled);
    code_u64(io, &def->user_data);
    code_i32(io, &texture->width, 1, WC3LOCO_MAX_TEXTURE_SIDE);
    code_i32(io, &texture->height, 1, WC3LOCO_MAX_TEXTURE_SIDE);
    code_bool(io, &has_cells);
    const size_t size = (size_t)texture->width * (size_t)texture->height;
    if (!has_cells)
        code_u8(io, &texture->fill, UINT8_MAX);
    else if (is_reading(io))
        texture->cells = wc3loco__codec_take(io, size);
    else
        wc3loco__codec_put(io, texture->cells, size);
}

/* The stamp is the turned texture, with more bits that adding it ignores and sets again. */
static wc3loco_obstacle_def def_of_obstacle(const obstacle_record *item)
{
    const stamp *shape = &item->shape;
    return (wc3loco_obstacle_def){
        .position = item->position,
        .texture = {rect_width(shape->cells), rect_height(shape->cells), shape->pixels, shape->fill},
        .enabled = item->enabled,
        .user_data = item->user_data};
}

/* Ids are handed out from the lowest free slot. So a reader fills every slot in turn, the free ones with a stand-in
 * that it removes at the end. This gives the stand-in, and makes the next id that of `slot`. */
static wc3loco_obstacle_def prepare_slot(codec *io, const wc3loco_world *world, pool *ids, const pool *saved,
                                         uint32_t slot)
{
    if (wc3loco__codec_try(io, wc3loco__pool_reserve(ids, &world->allocator, 1, WC3LOCO_MAX_OBSTACLES)))
        ids->generations[slot] = saved->generations[slot] - (pool_in_use(saved, slot) ? 1 : 2);
    const float off_the_map = world->grid.map.origin.x > 0 ? -WC3LOCO_MAX_LENGTH : WC3LOCO_MAX_LENGTH;
    return (wc3loco_obstacle_def){.position = {off_the_map, 0}, .texture = {.width = 1, .height = 1}};
}

static void read_obstacles(codec *io, wc3loco_world *world)
{
    obstacles *all = &world->obstacles;
    pool saved = {0};
    wc3loco__code_pool(io, &saved, &world->allocator, WC3LOCO_MAX_OBSTACLES);
    for (uint32_t slot = 0; slot < saved.used && codec_ok(io); slot++) {
        wc3loco_obstacle_def def = prepare_slot(io, world, &all->ids, &saved, slot);
        if (pool_in_use(&saved, slot))
            code_obstacle_def(io, &def);
        if (codec_ok(io))
            wc3loco__codec_try(io, wc3loco__obstacles_add(all, &world->grid, &def, &(wc3loco_obstacle_id){0}));
    }
    if (codec_ok(io))
        FOR_EACH_SLOT (slot, &saved.free_slots)
            wc3loco__obstacles_remove(all, &world->grid, slot);
    wc3loco__pool_free(&saved, &world->allocator);
}

void wc3loco__code_obstacles(codec *io, wc3loco_world *world)
{
    obstacles *all = &world->obstacles;
    if (io->mode == CODEC_HASHING) {
        code_u64(io, &all->hash);
    } else if (is_reading(io)) {
        read_obstacles(io, world);
    } else {
        wc3loco__code_pool(io, &all->ids, &world->allocator, WC3LOCO_MAX_OBSTACLES);
        for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++) {
            wc3loco_obstacle_def def = def_of_obstacle(&all->items[slot]);
            code_obstacle_def(io, &def);
        }
    }
}

/* A reader allocates the heights. */
static void code_heights(codec *io, height_grid *samples, const wc3loco_allocator *allocator)
{
    bool present = samples->heights != NULL;
    code_bool(io, &present);
    if (!present)
        return;
    code_i32(io, &samples->columns, 1, WC3LOCO_MAX_MAP_SIDE);
    code_i32(io, &samples->rows, 1, WC3LOCO_MAX_MAP_SIDE);
    const size_t count = height_count(samples);
    if (!is_reading(io)) {
        wc3loco__codec_put(io, samples->heights, count * sizeof(float));
        return;
    }
    const uint8_t *bytes = wc3loco__codec_take(io, count * sizeof(float));
    if (!bytes)
        return;
    samples->heights = wc3loco__duplicate(allocator, bytes, count, sizeof(float));
    wc3loco__codec_try(io, samples->heights ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY);
}

typedef struct saved_deck {
    wc3loco_obstacle_def base;
    wc3loco_deck_opening opening;
    deck_record rest; /* Without its derived part. */
} saved_deck;

static void code_deck(codec *io, saved_deck *deck, const wc3loco_allocator *allocator)
{
    code_obstacle_def(io, &deck->base);
    CODE_KIND(io, wc3loco_deck_opening, deck->opening, WC3LOCO_OPENING_NOTHING);
    code_length(io, &deck->rest.z);
    code_length(io, &deck->rest.occluder_height);
    code_bool(io, &deck->rest.elevator);
    code_heights(io, &deck->rest.profile, allocator);
}

/* A choice that opens just the cells that this stamp does. */
static wc3loco_deck_opening opening_of(const stamp *shape)
{
    const int32_t count = shape->pixels ? rect_width(shape->cells) * rect_height(shape->cells) : 1;
    bool opens_any = false;
    bool opens_all = true;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t pixel = shape->pixels ? shape->pixels[i] : shape->fill;
        opens_any = opens_any || (pixel & STAMP_OPENS);
        opens_all = opens_all && (pixel & (STAMP_OPENS | WC3LOCO_UNWALKABLE));
    }
    if (!opens_any)
        return WC3LOCO_OPENING_NOTHING;
    return opens_all ? WC3LOCO_OPENING_ALL : WC3LOCO_OPENING_BETWEEN_RAILS;
}

static wc3loco_status add_saved_deck(wc3loco_world *world, const saved_deck *deck)
{
    const height_grid *profile = &deck->rest.profile;
    const wc3loco_deck_def def = {.position = {deck->base.position.x, deck->base.position.y, deck->rest.z},
                                  .texture = deck->base.texture,
                                  .opening = deck->opening,
                                  .profile = {profile->columns, profile->rows, profile->heights},
                                  .elevator = deck->rest.elevator,
                                  .occluder_height = deck->rest.occluder_height,
                                  .enabled = deck->base.enabled,
                                  .user_data = deck->base.user_data};
    return wc3loco_add_deck(world, &def, &(wc3loco_deck_id){0});
}

static void read_decks(codec *io, wc3loco_world *world)
{
    decks *all = &world->altitude.decks;
    pool saved = {0};
    wc3loco__code_pool(io, &saved, &world->allocator, WC3LOCO_MAX_OBSTACLES);
    for (uint32_t slot = 0; slot < saved.used && codec_ok(io); slot++) {
        saved_deck deck = {.base = prepare_slot(io, world, &all->stamps.ids, &saved, slot)};
        if (pool_in_use(&saved, slot))
            code_deck(io, &deck, &world->allocator);
        if (codec_ok(io))
            wc3loco__codec_try(io, add_saved_deck(world, &deck));
        wc3loco__release(&world->allocator, deck.rest.profile.heights);
    }
    if (codec_ok(io))
        FOR_EACH_SLOT (slot, &saved.free_slots)
            wc3loco__decks_remove(all, &world->grid, slot);
    wc3loco__pool_free(&saved, &world->allocator);
}

void wc3loco__code_decks(codec *io, wc3loco_world *world)
{
    decks *all = &world->altitude.decks;
    if (io->mode == CODEC_HASHING) {
        code_u64(io, &all->stamps.hash);
        code_u64(io, &all->hash);
    } else if (is_reading(io)) {
        read_decks(io, world);
    } else {
        wc3loco__code_pool(io, &all->stamps.ids, &world->allocator, WC3LOCO_MAX_OBSTACLES);
        for (uint32_t slot = 0; seek_in_use(&all->stamps.ids, &slot); slot++) {
            const obstacle_record *laid = &all->stamps.items[slot];
            saved_deck deck = {def_of_obstacle(laid), opening_of(&laid->shape), all->items[slot]};
            code_deck(io, &deck, &world->allocator);
        }
    }
}

void wc3loco__code_flyer_field(codec *io, wc3loco_world *world)
{
    height_grid *samples = &world->altitude.flyer_field;
    code_heights(io, samples, &world->allocator);
    if (!is_reading(io) ||
        !codec_require(io, (samples->heights != NULL) == world->rules.flyers_follow_field, "the rules disagree"))
        return;
    /* The ground, a ramp's lift and a landmark's clearance. */
    for (size_t i = 0; samples->heights && i < height_count(samples); i++)
        codec_require(io, fabsf(samples->heights[i]) <= 3 * WC3LOCO_MAX_LENGTH, "a height is out of range");
}
