/* Plays the seeded match under both rule sets and both movers, with queries between ticks and a restore now and then.
 * For each tick it prints the state hash, and a digest of all that a host could see. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/game_match.h"
#include "support/match_queries.h"

enum { TICKS = 2000, TICKS_BETWEEN_RESTORES = 97 };

/* The snapshot's own bytes go into the digest. */
static bool restore(wc3loco_world *world, uint64_t *digest)
{
    size_t size = 0;
    (void)wc3loco_save_snapshot(world, NULL, 0, &size);
    uint8_t *bytes = malloc(size);
    const bool restored = bytes && wc3loco_save_snapshot(world, bytes, size, &size) == WC3LOCO_OK &&
                          wc3loco_load_snapshot(world, (wc3loco_bytes){bytes, size}, NULL) == WC3LOCO_OK;
    for (size_t i = 0; restored && i < size; i++)
        digest_number(digest, bytes[i]);
    free(bytes);
    return restored;
}

static bool play(wc3loco_world *world, uint64_t match)
{
    const bool is_game = match_info(world).rules.mover == WC3LOCO_MOVER_GAME;
    for (uint64_t tick = 1; tick <= TICKS; tick++) {
        uint64_t hash = 0;
        if ((is_game ? game_match_play_tick(world, match) : match_play(world, match, 1)) != WC3LOCO_OK ||
            wc3loco_get_hash(world, &hash) != WC3LOCO_OK)
            return false;
        uint64_t digest = match_outlook(world);
        const wc3loco_status status = match_preview(world, tick, &digest);
        if (tick % TICKS_BETWEEN_RESTORES == 0 && !restore(world, &digest))
            return false;
        printf("%" PRIu64 " %016" PRIx64 " %016" PRIx64 " %d\n", tick, hash, digest, (int)status);
    }
    return wc3loco_check_world(world, NULL) == WC3LOCO_OK;
}

int main(void)
{
    const wc3loco_allocator heap = {0};
    wc3loco_terrain *terrain = NULL;
    bool played = match_create_terrain(heap, &terrain) == WC3LOCO_OK;
    for (uint64_t variant = 0; played && variant < 4; variant++) {
        wc3loco_world *world = NULL;
        played = (variant < 2 ? match_create_world : game_match_create_world)(terrain, variant % 2, heap, &world) ==
                     WC3LOCO_OK &&
                 play(world, 7 + variant);
        wc3loco_destroy_world(world);
    }
    wc3loco_destroy_terrain(terrain);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
