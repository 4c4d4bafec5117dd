/* The notes that end a load: what is missing, and how to supply it. */
#include "map/foreign.h"
#include "map/stages.h"

static void note_tally(load_report *report, shortfall kind, const char *what, const char *remedy)
{
    const tally counted = report->tallies[kind];
    if (counted.objects == 0)
        return;
    wc3loco__note(report, "%s: %u (such as %s%s%s%s%s). %s", what, (unsigned)counted.objects, counted.examples[0].text,
                  counted.example_count > 1 ? ", " : "", counted.examples[1].text,
                  counted.example_count > 2 ? ", " : "", counted.examples[2].text, remedy);
}

/* Returns whether any was read. One that is missing beside the others would otherwise go unnoticed. */
static bool note_unit_tables(load_report *report, const map_types *types)
{
    uint64_t columns = 0;
    for (size_t kind = UNIT_WEAPONS; kind <= UNIT_DATA; kind++)
        columns |= types->stock[kind]->columns;
    const bool any = columns != 0;
    /* Only Reforged needs profiles. It shows by a table of weapons whose columns went to no other table. */
    const bool is_reforged =
        types->stock[UNIT_WEAPONS]->columns == field_bit(FIELD_BASE) && !(columns & field_bit(FIELD_IMPACT_Z));
    const table_kind last = is_reforged ? UNIT_WEAPONS_FUNC : UNIT_DATA;
    for (table_kind kind = UNIT_WEAPONS; any && kind <= last; kind++)
        if (!table_was_read(types->stock[kind]))
            wc3loco__note(report, "Unit types lack the fields of %s. Add it to the game data.",
                          wc3loco__table_name(kind));
    return any;
}

static void note_unknown_types(load_report *report, const map_types *types, bool is_packed)
{
    const char *const other_edition = "Give the game data of the edition that the map was made for.";
    const char *const unpack = "Unpack the install first.";
    const char *destructables = is_packed ? unpack
                                          : "Give the game's data: an install, or a folder or an MPQ archive with "
                                            "Units\\DestructableData.slk.";
    const char *units = is_packed ? unpack
                                  : "Give the game's data: an install, or a folder or an MPQ archive with "
                                    "Units\\UnitData.slk, UnitBalance.slk, UnitUI.slk and UnitWeapons.slk.";
    const bool knows_items = table_was_read(types->stock[ITEM_DATA]);
    if (note_unit_tables(report, types))
        units = knows_items ? other_edition
                            : "Items are never added, and Units\\ItemData.slk would tell them apart; for others, give "
                              "the game data of the map's edition.";
    note_tally(report, UNKNOWN_DESTRUCTABLE, "Trees, gates and bridges of unknown type, left out",
               table_was_read(types->stock[DESTRUCTABLE_DATA]) ? other_edition : destructables);
    note_tally(report, UNKNOWN_UNIT,
               knows_items ? "Units and buildings of unknown type, left out"
                           : "Units, buildings and items of unknown type, left out",
               units);
}

wc3loco_status wc3loco__write_advice(wc3loco_map *map)
{
    load_report *report = &map->report;
    const source *packed = NULL;
    TRY(wc3loco__find_packed_install(&map->sources, &packed));
    if (packed)
        wc3loco__note(report, "%.259s: " PACKED_INSTALL ".", packed->path);
    note_unknown_types(report, &map->types, packed != NULL);
    note_tally(report, UNNAMED_RANDOM, "Random units and buildings that name no type, left out",
               "The game picks one by its level at each start.");
    note_tally(report, MISSING_TEXTURE, "Objects with a missing pathing texture, left out",
               "Add the TGA files to the map or to the game data.");
    note_tally(report, GATE_WITHOUT_REGION, "Way gates that lead to no known region, left out",
               "Their regions belong in war3map.w3r.");
    note_tally(report, GATE_PAST_LIMIT, "Way gates past the most that a world holds, left out",
               "The game has the same limit.");
    note_tally(report, GUESSED_TEXTURE, "Objects with a guessed pathing texture",
               "For the exact cells, add the game's PathTextures folder to the game data.");
    note_tally(report, UNREAD_MODEL, "Walkables whose model is damaged or too large", "Their surface is an estimate.");
    note_tally(report, MODEL_PAST_LIMIT, "Walkables past the limit on the work that a load spends on models",
               "Their surface is an estimate.");
    return WC3LOCO_OK;
}
