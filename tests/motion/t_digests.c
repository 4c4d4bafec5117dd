/* Pinned digests of all that a host sees of its units, on every tick. They judge nothing: they make a change of
 * behaviour show in the diff. After one that is meant, pin the values that the failures print. */
#include "crowd_scenes.h"
#include "support/match_queries.h"

static void assert_digest(uint64_t digest, uint64_t pinned)
{
    if (digest != pinned)
        fail_msg("0x%016llx is now 0x%016llx", (unsigned long long)pinned, (unsigned long long)digest);
}

static uint64_t match_digest(bool retail)
{
    wc3loco_terrain *terrain = NULL;
    uint64_t digest = 0;
    assert_ok(match_create_terrain((wc3loco_allocator){0}, &terrain));
    for (uint64_t match = 1; match <= 2; match++) {
        wc3loco_world *world = NULL;
        assert_ok(match_create_world(terrain, retail, (wc3loco_allocator){0}, &world));
        for (int tick = 0; tick < 3000; tick++) {
            assert_ok(match_play(world, match, 1));
            digest_number(&digest, match_outlook(world));
        }
        wc3loco_destroy_world(world);
    }
    wc3loco_destroy_terrain(terrain);
    return digest;
}

TEST(the_match_plays_as_pinned_under_the_default_rules)
{
    assert_digest(match_digest(false), 0x3a6b6d464f583fd3);
}

TEST(the_match_plays_as_pinned_under_the_retail_rules)
{
    assert_digest(match_digest(true), 0xa41de5ed779c04eb);
}

TEST(the_crowd_scenes_play_as_pinned)
{
    crowd *(*const scenes[])(uint64_t) = {gate, corridor, circle, passage, busy_passage};
    uint64_t digest = 0;
    for (size_t i = 0; i < COUNT(scenes); i++) {
        for (crowd *all = scenes[i](1); all->open_orders > 0 && all->seconds < 90;) {
            crowd_step(all);
            digest_number(&digest, match_outlook(all->world));
        }
    }
    assert_digest(digest, 0xaf87adcd629685b3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_match_plays_as_pinned_under_the_default_rules),
        RUN(the_match_plays_as_pinned_under_the_retail_rules),
        RUN(the_crowd_scenes_play_as_pinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
