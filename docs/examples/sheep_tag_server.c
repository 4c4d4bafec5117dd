/* A headless Sheep Tag server. Two worlds on one terrain stand for the server and a client in lockstep: they get the
 * same commands, and compare hashes after every tick. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <wc3loco/wc3loco.h>

enum { ARENA_WIDTH = 48, ARENA_HEIGHT = 18, MAX_TICKS = 2000, FARMS = 4, WOLVES = 2 };

/* A farm's break cost is how far a wolf could run in the time that it takes to tear it down. */
#define WOLF_SPEED 410.0f
#define SECONDS_TO_BREAK 1.5f

/* The wall of farms runs north along this line. */
#define WALL_X 768.0f

/* The tag of an order tells the game what to do when that order ends. */
typedef enum errand { BUILD_FARM = 1, HIDE, CHASE, BREAK_IN } errand;

typedef struct wolf {
    wc3loco_unit_id unit;
    wc3loco_obstacle_id farm; /* The one that it goes for. */
    bool is_biting;
} wolf;

typedef struct match {
    wc3loco_world *world;
    wc3loco_unit_id sheep;
    wolf wolves[WOLVES];
    int farms, broken_farms;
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

static wc3loco_unit_id add_player(match *game, int32_t owner, uint64_t index, float collision_size, float speed,
                                  wc3loco_vec2 start)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.owner = owner;
    def.user_data = index;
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
    match game = {.prints = prints};
    check(wc3loco_create_world(&def, &game.world));
    game.sheep = add_player(&game, 0, 0, 16, 380, (wc3loco_vec2){500, 100});
    for (uint64_t i = 0; i < WOLVES; i++)
        game.wolves[i].unit = add_player(&game, 1, i, 32, WOLF_SPEED, (wc3loco_vec2){100, 300});
    send(&game, game.sheep, wc3loco_move_order(next_site(&game)), BUILD_FARM);
    return game;
}

/* The sheep stands on the site, so the farm throws it out. */
static void build_farm(match *game)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = next_site(game);
    def.obstacle.break_cost = WOLF_SPEED * SECONDS_TO_BREAK;
    def.builder = game->sheep;
    wc3loco_site site;
    check(wc3loco_build(game->world, &def, &site));
    if (game->prints)
        printf("the sheep builds on itself and jumps %" PRId32 " cells\n", site.builder.ring);
    if (++game->farms < FARMS)
        send(game, game->sheep, wc3loco_move_order(next_site(game)), BUILD_FARM);
    else
        send(game, game->sheep, wc3loco_move_order((wc3loco_vec2){1300, 200}), HIDE);
}

/* Asks for the cheapest way to the sheep, and goes for its first farm, or for the sheep if it has none. */
static void hunt(match *game, wolf *hunter)
{
    wc3loco_unit_state states[2];
    check(wc3loco_get_units(game->world, (wc3loco_unit_id[]){hunter->unit, game->sheep}, 2, states));
    wc3loco_breach_def def = wc3loco_default_breach_def();
    def.body = states[0].body;
    def.from = states[0].position;
    def.to = states[1].position;
    def.range = 64;
    wc3loco_obstacle_id farms[FARMS];
    wc3loco_breach breach;
    check(wc3loco_find_breach(game->world, &def, farms, FARMS, &breach));
    hunter->is_biting = false;
    if (breach.count > 0) {
        hunter->farm = farms[0];
        send(game, hunter->unit, wc3loco_approach_obstacle_order(hunter->farm, 16), BREAK_IN);
        return;
    }
    wc3loco_order chase = wc3loco_approach_unit_order(game->sheep, 32);
    chase.exact_range = true; /* No bite through a sealed corner. */
    send(game, hunter->unit, chase, CHASE);
}

/* A farm's cost falls with its life, so that a second wolf joins the first rather than start on another. */
static void bite(match *game, wolf *hunter)
{
    wc3loco_obstacle_state farm;
    if (wc3loco_get_obstacle(game->world, hunter->farm, &farm) == WC3LOCO_STALE_ID) {
        hunt(game, hunter);
        return;
    }
    const float left = farm.break_cost - WOLF_SPEED * wc3loco_default_rules().tick;
    check(left > 0 ? wc3loco_set_obstacle_break_cost(game->world, hunter->farm, left)
                   : wc3loco_remove_obstacle(game->world, hunter->farm));
    game->broken_farms += left <= 0;
    if (left <= 0 && game->prints)
        printf("a wolf tears down the farm at %.0f, %.0f\n", (double)farm.position.x, (double)farm.position.y);
}

/* A chaser that the sheep has walled out since would wait for a gap. It need not. */
static void think(match *game, wolf *hunter)
{
    wc3loco_activity activity;
    check(wc3loco_get_unit_activity(game->world, hunter->unit, &activity));
    if (hunter->is_biting)
        bite(game, hunter);
    else if (activity.kind == WC3LOCO_ACTIVITY_SHUT_OUT)
        hunt(game, hunter);
}

static void handle(match *game, const wc3loco_event *event)
{
    const bool arrived = event->kind == WC3LOCO_EVENT_ARRIVED;
    if (event->order_tag == BUILD_FARM && arrived) {
        build_farm(game);
    } else if (event->order_tag == HIDE) {
        for (int i = 0; i < WOLVES; i++)
            hunt(game, &game->wolves[i]);
    } else if (event->order_tag == CHASE && arrived) {
        game->caught = true;
    } else if (event->order_tag == BREAK_IN && arrived) {
        game->wolves[event->user_data].is_biting = true;
    } else if (event->order_tag != BUILD_FARM && event->kind != WC3LOCO_EVENT_CANCELLED) {
        hunt(game, &game->wolves[event->user_data]);
    }
}

/* One tick. The list of events stays as it is while the game gives new orders. */
static uint64_t advance(match *game)
{
    check(wc3loco_step(game->world));
    const wc3loco_events events = wc3loco_get_events(game->world);
    for (size_t i = 0; i < events.count; i++)
        handle(game, &events.items[i]);
    for (int i = 0; i < WOLVES; i++)
        think(game, &game->wolves[i]);
    uint64_t hash = 0;
    check(wc3loco_get_hash(game->world, &hash));
    return hash;
}

/* What a player's interface asks on one machine only. It cannot cause a desync. */
static void preview_jump(match *game)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = next_site(game);
    def.builder = game->sheep;
    wc3loco_site site;
    const wc3loco_status status = wc3loco_preview_build(game->world, &def, &site);
    check(status == WC3LOCO_SITE_REFUSED ? WC3LOCO_OK : status);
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
    return in_step && server.caught && server.farms == FARMS && server.broken_farms > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
