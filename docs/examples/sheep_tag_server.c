/* A headless Sheep Tag server. Two worlds on one terrain stand for the server and a client in lockstep: they get the
 * same commands, and compare hashes after every tick. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <wc3loco/wc3loco.h>

enum { ARENA_WIDTH = 48, ARENA_HEIGHT = 18, MAX_TICKS = 2000 };

/* The wall of farms runs north along this line. */
#define WALL_X 768.0f

/* The tag of an order tells the game what to do when that order ends. */
typedef enum errand { BUILD_FARM = 1, HIDE, CHASE } errand;

typedef struct match {
    wc3loco_world *world;
    wc3loco_unit_id sheep, wolf;
    int farms, mirror_jumps;
    bool caught;
    bool prints;
} match;

static void check(wc3loco_status status)
{
    if (status == WC3LOCO_OK)
        return;
    (void)fprintf(stderr, "server: %s\n", wc3loco_status_text(status));
    exit(EXIT_FAILURE);
}

static wc3loco_unit_id add_player(match *game, int32_t owner, float collision_size, float speed, wc3loco_vec2 start)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.owner = owner;
    def.body.collision_size = collision_size;
    def.gait.speed = speed;
    def.position = start;
    wc3loco_unit_id unit;
    check(wc3loco_add_unit(game->world, &def, &unit));
    return unit;
}

static void send(match *game, wc3loco_unit_id unit, wc3loco_order order, errand purpose)
{
    order.tag = purpose;
    check(wc3loco_order_unit(game->world, unit, order));
}

/* Four farms close the arena, but for a gap of two cells at its north edge. A sheep fits there, and a wolf does not. */
static wc3loco_vec2 next_site(const match *game)
{
    return (wc3loco_vec2){WALL_X, 64 + 128 * (float)game->farms};
}

static match start_match(const wc3loco_terrain *terrain, bool prints)
{
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    def.rules.mirror_offset = 128;
    def.rules.order_timeout = 2; /* A wolf that is shut out waits this long for a farm to fall, and then falls short. */
    match game = {.prints = prints};
    check(wc3loco_create_world(&def, &game.world));
    game.sheep = add_player(&game, 0, 16, 380, (wc3loco_vec2){500, 100});
    game.wolf = add_player(&game, 1, 32, 410, (wc3loco_vec2){100, 300});
    send(&game, game.sheep, wc3loco_move_order(next_site(&game)), BUILD_FARM);
    return game;
}

/* The sheep stands on the site, so the farm throws it out. */
static void build_farm(match *game)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = next_site(game);
    def.builder = game->sheep;
    wc3loco_site site;
    check(wc3loco_build(game->world, &def, &site));
    if (game->prints)
        printf("the sheep builds on itself and jumps %" PRId32 " cells\n", site.builder.ring);
    if (++game->farms < 4)
        send(game, game->sheep, wc3loco_move_order(next_site(game)), BUILD_FARM);
    else
        send(game, game->sheep, wc3loco_move_order((wc3loco_vec2){1300, 200}), HIDE);
}

/* Facing north puts slot 1, on the right, past the middle of the wall. A real server would draw the slot at random. */
static void mirror_over_the_wall(match *game)
{
    wc3loco_unit_id bodies[2];
    check(wc3loco_set_unit_facing(game->world, game->wolf, 1.5707964f));
    check(wc3loco_mirror_unit(game->world, game->wolf, 1, 1, bodies, sizeof bodies / sizeof *bodies, NULL));
    game->mirror_jumps++;
    if (game->prints)
        printf("the wolf cannot reach the sheep, and casts Mirror Image\n");
}

static void handle(match *game, const wc3loco_event *event)
{
    const bool arrived = event->kind == WC3LOCO_EVENT_ARRIVED;
    if (event->order_tag == BUILD_FARM && arrived) {
        build_farm(game);
    } else if (event->order_tag == CHASE && arrived) {
        game->caught = true;
    } else if (event->kind != WC3LOCO_EVENT_CANCELLED) {
        if (event->order_tag == CHASE)
            mirror_over_the_wall(game);
        send(game, game->wolf, wc3loco_approach_unit_order(game->sheep, 16), CHASE);
    }
}

/* One tick. The list of events stays as it is while the game gives new orders. */
static uint64_t advance(match *game)
{
    check(wc3loco_step(game->world));
    const wc3loco_events events = wc3loco_get_events(game->world);
    for (size_t i = 0; i < events.count; i++)
        handle(game, &events.items[i]);
    uint64_t hash = 0;
    check(wc3loco_get_hash(game->world, &hash));
    return hash;
}

/* What a player's interface asks on one machine only. It cannot cause a desync. */
static void preview_jump(match *game)
{
    wc3loco_place place;
    const wc3loco_body sheep = {WC3LOCO_MOVE_FOOT, 16};
    check(wc3loco_find_place(game->world, sheep, wc3loco_static_filter(), next_site(game), 31, &place));
}

int main(void)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = ARENA_WIDTH;
    def.height = ARENA_HEIGHT;
    wc3loco_terrain *terrain = NULL;
    check(wc3loco_create_terrain(&def, &terrain));
    match server = start_match(terrain, true);
    match client = start_match(terrain, false);

    int tick = 0;
    bool in_step = true;
    for (; tick < MAX_TICKS && in_step && !server.caught; tick++) {
        preview_jump(&client);
        const uint64_t hash = advance(&server);
        in_step = advance(&client) == hash;
    }
    printf("after %d ticks the sheep is %s, and the client is %s\n", tick, server.caught ? "caught" : "free",
           in_step ? "in step" : "out of step");

    wc3loco_destroy_world(client.world);
    wc3loco_destroy_world(server.world);
    wc3loco_destroy_terrain(terrain);
    return in_step && server.caught && server.farms == 4 && server.mirror_jumps == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
