/* Arguments drawn from a fuzzer's bytes. Most are ordinary, so that a world gets somewhere; the rest are not. */
#ifndef HOSTILE_H
#define HOSTILE_H

#include <float.h>
#include <math.h>

#include "fuzz.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { ORDINARY = 224 }; /* Bytes below this give ordinary values. */

/* After its end it gives zeros. */
typedef struct script {
    const uint8_t *at, *end;
} script;

static inline uint8_t draw(script *in)
{
    return in->at < in->end ? *in->at++ : 0;
}

static inline bool draw_bool(script *in)
{
    return draw(in) % 2;
}

static inline float draw_float(script *in, float step)
{
    static const float ODD[] = {NAN,   INFINITY, -INFINITY,  FLT_MAX,   1048576, -1048576, 1048577,    1048575,
                                -0.0f, 1e-45f,   1e-22f,     -1e-6f,    -1,      -32,      -100,       -5000,
                                5000,  131072,   31.999998f, 2047.999f, 2048,    0.001f,   3.1415927f, 6.2831855f};
    const size_t byte = draw(in);
    if (byte < ORDINARY)
        return (float)byte * step;
    if (byte - ORDINARY < COUNT(ODD))
        return ODD[byte - ORDINARY];
    return (float)byte * step * (float)draw(in) / 251;
}

static inline int32_t draw_int(script *in, int32_t count)
{
    static const int32_t ODD[] = {INT32_MIN, -1, 512, 513, 4096, 4097, 1 << 24, INT32_MAX};
    const uint8_t byte = draw(in);
    return byte < ORDINARY + 24 ? byte % count : ODD[byte % COUNT(ODD)];
}

static inline wc3loco_vec2 draw_point(script *in)
{
    const float x = draw_float(in, 8);
    return (wc3loco_vec2){x, draw_float(in, 8)};
}

static inline wc3loco_rect draw_rect(script *in)
{
    const wc3loco_vec2 min = draw_point(in);
    const wc3loco_vec2 size = draw_point(in);
    return (wc3loco_rect){min, {min.x + size.x / 8, min.y + size.y / 8}};
}

static inline wc3loco_area draw_area(script *in)
{
    const wc3loco_rect rect = draw_rect(in);
    return (wc3loco_area){rect, draw_float(in, 2)};
}

static inline wc3loco_body draw_body(script *in)
{
    const int32_t type = draw_int(in, 12);
    return (wc3loco_body){type > WC3LOCO_MOVE_AMPH && type < 12 ? WC3LOCO_MOVE_FOOT : (wc3loco_move_type)type,
                          draw_float(in, 0.25f)};
}

/* Often the first thing that a slot held; else a later one, a stale one or none. */
static inline wc3loco_unit_id draw_unit(script *in)
{
    const uint8_t byte = draw(in);
    if (byte < ORDINARY)
        return (wc3loco_unit_id){byte % 32U, byte < 192 ? 1 : 3};
    const uint32_t slot = (uint32_t)draw_int(in, 64);
    return (wc3loco_unit_id){slot, (uint32_t)draw_int(in, 8)};
}

static inline wc3loco_obstacle_id draw_obstacle(script *in)
{
    const wc3loco_unit_id id = draw_unit(in);
    return (wc3loco_obstacle_id){id.slot, id.generation};
}

static inline wc3loco_deck_id draw_deck(script *in)
{
    const wc3loco_unit_id id = draw_unit(in);
    return (wc3loco_deck_id){id.slot, id.generation};
}

static inline wc3loco_filter draw_filter(script *in)
{
    const uint8_t bits = draw(in);
    return (wc3loco_filter){!(bits & 1), !(bits & 2), !(bits & 4), bits & 8 ? draw_unit(in) : (wc3loco_unit_id){0}};
}

static inline wc3loco_gait draw_gait(script *in)
{
    wc3loco_gait gait = {0};
    gait.speed = draw_float(in, 4);
    gait.turn_rate = draw_float(in, 0.01f);
    gait.prop_window = draw_float(in, 0.02f);
    gait.min_speed = draw_float(in, 1);
    gait.max_speed = draw_float(in, 4);
    return gait;
}

/* Its cells are the script's next bytes, if it has that many. */
static inline wc3loco_texture draw_texture(script *in)
{
    wc3loco_texture texture = {.fill = draw(in)};
    texture.width = draw_int(in, 12);
    texture.height = draw_int(in, 12);
    if (draw_bool(in) && (int64_t)texture.width * texture.height <= in->end - in->at)
        texture.cells = in->at;
    return texture;
}

static inline wc3loco_obstacle_def draw_obstacle_def(script *in)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.position = draw_point(in);
    const uint8_t bits = draw(in);
    def.break_cost = bits & 2 ? draw_float(in, 4) : 0;
    if (bits & 1) {
        def.texture = draw_texture(in);
        def.quarter_turns = draw_int(in, 4);
        def.enabled = !draw_bool(in);
    }
    return def;
}

static inline wc3loco_unit_def draw_unit_def(script *in)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = draw_point(in);
    def.body = draw_body(in);
    if (!draw_bool(in))
        return def;
    def.facing = draw_float(in, 0.05f);
    def.relocate = draw_bool(in);
    def.gait = draw_gait(in);
    def.fly_height = draw_float(in, 2);
    def.move_floor = draw_float(in, 1);
    def.owner = draw_int(in, 33);
    def.formation_rank = draw_int(in, 17);
    def.repulsion.strength = draw_int(in, 6);
    def.repulsion.priority = draw_int(in, 2);
    def.model.scale = def.model.launch.x = def.model.elevation_radius = def.model.max_pitch = draw_float(in, 1);
    return def;
}

static inline wc3loco_order draw_order(script *in)
{
    wc3loco_order order = wc3loco_move_order(draw_point(in));
    const uint8_t bits = draw(in);
    order.queued = bits & 1;
    order.match_speed = bits & 2;
    order.loose = bits & 2;
    if (bits & 4) {
        order.kind = (wc3loco_order_kind)draw_int(in, 8);
        order.exact_range = bits & 8;
        order.face_target = bits & 16;
        order.area = bits & 32 ? draw_rect(in) : (wc3loco_rect){order.point, order.point};
        order.unit = draw_unit(in);
        order.obstacle = (wc3loco_obstacle_id){order.unit.slot, order.unit.generation};
        order.range = draw_float(in, 1);
        order.facing = order.point.x;
    }
    return order;
}

static inline wc3loco_rules draw_rules(script *in)
{
    const uint8_t bits = draw(in);
    wc3loco_rules rules = bits & 1 ? wc3loco_retail_rules() : wc3loco_default_rules();
    rules.work_budget = WC3LOCO_MIN_WORK_BUDGET;
    rules.flyers_block_flyers ^= bits >> 1 & 1;
    rules.decks_open_cells ^= bits >> 2 & 1;
    rules.clamp_speed ^= bits >> 3 & 1;
    if (bits & 32) {
        rules.mover = WC3LOCO_MOVER_GAME;
        rules.retry_draws = bits;
    }
    if (bits & 16) {
        rules.tick = bits & 32 ? rules.tick : draw_float(in, 0.00125f);
        rules.relocation_rings = rules.mirror_first_rings = draw_int(in, 40);
        rules.mirror_offset = draw_float(in, 2);
        rules.arrival_range = draw_float(in, 1);
        rules.max_speed = draw_float(in, 4);
        rules.order_timeout = draw_float(in, 0.02f);
    }
    return rules;
}

#endif
