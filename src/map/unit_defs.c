/* From a unit type's fields to its defs. The editor lets a map store anything, so each value is brought into range. */
#include "base/angles.h"
#include "base/bits.h"
#include "map/types.h"
#include "motion/units/unit.h"

static const float MAX_TYPE_SPEED_LIMIT = 522;
static const float USUAL_PROP_WINDOW = 60; /* Degrees. */

static float size_of(const object_type *type, type_field field, float if_blank)
{
    return clamp_f32(wc3loco__type_number(type, field, if_blank), 0, WC3LOCO_MAX_LENGTH);
}

static int32_t integer_of(const object_type *type, type_field field)
{
    return (int32_t)wc3loco__type_length(type, field);
}

static float radians(float degrees)
{
    return degrees * (PI / 180);
}

/* The game keeps a type's own bound within 1 to 522. Without one, a building that can walk has the map's. */
static float speed_bound(const object_type *type, type_field field, speed_limit for_buildings)
{
    const float own = wc3loco__type_length(type, field);
    if (own != 0)
        return clamp_f32(own, 1, MAX_TYPE_SPEED_LIMIT);
    return wc3loco__type_length(type, FIELD_IS_BUILDING) != 0 ? type->types->limits.values[for_buildings] : 0;
}

static wc3loco_gait gait_of(const object_type *type, wc3loco_gait usual)
{
    return (wc3loco_gait){.speed = size_of(type, FIELD_SPEED, 0),
                          .turn_rate = size_of(type, FIELD_TURN_RATE, usual.turn_rate),
                          .prop_window = radians(size_of(type, FIELD_PROP_WINDOW, USUAL_PROP_WINDOW)),
                          .min_speed = speed_bound(type, FIELD_MIN_SPEED, MIN_BUILDING_SPEED),
                          .max_speed = speed_bound(type, FIELD_MAX_SPEED, MAX_BUILDING_SPEED)};
}

static wc3loco_model model_of(const object_type *type)
{
    return (wc3loco_model){.scale = size_of(type, FIELD_MODEL_SCALE, 1),
                           .launch = {wc3loco__type_length(type, FIELD_LAUNCH_X),
                                      wc3loco__type_length(type, FIELD_LAUNCH_Y),
                                      wc3loco__type_length(type, FIELD_LAUNCH_Z)},
                           .launch_swim_z = wc3loco__type_length(type, FIELD_LAUNCH_SWIM_Z),
                           .impact_z = wc3loco__type_length(type, FIELD_IMPACT_Z),
                           .impact_swim_z = wc3loco__type_length(type, FIELD_IMPACT_SWIM_Z),
                           .elevation_radius = size_of(type, FIELD_ELEVATION_RADIUS, 0),
                           .max_pitch = radians(fabsf(wc3loco__type_length(type, FIELD_MAX_PITCH))),
                           .max_roll = radians(fabsf(wc3loco__type_length(type, FIELD_MAX_ROLL))),
                           .selection_z = wc3loco__type_length(type, FIELD_SELECTION_Z)};
}

/* The tables of Reign of Chaos have no such columns. */
static wc3loco_repulsion repulsion_of(const object_type *type, wc3loco_repulsion usual)
{
    if (!wc3loco__type_defines(type, field_bit(FIELD_REPULSE)))
        return usual;
    return (wc3loco_repulsion){.enabled = wc3loco__type_length(type, FIELD_REPULSE) != 0,
                               .strength =
                                   clamp_i32(integer_of(type, FIELD_REPULSE_STRENGTH), 0, REPULSION_STRENGTHS - 1),
                               .group = integer_of(type, FIELD_REPULSE_GROUP) & (REPULSION_GROUPS - 1),
                               .priority = integer_of(type, FIELD_REPULSE_PRIORITY)};
}

wc3loco_unit_def wc3loco__type_unit_def(const object_type *type)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body.move_type = wc3loco_parse_move_type(wc3loco__type_text(type, FIELD_MOVE_TYPE));
    def.body.collision_size = size_of(type, FIELD_COLLISION, 0);
    def.gait = gait_of(type, def.gait);
    def.fly_height = wc3loco__type_length(type, FIELD_MOVE_HEIGHT);
    def.move_floor = wc3loco__type_length(type, FIELD_MOVE_FLOOR);
    def.formation_rank = clamp_i32(integer_of(type, FIELD_FORMATION), 0, FORMATION_RANKS - 1);
    def.repulsion = repulsion_of(type, def.repulsion);
    def.model = model_of(type);
    return def;
}

/* A list such as "unbuildable,blighted". A word that names no flag of ours is skipped. */
static wc3loco_cell_flags flags_named(const char *list)
{
    static const struct {
        char word[12];
        wc3loco_cell_flags flag;
    } FLAGS[] = {{"unwalkable", WC3LOCO_UNWALKABLE},   {"unflyable", WC3LOCO_UNFLYABLE},
                 {"unbuildable", WC3LOCO_UNBUILDABLE}, {"blighted", WC3LOCO_BLIGHTED},
                 {"unfloat", WC3LOCO_UNSWIMMABLE},     {"unamph", WC3LOCO_UNAMPHIBIOUS}};
    wc3loco_cell_flags flags = 0;
    while (*list) {
        const size_t length = strcspn(list, ",");
        for (size_t i = 0; i < sizeof FLAGS / sizeof *FLAGS; i++)
            if (wc3loco__span_is(wc3loco__trim((span){list, length}), FLAGS[i].word))
                flags |= FLAGS[i].flag;
        list += length + (list[length] != '\0');
    }
    return flags;
}

wc3loco_build_def wc3loco__type_build_def(const object_type *type)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    if (wc3loco__type_defines(type, field_bit(FIELD_PREVENT_PLACE)))
        def.forbidden_by = flags_named(wc3loco__type_text(type, FIELD_PREVENT_PLACE));
    def.required = flags_named(wc3loco__type_text(type, FIELD_REQUIRE_PLACE));
    return def;
}
