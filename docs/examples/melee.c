/* What a melee game builds on the library: harvesting, attack-move and a transport. The library moves the units and
 * answers questions about them. Gold, life and cargo are the game's own. */
#include <stdio.h>
#include <stdlib.h>

#include <wc3loco/wc3loco.h>

enum { MAP_WIDTH = 96, MAP_HEIGHT = 48, MAX_TICKS = 4000, WORKERS = 3, SOLDIERS = 4, GUARDS = 2 };
enum { US, THEM, MINING_TICKS = 30, GOLD_WANTED = 120, GUARD_LIFE = 90 };

/* A strait runs north between these lines. The guards stand beyond it, off the way to their camp. */
static const wc3loco_rect STRAIT = {{1408, 0}, {1664, 1536}};
static const wc3loco_vec2 BEACH = {1850, 700}, CAMP = {2800, 700};
static const float ACQUISITION_RANGE = 500, ATTACK_RANGE = 60;

/* An order's tag. */
typedef enum errand { TO_MINE = 1, TO_HALL, BOARD, FERRY, MARCH, ATTACK } errand;

/* A unit's user data is its index among these. */
typedef struct entity {
    wc3loco_unit_id unit, victim;
    int life, mining_ticks;
    bool is_soldier, is_marching;
} entity;

typedef struct game {
    wc3loco_world *world;
    wc3loco_obstacle_id hall, mine;
    wc3loco_unit_id zeppelin;
    entity entities[WORKERS + SOLDIERS + GUARDS + 1];
    int entity_count, gold, aboard, kills, in_camp;
} game;

static void check(wc3loco_status status)
{
    if (status == WC3LOCO_OK)
        return;
    (void)fprintf(stderr, "melee: %s\n", wc3loco_status_text(status));
    exit(EXIT_FAILURE);
}

static wc3loco_vec2 position_of(const game *match, wc3loco_unit_id unit)
{
    wc3loco_unit_state state;
    check(wc3loco_get_unit(match->world, unit, &state));
    return state.position;
}

static void send(game *match, wc3loco_unit_id unit, wc3loco_order order, errand purpose)
{
    order.tag = purpose;
    check(wc3loco_order_unit(match->world, unit, order));
}

static entity *add_entity(game *match, int32_t owner, wc3loco_move_type move_type, wc3loco_vec2 position)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.owner = owner;
    def.body.move_type = move_type;
    def.fly_height = move_type == WC3LOCO_MOVE_FLY ? 280 : 0;
    def.position = position;
    def.user_data = (uint64_t)match->entity_count;
    entity *added = &match->entities[match->entity_count++];
    check(wc3loco_add_unit(match->world, &def, &added->unit));
    return added;
}

static wc3loco_obstacle_id add_building(game *match, wc3loco_vec2 position)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = position;
    def.obstacle.texture = wc3loco_solid_texture(8, 8);
    wc3loco_site site;
    check(wc3loco_build(match->world, &def, &site));
    return site.obstacle;
}

/* Harvesting: workers pass through each other, and are hidden while they are in the mine. */
static void start_harvest(game *match)
{
    match->hall = add_building(match, (wc3loco_vec2){256, 256});
    match->mine = add_building(match, (wc3loco_vec2){256, 960});
    for (int i = 0; i < WORKERS; i++) {
        const entity *worker = add_entity(match, US, WC3LOCO_MOVE_FOOT, (wc3loco_vec2){256, 450});
        check(wc3loco_set_unit_ignores_units(match->world, worker->unit, true));
        send(match, worker->unit, wc3loco_approach_obstacle_order(match->mine, 0), TO_MINE);
    }
}

static void mine_gold(game *match, entity *worker)
{
    if (--worker->mining_ticks > 0)
        return;
    check(wc3loco_set_unit_hidden(match->world, worker->unit, false));
    send(match, worker->unit, wc3loco_approach_obstacle_order(match->hall, 0), TO_HALL);
}

/* A transport: its cargo is hidden, and keeps its ids. */
static void board(game *match, const entity *soldier)
{
    check(wc3loco_set_unit_hidden(match->world, soldier->unit, true));
    if (++match->aboard == SOLDIERS)
        send(match, match->zeppelin, wc3loco_move_order(BEACH), FERRY);
}

static void march(game *match, entity *soldier)
{
    soldier->victim = (wc3loco_unit_id){0};
    soldier->is_marching = true;
    send(match, soldier->unit, wc3loco_move_order(CAMP), MARCH);
}

/* Each is shown at the nearest place that the others have left free. */
static void unload(game *match)
{
    for (entity *soldier = match->entities; soldier < match->entities + match->entity_count; soldier++) {
        if (!soldier->is_soldier)
            continue;
        check(wc3loco_set_unit_xy(match->world, soldier->unit, position_of(match, match->zeppelin)));
        check(wc3loco_set_unit_hidden(match->world, soldier->unit, false));
        march(match, soldier);
    }
    printf("the zeppelin sets %d soldiers down beyond the strait\n", match->aboard);
}

static wc3loco_order attack_order(const entity *soldier)
{
    wc3loco_order attack = wc3loco_approach_unit_order(soldier->victim, ATTACK_RANGE);
    attack.face_target = true;
    return attack;
}

