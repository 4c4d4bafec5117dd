/* A unit's whole state is saved. A field that a description forgets may change a result only once in a long while, so
 * this does not wait for that: it looks at the bytes of every record that is kept for each unit. */
#include "motion/crowd_scenes.h"
#include "motion/game/game.h"
#include "world/world.h"
#include "worlds.h"

/* Every array by unit slot. A world has only those of its own mover. */
#define RECORDS(X)                                                                                                     \
    X(unit_record, world->motion.units.items)                                                                          \
    X(agenda, world->motion.orders.agendas)                                                                            \
    X(route_plan, world->motion.routes.plans)                                                                          \
    X(party_member, world->motion.places.members)                                                                      \
    X(pilot, world->motion.steering.pilots)                                                                            \
    X(drifter, world->motion.drifters.items)                                                                           \
    X(last_seen, world->motion.units.journal.sightings)                                                                \
    X(traveller, world->motion.game ? world->motion.game->travellers : NULL)                                           \
    X(flight, world->altitude.flights)

typedef struct field_span {
    const char *record;
    size_t offset, size;
} field_span;

#define FIELD(type, member) (#type), offsetof(type, member), sizeof((type *)0)->member

/* The first two are addresses. Each of the rest is written before it is read, in every step or call that reads it. */
// NOLINTBEGIN(bugprone-sizeof-expression): the size of an address is meant.
static const field_span NOT_STATE[] = {
    {FIELD(pilot, walked_at)},          {FIELD(unit_record, fit)},        {FIELD(agenda, queue)},
    {FIELD(unit_record, def.position)}, {FIELD(unit_record, def.facing)}, {FIELD(unit_record, turn_left)},
    {FIELD(unit_record, blocker)},      {FIELD(pilot, was_stopped)},      {FIELD(traveller, asked_speed)},
    {FIELD(traveller, asked_facing)},   {FIELD(traveller, on.held)},
};
// NOLINTEND(bugprone-sizeof-expression)

enum { LARGEST_RECORD = 2048 };

/* For each byte of a record, the bits that have been seen set and those that have been seen clear. */
typedef struct sightings {
    uint8_t ones[LARGEST_RECORD], zeros[LARGEST_RECORD];
} sightings;

typedef struct record_watch {
    const char *name;
    size_t size;
    uint8_t is_field[LARGEST_RECORD]; /* 0 for padding. */
    sightings played, loaded;
} record_watch;

#define WATCH(type, array) {.name = #type, .size = sizeof(type)},
static record_watch watches[] = {RECORDS(WATCH)};

static void note_bytes(sightings *seen, const void *record, size_t size)
{
    const uint8_t *bytes = record;
    for (size_t i = 0; i < size; i++) {
        seen->ones[i] |= bytes[i];
        seen->zeros[i] |= (uint8_t)~bytes[i];
    }
}

static void note_unit(const wc3loco_world *world, uint32_t slot, bool is_loaded)
{
    record_watch *watch = watches;
#define NOTE(type, array)                                                                                              \
    {                                                                                                                  \
        _Static_assert(sizeof(type) <= LARGEST_RECORD, #type);                                                         \
        const type *records = array;                                                                                   \
        if (records)                                                                                                   \
            note_bytes(is_loaded ? &watch->loaded : &watch->played, &records[slot], sizeof(type));                     \
        watch++;                                                                                                       \
    }
    RECORDS(NOTE)
}

/* False with a compiler that cannot tell. */
static bool find_padding(void)
{
#if __has_builtin(__builtin_clear_padding)
    record_watch *watch = watches;
#define FIND(type, array)                                                                                              \
    {                                                                                                                  \
        type full;                                                                                                     \
        memset(&full, UINT8_MAX, sizeof full);                                                                         \
        __builtin_clear_padding(&full);                                                                                \
        memcpy(watch++->is_field, &full, sizeof full);                                                                 \
    }
    RECORDS(FIND)
    return true;
#else
    return false;
#endif
}

static void reload(const wc3loco_world *played, wc3loco_world *loaded)
{
    copy_world(played, loaded);
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(played, &id);) {
        note_unit(played, id.slot, false);
        note_unit(loaded, id.slot, true);
    }
}

TEST(a_crowd_loaded_on_any_tick_takes_the_same_next_step)
{
    crowd *(*const scenes[])(uint64_t seed) = {gate, corridor, circle, busy_passage};
    for (size_t i = 0; i < COUNT(scenes); i++) {
        wc3loco_world *played = scenes[i](1)->world;
        wc3loco_world *loaded = NULL;
        assert_ok(wc3loco_copy_world(played, NULL, &loaded));
        for (int tick = 0; tick < 400; tick++) {
            reload(played, loaded);
            assert_ok(wc3loco_step(played));
            assert_ok(wc3loco_step(loaded));
            assert_alike(played, loaded);
        }
        wc3loco_destroy_world(loaded);
    }
}

TEST(a_match_loaded_on_any_tick_takes_the_same_next_step)
{
    for (int32_t variant = 0; variant < VARIANTS; variant++) {
        wc3loco_world *played = blank_variant(variant);
        wc3loco_world *loaded = blank_variant(0);
        for (int tick = 0; tick < 400; tick++) {
            reload(played, loaded);
            assert_ok(game_match_play_tick(played, (uint64_t)variant));
            assert_ok(game_match_play_tick(loaded, (uint64_t)variant));
            assert_alike(played, loaded);
        }
        wc3loco_destroy_world(played);
        wc3loco_destroy_world(loaded);
    }
}

/* It has varied in play, and no load has ever brought that back. */
static bool is_lost(const record_watch *watch, size_t at)
{
    return watch->is_field[at] && (watch->played.ones[at] & watch->played.zeros[at]) &&
           !(watch->loaded.ones[at] & watch->loaded.zeros[at]);
}

static bool is_excused(const record_watch *watch, size_t at)
{
    for (const field_span *span = NOT_STATE; span < NOT_STATE + COUNT(NOT_STATE); span++)
        if (strcmp(span->record, watch->name) == 0 && at >= span->offset && at < span->offset + span->size)
            return true;
    return false;
}

/* It judges what the two tests above have seen. */
TEST(every_field_that_play_changes_comes_back_from_a_snapshot)
{
    if (!find_padding())
        skip();
    assert_true(is_lost(&watches[0], offsetof(unit_record, def.position.x) + 2));
    int lost = 0;
    for (const record_watch *watch = watches; watch < watches + COUNT(watches); watch++) {
        for (size_t at = 0; at < watch->size; at++) {
            if (!is_lost(watch, at) || is_excused(watch, at))
                continue;
            print_error("byte %zu of %s is never restored: save its field, or list it in NOT_STATE\n", at, watch->name);
            lost++;
        }
    }
    assert_int_equal(lost, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_crowd_loaded_on_any_tick_takes_the_same_next_step),
        RUN(a_match_loaded_on_any_tick_takes_the_same_next_step),
        RUN(every_field_that_play_changes_comes_back_from_a_snapshot),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
