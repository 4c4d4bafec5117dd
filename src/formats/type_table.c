#include "formats/type_table.h"

#include "base/memory.h"

typedef struct field_name {
    type_family family;
    type_field field;
    char id[5]; /* In a map's changes. */
    char column[15];
} field_name;

/* Which unit table holds a column differs between the game's editions, so any of them may. */
static const field_name FIELD_NAMES[] = {
    {FAMILY_UNIT, FIELD_BASE, "", "unitID"},
    {FAMILY_UNIT, FIELD_BASE, "", "unitBalanceID"},
    {FAMILY_UNIT, FIELD_BASE, "", "unitUIID"},
    {FAMILY_UNIT, FIELD_BASE, "", "unitWeapID"},
    {FAMILY_UNIT, FIELD_BASE, "", "unitWeaponID"},
    {FAMILY_UNIT, FIELD_MOVE_TYPE, "umvt", "movetp"},
    {FAMILY_UNIT, FIELD_MOVE_HEIGHT, "umvh", "moveHeight"},
    {FAMILY_UNIT, FIELD_MOVE_FLOOR, "umvf", "moveFloor"},
    {FAMILY_UNIT, FIELD_TURN_RATE, "umvr", "turnRate"},
    {FAMILY_UNIT, FIELD_PROP_WINDOW, "uprw", "propWin"},
    {FAMILY_UNIT, FIELD_TEXTURE, "upat", "pathTex"},
    {FAMILY_UNIT, FIELD_COLLISION, "ucol", "collision"},
    {FAMILY_UNIT, FIELD_SPEED, "umvs", "spd"},
    {FAMILY_UNIT, FIELD_MIN_SPEED, "umis", "minSpd"},
    {FAMILY_UNIT, FIELD_MAX_SPEED, "umas", "maxSpd"},
    {FAMILY_UNIT, FIELD_IS_BUILDING, "ubdg", "isbldg"},
    {FAMILY_UNIT, FIELD_PREVENT_PLACE, "upap", "preventPlace"},
    {FAMILY_UNIT, FIELD_REQUIRE_PLACE, "upar", "requirePlace"},
    {FAMILY_UNIT, FIELD_IMPACT_Z, "uimz", "impactZ"},
    {FAMILY_UNIT, FIELD_IMPACT_SWIM_Z, "uisz", "impactSwimZ"},
    {FAMILY_UNIT, FIELD_LAUNCH_X, "ulpx", "launchX"},
    {FAMILY_UNIT, FIELD_LAUNCH_Y, "ulpy", "launchY"},
    {FAMILY_UNIT, FIELD_LAUNCH_Z, "ulpz", "launchZ"},
    {FAMILY_UNIT, FIELD_LAUNCH_SWIM_Z, "ulsz", "launchSwimZ"},
    {FAMILY_UNIT, FIELD_ELEVATION_RADIUS, "uerd", "elevRad"},
    {FAMILY_UNIT, FIELD_MAX_PITCH, "umxp", "maxPitch"},
    {FAMILY_UNIT, FIELD_MAX_ROLL, "umxr", "maxRoll"},
    {FAMILY_UNIT, FIELD_SELECTION_Z, "uslz", "selZ"},
    {FAMILY_UNIT, FIELD_MODEL_SCALE, "usca", "modelScale"},
    {FAMILY_UNIT, FIELD_REPULSE, "urpo", "repulse"},
    {FAMILY_UNIT, FIELD_REPULSE_STRENGTH, "urpp", "repulseParam"},
    {FAMILY_UNIT, FIELD_REPULSE_GROUP, "urpg", "repulseGroup"},
    {FAMILY_UNIT, FIELD_REPULSE_PRIORITY, "urpr", "repulsePrio"},
    {FAMILY_UNIT, FIELD_FORMATION, "ufor", "formation"},
    {FAMILY_DESTRUCTABLE, FIELD_BASE, "", "DestructableID"},
    {FAMILY_DESTRUCTABLE, FIELD_WALKABLE, "bwal", "walkable"},
    {FAMILY_DESTRUCTABLE, FIELD_TEXTURE, "bptx", "pathTex"},
    {FAMILY_DESTRUCTABLE, FIELD_DEATH_TEXTURE, "bptd", "pathTexDeath"},
    {FAMILY_DESTRUCTABLE, FIELD_OCCLUDER_HEIGHT, "boch", "occH"},
    {FAMILY_DESTRUCTABLE, FIELD_CLEARANCE, "bflh", "flyH"},
    {FAMILY_DESTRUCTABLE, FIELD_MODEL, "bfil", "file"},
    {FAMILY_DESTRUCTABLE, FIELD_VARIATIONS, "bvar", "numVar"},
    {FAMILY_DESTRUCTABLE, FIELD_FIXED_FACING, "bfxr", "fixedRot"},
    {FAMILY_ITEM, FIELD_BASE, "", "itemID"},
    {FAMILY_WATER, FIELD_BASE, "", "waterID"},
    {FAMILY_WATER, FIELD_WATER_HEIGHT, "", "height"},
};