/* Attack-move: a marching soldier turns on the nearest enemy. */
static void look_for_enemies(game *match, entity *soldier)
{
    wc3loco_unit_filter enemies = wc3loco_default_unit_filter();
    enemies.owners = 1U << THEM;
    enemies.air = false;
    enemies.by_body = true;
    const wc3loco_area sight = wc3loco_circle_area(position_of(match, soldier->unit), ACQUISITION_RANGE);
    check(wc3loco_find_nearest_unit(match->world, sight, enemies, &soldier->victim));
    if (soldier->victim.generation == 0)
        return;
    soldier->is_marching = false;
    send(match, soldier->unit, attack_order(soldier), ATTACK);
}

/* An approach ends on arrival, or when the way is blocked. So a soldier that stands out of range sets out again. */
static void fight(game *match, entity *soldier)
{
    wc3loco_unit_state victim;
    if (wc3loco_get_unit(match->world, soldier->victim, &victim) == WC3LOCO_STALE_ID) {
        march(match, soldier);
        return;
    }
    bool in_range = false;
    check(wc3loco_test_range(match->world, soldier->unit, attack_order(soldier), &in_range));
    wc3loco_unit_state self;
    check(wc3loco_get_unit(match->world, soldier->unit, &self));
    if (!in_range && !self.has_order)
        send(match, soldier->unit, attack_order(soldier), ATTACK);
    if (!in_range || --match->entities[victim.user_data].life > 0)
        return;
    check(wc3loco_remove_unit(match->world, soldier->victim));
    printf("guard %d falls\n", ++match->kills);
}

static void arrive(game *match, entity *self, errand purpose)
{
    if (purpose == TO_MINE) {
        check(wc3loco_set_unit_hidden(match->world, self->unit, true));
        self->mining_ticks = MINING_TICKS;
    } else if (purpose == TO_HALL) {
        match->gold += 10;
        send(match, self->unit, wc3loco_approach_obstacle_order(match->mine, 0), TO_MINE);
    } else if (purpose == BOARD) {
        board(match, self);
    } else if (purpose == FERRY) {
        unload(match);
    }
}

static void advance(game *match)
{
    check(wc3loco_step(match->world));
    const wc3loco_events events = wc3loco_get_events(match->world);
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i].kind == WC3LOCO_EVENT_ARRIVED)
            arrive(match, &match->entities[events.items[i].user_data], (errand)events.items[i].order_tag);

    wc3loco_crossing crossings[2 * SOLDIERS];
    size_t count = 0;
    check(wc3loco_get_crossings(match->world, crossings, sizeof crossings / sizeof *crossings, &count));
    for (size_t i = 0; i < count; i++)
        match->in_camp += crossings[i].entered ? 1 : -1;

    for (entity *self = match->entities; self < match->entities + match->entity_count; self++) {
        if (self->mining_ticks > 0)
            mine_gold(match, self);
        else if (self->is_marching)
            look_for_enemies(match, self);
        else if (self->victim.generation != 0)
            fight(match, self);
    }
}

static void start_raid(game *match)
{
    const wc3loco_cell_flags water = WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE;
    check(wc3loco_set_terrain_area_flags(match->world, wc3loco_rect_area(STRAIT), water, true));
    wc3loco_sensor_def camp = wc3loco_default_sensor_def();
    camp.area = wc3loco_circle_area(CAMP, 250);
    check(wc3loco_add_sensor(match->world, &camp, &(wc3loco_sensor_id){0}));
    for (int i = 0; i < GUARDS; i++)
        add_entity(match, THEM, WC3LOCO_MOVE_FOOT, (wc3loco_vec2){2400, 1100})->life = GUARD_LIFE;

    match->zeppelin = add_entity(match, US, WC3LOCO_MOVE_FLY, (wc3loco_vec2){1200, 700})->unit;
    for (int i = 0; i < SOLDIERS; i++) {
        entity *soldier = add_entity(match, US, WC3LOCO_MOVE_FOOT, (wc3loco_vec2){700, 700});
        soldier->is_soldier = true;
        send(match, soldier->unit, wc3loco_approach_unit_order(match->zeppelin, 80), BOARD);
    }
}

static bool is_won(const game *match)
{
    return match->gold >= GOLD_WANTED && match->kills == GUARDS && match->in_camp == SOLDIERS;
}

int main(void)
{
    wc3loco_terrain_def land = wc3loco_default_terrain_def();
    land.width = MAP_WIDTH;
    land.height = MAP_HEIGHT;
    wc3loco_terrain *terrain = NULL;
    check(wc3loco_create_terrain(&land, &terrain));
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = terrain;
    game match = {0};
    check(wc3loco_create_world(&def, &match.world));
    start_harvest(&match);
    start_raid(&match);

    int tick = 0;
    for (; tick < MAX_TICKS && !is_won(&match); tick++)
        advance(&match);
    printf("after %d ticks: %d gold, and %d soldiers in the camp\n", tick, match.gold, match.in_camp);

    wc3loco_destroy_world(match.world);
    wc3loco_destroy_terrain(terrain);
    return is_won(&match) ? EXIT_SUCCESS : EXIT_FAILURE;
}
