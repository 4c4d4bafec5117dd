#include "map/types.h"

#include "base/text.h"
#include "base/vector.h"

void wc3loco__release_types(map_types *types)
{
    wc3loco__release_table_set(&types->brought);
    wc3loco__release_tables(&types->game);
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        wc3loco__release_type_table(&types->changes[i]);
}

object_type wc3loco__find_type(const map_types *types, type_family family, type_id id)
{
    object_type type = {.types = types, .family = family, .id = id, .base = id};
    const type_table *changes = &types->changes[family];
    if (wc3loco__has_field(changes, id, FIELD_BASE)) {
        type.changes = changes;
        type.base = wc3loco__get_base(changes, id);
    }
    return type;
}

/* The stock table of one kind, if it belongs to the type's family and has that value of its base. */
static const type_table *stock_with(const object_type *type, size_t kind, type_field field)
{
    const type_table *table = type->types->stock[kind];
    return table_family((table_kind)kind) == type->family && wc3loco__has_field(table, type->base, field) ? table
                                                                                                          : NULL;
}

static bool is_changed(const object_type *type, type_field field)
{
    return type->changes && wc3loco__has_field(type->changes, type->id, field);
}

bool wc3loco__type_defines(const object_type *type, uint64_t fields)
{
    for (size_t kind = 0; kind < TABLE_COUNT; kind++) {
        const type_table *table = stock_with(type, kind, FIELD_BASE);
        fields &= table ? ~table->columns : UINT64_MAX;
    }
    for (int32_t field = 0; field < FIELD_NONE; field++)
        if ((fields & field_bit((type_field)field)) && !is_changed(type, (type_field)field))
            return false;
    return true;
}

/* The table that gives a field's value, and the id under which it does; null if none does. A new type copies its stock
 * base, without the map's changes to that. */
static const type_table *find_value(const object_type *type, type_field field, type_id *id)
{
    *id = type->id;
    if (is_changed(type, field))
        return type->changes;
    *id = type->base;
    const type_table *table = NULL;
    for (size_t kind = 0; kind < TABLE_COUNT && !table; kind++)
        table = stock_with(type, kind, field);
    return table;
}

float wc3loco__type_number(const object_type *type, type_field field, float if_blank)
{
    type_id id = 0;
    const type_table *table = find_value(type, field, &id);
    return table ? wc3loco__get_number(table, id, field) : if_blank;
}

float wc3loco__type_length(const object_type *type, type_field field)
{
    return clamp_f32(wc3loco__type_number(type, field, 0), -WC3LOCO_MAX_LENGTH, WC3LOCO_MAX_LENGTH);
}

const char *wc3loco__type_text(const object_type *type, type_field field)
{
    type_id id = 0;
    const type_table *table = find_value(type, field, &id);
    return table ? wc3loco__get_text(table, id, field) : "";
}

const char *wc3loco__type_texture_name(const object_type *type, type_field field)
{
    const char *name = wc3loco__type_text(type, field);
    return name[0] == '\0' || equal_in_any_case(name, "_") || equal_in_any_case(name, "none") ? NULL : name;
}

bool wc3loco__is_known_destructable(const object_type *type)
{
    return stock_with(type, DESTRUCTABLE_DATA, FIELD_BASE) ||
           wc3loco__type_defines(type, field_bit(FIELD_TEXTURE) | field_bit(FIELD_WALKABLE));
}

bool wc3loco__is_item(const map_types *types, type_id id)
{
    return id == type_id_at("iDNR") || wc3loco__has_field(&types->changes[FAMILY_ITEM], id, FIELD_BASE) ||
           wc3loco__has_field(types->stock[ITEM_DATA], id, FIELD_BASE);
}

bool wc3loco__is_known_unit(const object_type *type)
{
    return wc3loco__type_defines(type,
                                 field_bit(FIELD_MOVE_TYPE) | field_bit(FIELD_COLLISION) | field_bit(FIELD_SPEED));
}

/* Whatever has a texture and cannot move blocks as a building does. */
bool wc3loco__is_known_building(const object_type *type)
{
    if (wc3loco__type_number(type, FIELD_IS_BUILDING, 0) != 0)
        return wc3loco__type_defines(type, field_bit(FIELD_TEXTURE));
    return wc3loco__type_texture_name(type, FIELD_TEXTURE) && wc3loco__type_defines(type, field_bit(FIELD_MOVE_TYPE)) &&
           wc3loco_parse_move_type(wc3loco__type_text(type, FIELD_MOVE_TYPE)) == WC3LOCO_MOVE_NONE;
}