enum { FIELD_NAME_COUNT = sizeof FIELD_NAMES / sizeof *FIELD_NAMES };

type_field wc3loco__field_of_column(type_family family, span name)
{
    for (size_t i = 0; i < FIELD_NAME_COUNT; i++)
        if (FIELD_NAMES[i].family == family && wc3loco__span_is(name, FIELD_NAMES[i].column))
            return FIELD_NAMES[i].field;
    return FIELD_NONE;
}

type_field wc3loco__field_of_id(type_family family, type_id id)
{
    for (size_t i = 0; id != 0 && i < FIELD_NAME_COUNT; i++)
        if (FIELD_NAMES[i].family == family && type_id_at(FIELD_NAMES[i].id) == id)
            return FIELD_NAMES[i].field;
    return FIELD_NONE;
}

static uint64_t key_of(type_id type, type_field field)
{
    return (uint64_t)type << 8 | (uint64_t)field;
}

static wc3loco_status set_value(type_table *table, type_id type, type_field field, uint32_t value)
{
    return wc3loco__lookup_set(&table->allocator, &table->values, key_of(type, field), value);
}

wc3loco_status wc3loco__set_base(type_table *table, type_id type, type_id base)
{
    if (!wc3loco__has_field(table, type, FIELD_BASE)) {
        TRY(RESERVE(&table->allocator, table->ids, table->id_capacity, table->id_count + 1));
        table->ids[table->id_count++] = type;
    }
    return set_value(table, type, FIELD_BASE, base);
}

wc3loco_status wc3loco__set_number(type_table *table, type_id type, type_field field, float number)
{
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return set_value(table, type, field, bits);
}

wc3loco_status wc3loco__set_text(type_table *table, type_id type, type_field field, span text)
{
    const size_t start = table->text_size;
    TRY(RESERVE(&table->allocator, table->texts, table->text_capacity, start + text.length + 1));
    memcpy(table->texts + start, text.text, text.length);
    table->text_size += text.length + 1;
    return set_value(table, type, field, (uint32_t)start);
}

static bool means_no_value(span text)
{
    return text.length == 0 || wc3loco__span_is(text, "-") || wc3loco__span_is(text, "_") ||
           wc3loco__span_is(text, "#VALUE!");
}

wc3loco_status wc3loco__set_written(type_table *table, type_id type, type_field field, span text)
{
    if (means_no_value(text))
        return WC3LOCO_OK;
    if (field_is_text(field))
        return wc3loco__set_text(table, type, field, text);
    float number = 0;
    if (wc3loco__span_is(text, "TRUE"))
        number = 1;
    else if (!wc3loco__span_is(text, "FALSE") && !wc3loco__parse_number(text, &number))
        return field_is_art(field) ? WC3LOCO_OK : WC3LOCO_DAMAGED;
    return wc3loco__set_number(table, type, field, number);
}

void wc3loco__release_type_table(type_table *table)
{
    wc3loco__lookup_release(&table->allocator, &table->values);
    wc3loco__release(&table->allocator, table->texts);
    wc3loco__release(&table->allocator, table->ids);
    *table = (type_table){.allocator = table->allocator};
}

bool wc3loco__has_field(const type_table *table, type_id type, type_field field)
{
    return wc3loco__lookup_find(&table->values, key_of(type, field)) != NULL;
}

static uint32_t get_value(const type_table *table, type_id type, type_field field)
{
    return *wc3loco__lookup_find(&table->values, key_of(type, field));
}

type_id wc3loco__get_base(const type_table *table, type_id type)
{
    return get_value(table, type, FIELD_BASE);
}

float wc3loco__get_number(const type_table *table, type_id type, type_field field)
{
    const uint32_t bits = get_value(table, type, field);
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

const char *wc3loco__get_text(const type_table *table, type_id type, type_field field)
{
    return table->texts + get_value(table, type, field);
}
