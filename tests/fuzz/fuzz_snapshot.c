/* Forged snapshots, with their size and checksum corrected. An input picks a real snapshot and lists changes to it, so
 * the corpus outlives a change of layout. One that loads must give a world that can be played and saved. */
#include "hostile.h"
#include "support/game_match.h"
#include "support/snapshots.h"
#include "world/world.h"

enum {
    SMOOTH_BASES = 6,
    SMALL_BASES = SMOOTH_BASES + 3,
    BASES = SMALL_BASES + 1,
    MOST_EDITS = 16,
    MOST_GROWTH = 255,
    STEPS = 12
};

typedef struct base {
    wc3loco_world *world;
    saved_world saved;
} base;

/* The west of the match, on a small map with a third of the units, so that a load is quick. */
static wc3loco_world *small_match(uint64_t match)
{
    static wc3loco_terrain *terrain;
    const wc3loco_terrain_def def = {.width = 60, .height = 64, .origin = {MATCH_WEST, -1024}};
    wc3loco_world *world = NULL;
    REQUIRE(terrain || wc3loco_create_terrain(&def, &terrain) == WC3LOCO_OK);
    REQUIRE((match < SMOOTH_BASES ? match_create_world : game_match_create_world)(
                terrain, match % 2, (wc3loco_allocator){0}, &world) == WC3LOCO_OK);
    for (uint64_t turn = 60; turn < match_turn_at(20 + 30 * match) + 2; turn++)
        (void)match_take_turn(world, match, turn);
    return world;
}

/* The whole match, at a tick with a pending search and a field. */
static wc3loco_world *busy_match(void)
{
    wc3loco_terrain *terrain = NULL;
    wc3loco_world *world = NULL;
    REQUIRE(match_create_terrain((wc3loco_allocator){0}, &terrain) == WC3LOCO_OK);
    REQUIRE(match_create_world(terrain, false, (wc3loco_allocator){0}, &world) == WC3LOCO_OK);
    const planner *plans = &world->motion.routes.planner;
    while (plans->long_slot == NO_SLOT || plans->fields[0].phase == FIELD_UNUSED)
        REQUIRE(match_play(world, 1, 1) == WC3LOCO_OK && world->tick < 20000);
    return world;
}

static const base *draw_base(script *in)
{
    static base bases[BASES];
    const uint8_t byte = draw(in);
    base *chosen = &bases[byte == UINT8_MAX ? SMALL_BASES : byte % SMALL_BASES];
    if (!chosen->world) {
        chosen->world = byte == UINT8_MAX ? busy_match() : small_match(byte % SMALL_BASES);
        chosen->saved = save_world(chosen->world);
    }
    return chosen;
}

/* A place is counted from either end of a section, and takes in its tag and length. */
static size_t draw_offset(script *in, saved_world original)
{
    static const char TAGS[][5] = {"RULE", "CELL", "OBST", "DECK", "FLYF", "GRUP", "UNIT", "EVNT", "WORK", "GATE"};
    const uint8_t byte = draw(in);
    const saved_world section = snapshot_section(original, TAGS[byte % COUNT(TAGS)]);
    const size_t span = section.size + SECTION_HEADER;
    const size_t low = draw(in);
    const size_t within = (low | (size_t)draw(in) << 8) % span;
    return (size_t)(section.data - original.data) - SECTION_HEADER + (byte < 128 ? within : span - 1 - within);
}

static void edit(script *in, saved_world original, saved_world *forged)
{
    const size_t offset = draw_offset(in, original);
    const uint8_t kind = draw(in);
    if (offset + sizeof(float) > forged->size)
        return;
    uint8_t *at = forged->data + offset;
    if (kind < 100) {
        *at = draw(in);
    } else if (kind < 160) {
        memcpy(at, &(float){draw_float(in, 8)}, sizeof(float));
    } else if (kind < 250) {
        memcpy(at, &(int32_t){draw_int(in, 70)}, sizeof(int32_t));
    } else if (kind < 253) {
        const size_t gap = draw(in);
        memmove(at + gap, at, forged->size - offset);
        forged->size += gap;
    } else {
        forged->size = offset;
    }
}

static void play_on(wc3loco_world *world, uint64_t match)
{
    for (uint64_t turn = match_turn_at(1); turn < match_turn_at(1 + STEPS); turn++)
        REQUIRE(match_take_turn(world, match, turn) == WC3LOCO_OK || !match_turn_is_step(turn));
    (void)hash_of(world);
    free(save_world(world).data);
}

/* A load patches what it finds, and that must never show. */
static void require_same_in_a_new_world(const wc3loco_world *world, saved_world saved, wc3loco_status status)
{
    const wc3loco_world_def def = {.terrain = match_info(world).terrain, .rules = wc3loco_default_rules()};
    wc3loco_world *blank = NULL;
    REQUIRE(wc3loco_create_world(&def, &blank) == WC3LOCO_OK);
    REQUIRE(load_world(blank, saved, NULL) == status);
    REQUIRE(status != WC3LOCO_OK || hash_of(blank) == hash_of(world));
    wc3loco_destroy_world(blank);
}

/* The busy match takes many seconds to reach, which must not count towards an input's time limit. */
int LLVMFuzzerInitialize(const int *count, char **const *arguments)
{
    (void)count;
    (void)arguments;
    static const uint8_t BUSY[] = {UINT8_MAX};
    (void)draw_base(&(script){BUSY, BUSY + 1});
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    script in = {data, size > 0 ? data + size : data};
    const base *from = draw_base(&in);
    saved_world forged = {malloc(from->saved.size + (size_t)MOST_EDITS * MOST_GROWTH), from->saved.size};
    memcpy(forged.data, from->saved.data, forged.size);
    const uint8_t match = draw(&in);
    if (match % 4 == 3)
        disown_snapshot(forged);
    for (int32_t i = 0; i < MOST_EDITS && in.at < in.end; i++)
        edit(&in, from->saved, &forged);
    /* To its exact size, so that a read past the end is caught. */
    const saved_world exact = {memcpy(malloc(forged.size), forged.data, forged.size), forged.size};
    free(forged.data);
    seal_snapshot(exact);

    wc3loco_error error;
    const uint64_t before = hash_of(from->world);
    const wc3loco_status status = load_world(from->world, exact, &error);
    require_same_in_a_new_world(from->world, exact, status);
    if (accepted(status, &error, exact.size))
        play_on(from->world, match);
    else
        REQUIRE(hash_of(from->world) == before);
    free(exact.data);
    return 0;
}
