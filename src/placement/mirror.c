#include "placement/mirror.h"

#include "base/angles.h"

/* A cast along an axis often aims at a cell's border, where the last bit of a sine would choose the cell. */
static float without_rounding_noise(float length)
{
    return floorf(length * 256 + 0.5f) / 256;
}

static vec2 aim_of(const wc3loco_mirror_def *def, float offset, int32_t slot)
{
    const float clockwise = FULL_TURN * (float)slot / (float)(def->images + 1);
    const vec2 way = wc3loco__direction(wc3loco__wrap_angle(def->facing) + (PI / 2 - clockwise));
    return vec_add(def->position,
                   (vec2){without_rounding_noise(way.x * offset), without_rounding_noise(way.y * offset)});
}

void wc3loco__plan_mirror(const space *room, const wc3loco_terrain *terrain, const wc3loco_rules *rules,
                          const wc3loco_mirror_def *def, wc3loco_mirror *mirror)
{
    const bool bodies_block = blocking_layer(def->body.move_type, rules) != LAYER_NONE;
    const int32_t side = room->fit->side;
    cell_rect promised[WC3LOCO_MAX_IMAGES + 1];
    place_terms home = {.level = cliff_level_at(terrain, def->position), .promised = promised};

    *mirror = (wc3loco_mirror){.count = def->images + 1};
    for (int32_t i = 0; i < mirror->count; i++) {
        wc3loco_mirror_slot *slot = &mirror->bodies[i];
        slot->aim = aim_of(def, rules->mirror_offset, i);
        place_terms abroad = home;
        abroad.level = cliff_level_at(terrain, slot->aim);
        slot->first = wc3loco__first_place(room, terrain, slot->aim, rules->mirror_first_rings, &abroad);
        slot->second = wc3loco__first_place(room, terrain, slot->first.position, rules->mirror_second_rings, &home);
        slot->result = slot->second.found
                           ? slot->second
                           : wc3loco__first_place(room, terrain, def->position, rules->relocation_rings, &home);
        if (slot->result.found && bodies_block)
            promised[home.promised_count++] =
                centres_touching(body_cells(cell_of(&terrain->map, slot->result.position), side), side);
    }
}
