/* The fields that Reforged moved from its tables to text profiles. Each section is a type. */
#include "formats/profile.h"
#include "formats/type_table.h"

/* The classic art's value, under `key:sd`, comes before the plain one. Within each, the first wins. */
static wc3loco_status take_setting(const profile_reader *profile, bool classic_art, type_family family,
                                   type_table *table)
{
    if (!profile->value.text || profile->section.length != TYPE_ID_LENGTH)
        return WC3LOCO_OK;
    span key;
    const span art = wc3loco__split(profile->key, ':', &key);
    if (classic_art ? !art.text || !wc3loco__span_is(art, "sd") : art.text != NULL)
        return WC3LOCO_OK;
    const type_id type = type_id_at(profile->section.text);
    const type_field field = wc3loco__field_of_column(family, key);
    if (field == FIELD_NONE || field == FIELD_BASE || wc3loco__has_field(table, type, field))
        return WC3LOCO_OK;
    table->columns |= field_bit(field);
    const wc3loco_status status = wc3loco__set_written(table, type, field, profile->value);
    if (status == WC3LOCO_DAMAGED)
        return wc3loco__profile_refuse(profile, profile->value, "is not a number; write it like 1234.5");
    return status;
}

static wc3loco_status take_settings(profile_reader profile, bool classic_art, type_family family, type_table *table)
{
    while (!profile.ended) {
        TRY(take_setting(&profile, classic_art, family, table));
        TRY(wc3loco__profile_next(&profile));
    }
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_profile_types(wc3loco_bytes text, type_family family, type_table *table,
                                           wc3loco_error *error)
{
    profile_reader first;
    TRY(wc3loco__profile_first(text, &first, error));
    TRY(take_settings(first, true, family, table));
    return take_settings(first, false, family, table);
}
