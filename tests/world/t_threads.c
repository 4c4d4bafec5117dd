/* Worlds on one terrain share nothing that changes. Run it under ThreadSanitizer too. */
#include <pthread.h>

#include "worlds.h"

enum { THREADS = 8, TICKS = 200 };

typedef struct job {
    uint64_t match, digest;
    const wc3loco_world *source; /* Null for a world of its own. */
    wc3loco_status status;
} job;

/* It asserts nothing, as cmocka belongs to the main thread. */
static void *play(void *argument)
{
    job *own = argument;
    wc3loco_world *world = NULL;
    own->status = own->source ? wc3loco_copy_world(own->source, NULL, &world)
                              : match_create_world(match_terrain, own->match % 2, HEAP, &world);
    for (uint64_t tick = 0; tick < TICKS && own->status == WC3LOCO_OK; tick++) {
        own->status = match_play(world, own->match, 1);
        (void)match_preview(world, tick, &own->digest);
        digest_number(&own->digest, hash_of(world));
        if (tick == TICKS / 2 && own->status == WC3LOCO_OK) {
            const saved_world saved = save_world(world);
            own->status = load_world(world, saved, NULL);
            free(saved.data);
        }
    }
    wc3loco_destroy_world(world);
    return NULL;
}

/* Half of them begin by copying one world, all at once. */
TEST(eight_worlds_on_threads_match_the_same_worlds_run_alone)
{
    wc3loco_world *source = match_after(false, 1, 100);
    pthread_t threads[THREADS];
    job together[THREADS];
    for (uint64_t i = 0; i < THREADS; i++) {
        together[i] = (job){.match = i, .source = i < THREADS / 2 ? source : NULL};
        assert_int_equal(pthread_create(&threads[i], NULL, play, &together[i]), 0);
    }
    for (uint64_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (uint64_t i = 0; i < THREADS; i++) {
        job alone = {.match = i, .source = together[i].source};
        play(&alone);
        assert_ok(together[i].status);
        assert_int_equal(together[i].digest, alone.digest);
        assert_int_not_equal(together[i].digest, together[(i + 1) % THREADS].digest);
    }
    wc3loco_destroy_world(source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(eight_worlds_on_threads_match_the_same_worlds_run_alone)};
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
