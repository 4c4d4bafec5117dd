/* Late joining, prediction and rollback. Each ends with the server's hash, or the program fails. */
#include <stdio.h>
#include <stdlib.h>

#include <wc3loco/wc3loco.h>

enum { JOIN_TICK = 20, ORDER_TICK = 40, DELAY = 6, WINDOW = 8, LAST_TICK = 100 };

static void check(wc3loco_status status)
{
    if (status == WC3LOCO_OK)
        return;
    (void)fprintf(stderr, "%s\n", wc3loco_status_text(status));
    exit(1);
}

/* A buffer that is used again, and grows when it must. */
typedef struct snapshot {
    uint8_t *bytes;
    size_t size, capacity;
} snapshot;

static void save(const wc3loco_world *world, snapshot *into)
{
    wc3loco_status status = wc3loco_save_snapshot(world, into->bytes, into->capacity, &into->size);
    if (status == WC3LOCO_BUFFER_TOO_SMALL) {
        free(into->bytes);
        into->capacity = 2 * into->size;
        into->bytes = malloc(into->capacity);
        status = wc3loco_save_snapshot(world, into->bytes, into->capacity, &into->size);
    }
    check(status);
}

static void load(wc3loco_world *world, const snapshot *from)
{
    check(wc3loco_load_snapshot(world, (wc3loco_bytes){from->bytes, from->size}, NULL));
}

static uint64_t tick_of(const wc3loco_world *world)
{
    wc3loco_world_info info;
    check(wc3loco_get_world_info(world, &info));
    return info.step_count;
}

static uint64_t hash_of(const wc3loco_world *world)
{
    uint64_t hash = 0;
    check(wc3loco_get_hash(world, &hash));
    return hash;
}

/* The inputs of a tick, as far as they are known, and then the step. The only input is one order at ORDER_TICK. */
static void play_tick(wc3loco_world *world, bool knows_order)
{
    wc3loco_unit_id sheep = {0};
    if (knows_order && tick_of(world) == ORDER_TICK && wc3loco_next_unit(world, &sheep))
        check(wc3loco_order_unit(world, sheep, wc3loco_move_order((wc3loco_vec2){1500, 900})));
    check(wc3loco_step(world));
}

static void play_until(wc3loco_world *world, uint64_t tick)
{
    while (tick_of(world) < tick)
        play_tick(world, true);
}

/* Late joining: take the server's snapshot, then the inputs that came after it. */
static uint64_t join_late(wc3loco_world *client, const snapshot *sent)
{
    load(client, sent);
    play_until(client, LAST_TICK);
    return hash_of(client);
}

/* Prediction: the confirmed world takes only the server's inputs. The one on screen starts from it again whenever it
 * moves on, and runs ahead with the player's own. */
static uint64_t predict(wc3loco_world *confirmed, const snapshot *sent)
{
    snapshot latest = {0};
    wc3loco_world *shown = NULL;
    load(confirmed, sent);
    check(wc3loco_copy_world(confirmed, NULL, &shown));
    while (tick_of(shown) < LAST_TICK) {
        play_tick(confirmed, true);
        save(confirmed, &latest);
        load(shown, &latest);
        play_until(shown, tick_of(confirmed) + DELAY);
    }
    const uint64_t hash = hash_of(shown);
    wc3loco_destroy_world(shown);
    free(latest.bytes);
    return hash;
}

/* Rollback: save before each tick's inputs. When one comes late, go back to its tick and play forward again. */
static uint64_t roll_back(wc3loco_world *peer, const snapshot *sent)
{
    snapshot ring[WINDOW] = {{0}};
    bool knows_order = false;
    load(peer, sent);
    while (tick_of(peer) < LAST_TICK) {
        if (!knows_order && tick_of(peer) == ORDER_TICK + DELAY) {
            knows_order = true;
            load(peer, &ring[ORDER_TICK % WINDOW]);
        }
        save(peer, &ring[tick_of(peer) % WINDOW]);
        play_tick(peer, knows_order);
    }
    for (int i = 0; i < WINDOW; i++)
        free(ring[i].bytes);
    return hash_of(peer);
}

int main(void)
{
    wc3loco_terrain_def ground = wc3loco_default_terrain_def();
    ground.width = ground.height = 64;
    wc3loco_terrain *terrain = NULL;
    check(wc3loco_create_terrain(&ground, &terrain));
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    wc3loco_world *server = NULL;
    wc3loco_world *client = NULL;
    check(wc3loco_create_world(&def, &server));
    check(wc3loco_create_world(&def, &client));

    const wc3loco_unit_def sheep = wc3loco_default_unit_def();
    check(wc3loco_add_unit(server, &sheep, &(wc3loco_unit_id){0}));
    snapshot sent = {0};
    play_until(server, JOIN_TICK);
    save(server, &sent);
    play_until(server, LAST_TICK);

    const uint64_t truth = hash_of(server);
    const bool agree =
        join_late(client, &sent) == truth && predict(client, &sent) == truth && roll_back(client, &sent) == truth;
    free(sent.bytes);
    wc3loco_destroy_world(client);
    wc3loco_destroy_world(server);
    wc3loco_destroy_terrain(terrain);
    return agree ? 0 : 1;
}
