#include "formats/script_natives.h"

#include "base/angles.h"
#include "formats/script_tokens.h"

enum { PASSIVE_AFTER_HOSTILE = 3, FULL_LIFE = 100 };

typedef struct native_call {
    script_natives *game;
    span name;
    const script_value *arguments;
} native_call;

static bool take_length(script_value value, float *length)
{
    const bool known = value.kind == SCRIPT_NUMBER && fabs(value.number) <= (double)WC3LOCO_MAX_LENGTH;
    *length = known ? (float)value.number : *length;
    return known;
}

static bool take_point(const script_value *values, vec2 *point)
{
    return take_length(values[0], &point->x) && take_length(values[1], &point->y);
}

static bool take_integer(script_value value, uint32_t *integer)
{
    const bool known = value.kind == SCRIPT_NUMBER && value.number >= 0 && value.number <= UINT32_MAX;
    *integer = known ? (uint32_t)value.number : *integer;
    return known;
}

static bool is_name(script_value value, const char *name)
{
    return value.kind == SCRIPT_NAME && span_equals(value.text, name);
}

static script_value number_value(double number)
{
    return (script_value){.kind = SCRIPT_NUMBER, .number = number};
}

/* Scripts have a type's first letter in the highest byte. */
static script_value four_letters(const native_call *call)
{
    const script_value text = call->arguments[0];
    if (text.kind != SCRIPT_TEXT || text.text.length != TYPE_ID_LENGTH)
        return (script_value){0};
    return number_value(__builtin_bswap32(type_id_at(text.text.text)));
}

static script_value player(const native_call *call)
{
    uint32_t number = call->game->first_neutral_player;
    if (is_name(call->arguments[0], "PLAYER_NEUTRAL_PASSIVE"))
        number += PASSIVE_AFTER_HOSTILE;
    else if (!is_name(call->arguments[0], "PLAYER_NEUTRAL_AGGRESSIVE") && !take_integer(call->arguments[0], &number))
        return (script_value){0};
    return (script_value){.kind = SCRIPT_PLAYER, .number = number};
}

static script_value rect(const native_call *call)
{
    wc3loco_rect area = {0};
    if (!take_point(call->arguments, &area.min) || !take_point(call->arguments + 2, &area.max))
        return (script_value){0};
    return (script_value){.kind = SCRIPT_RECT, .centre = rect_middle(area)};
}

static script_value rect_centre(const native_call *call)
{
    const script_value area = call->arguments[0];
    if (area.kind != SCRIPT_RECT)
        return (script_value){0};
    return number_value((double)(call->name.text[call->name.length - 1] == 'X' ? area.centre.x : area.centre.y));
}

static script_value create(const native_call *call, script_object object, script_value type, const script_value *place,
                           script_value facing)
{
    placed_record *record = &object.record;
    vec2 point = {0};
    if (!take_integer(type, &record->type) || !take_point(place, &point) || !take_length(facing, &record->facing))
        return (script_value){0};
    record->type = __builtin_bswap32(record->type);
    record->position.x = point.x;
    record->position.y = point.y;
    record->facing *= PI / 180;
    call->game->creation = object;
    return (script_value){.kind = SCRIPT_CREATION};
}

/* What an unknown player owns goes to the passive one. */
static script_object unit_of(const native_call *call)
{
    const script_value owner = call->arguments[0];
    const uint32_t passive = call->game->first_neutral_player + PASSIVE_AFTER_HOSTILE;
    return (script_object){.record.owner = owner.kind == SCRIPT_PLAYER ? (uint32_t)owner.number : passive};
}

static script_value create_unit(const native_call *call)
{
    return create(call, unit_of(call), call->arguments[1], call->arguments + 2, call->arguments[4]);
}

static script_value create_haunted_mine(const native_call *call)
{
    const script_value type = number_value(__builtin_bswap32(type_id_at("ugol")));
    return create(call, unit_of(call), type, call->arguments + 1, call->arguments[3]);
}

static bool take_prefix(span *name, const char *prefix)
{
    const size_t length = strlen(prefix);
    const bool found = name->length >= length && memcmp(name->text, prefix, length) == 0;
    *name = span_from(*name, found ? length : 0);
    return found;
}

typedef struct destructable_native {
    bool dead, has_z, has_tilt;
} destructable_native;

/* The game has one for each choice of [Blz]Create[Dead]Destructable[Z][WithSkin][PitchRoll][Color]. */
static bool names_a_destructable(span name, destructable_native *form)
{
    (void)take_prefix(&name, "Blz");
    if (!take_prefix(&name, "Create"))
        return false;
    form->dead = take_prefix(&name, "Dead");
    if (!take_prefix(&name, "Destructable"))
        return false;
    form->has_z = take_prefix(&name, "Z");
    for (size_t left = 0; left != name.length;) {
        left = name.length;
        (void)take_prefix(&name, "WithSkin");
        (void)take_prefix(&name, "Color");
        form->has_tilt = take_prefix(&name, "PitchRoll") || form->has_tilt;
    }
    return name.length == 0;
}

static script_value create_destructable(const native_call *call)
{
    destructable_native form = {0};
    (void)names_a_destructable(call->name, &form);
    const script_value *facing = call->arguments + (form.has_z ? 4 : 3);
    const script_value *scale = facing + (form.has_tilt ? 3 : 1);
    script_object object = {.is_destructable = true, .record.life = form.dead ? 0 : FULL_LIFE};
    object.has_z = form.has_z && take_length(call->arguments[3], &object.record.position.z);
    float size = 1;
    (void)take_length(*scale, &size);
    object.record.scale = (wc3loco_vec3){size, size, size};
    (void)take_integer(scale[1], &object.record.variation);
    return create(call, object, call->arguments[0], call->arguments + 1, *facing);
}

static script_object *gate_of(const native_call *call)
{
    const script_value unit = call->arguments[0];
    return unit.kind == SCRIPT_OBJECT ? &call->game->objects->items[unit.index] : NULL;
}

static script_value set_destination(const native_call *call)
{
    script_object *gate = gate_of(call);
    if (gate && !gate->is_destructable)
        gate->is_gate = take_point(call->arguments + 1, &gate->destination);
    return (script_value){0};
}

static script_value activate_gate(const native_call *call)
{
    script_object *gate = gate_of(call);
    if (gate)
        gate->gate_is_active = is_name(call->arguments[1], "true");
    return (script_value){0};
}

typedef script_value native(const native_call *call);

static native *native_named(span name)
{
    static const struct {
        char name[24];
        native *function;
    } NATIVES[] = {{"FourCC", four_letters},
                   {"Player", player},
                   {"Rect", rect},
                   {"GetRectCenterX", rect_centre},
                   {"GetRectCenterY", rect_centre},
                   {"CreateUnit", create_unit},
                   {"BlzCreateUnitWithSkin", create_unit},
                   {"CreateBlightedGoldmine", create_haunted_mine},
                   {"WaygateSetDestination", set_destination},
                   {"WaygateActivate", activate_gate}};
    for (size_t i = 0; i < sizeof NATIVES / sizeof *NATIVES; i++)
        if (name.text[0] == NATIVES[i].name[0] && span_equals(name, NATIVES[i].name))
            return NATIVES[i].function;
    return names_a_destructable(name, &(destructable_native){0}) ? create_destructable : NULL;
}

bool wc3loco__is_native(span name)
{
    return native_named(name) != NULL;
}

script_value wc3loco__call_native(script_natives *game, span name, const script_value arguments[MAX_ARGUMENTS])
{
    native *function = native_named(name);
    return function ? function(&(native_call){game, name, arguments}) : (script_value){0};
}
