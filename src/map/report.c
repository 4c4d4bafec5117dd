#include "map/report.h"

#include <stdio.h>

void wc3loco__count_shortfall(load_report *report, shortfall kind, span name)
{
    report->totals.guessed_textures += kind == GUESSED_TEXTURE;
    report->totals.left_out += kind != GUESSED_TEXTURE;
    tally *counted = &report->tallies[kind];
    counted->objects++;
    if (counted->example_count == MAX_EXAMPLES)
        return;
    const excerpt example = wc3loco__excerpt(name);
    for (size_t i = 0; i < counted->example_count; i++)
        if (strcmp(counted->examples[i].text, example.text) == 0)
            return;
    counted->examples[counted->example_count++] = example;
}

static char *next_note(load_report *report)
{
    const size_t index = report->totals.note_count++;
    report->notes[index] = report->texts[index];
    return report->texts[index];
}

static void note_tally(load_report *report, shortfall kind, const char *what, const char *remedy)
{
    const tally counted = report->tallies[kind];
    if (counted.objects == 0)
        return;
    (void)snprintf(next_note(report), NOTE_SIZE, "%s: %u (such as %s%s%s%s%s). %s", what, (unsigned)counted.objects,
                   counted.examples[0].text, counted.example_count > 1 ? ", " : "", counted.examples[1].text,
                   counted.example_count > 2 ? ", " : "", counted.examples[2].text, remedy);
}

/* Returns whether any was read. One that is missing beside the others would otherwise go unnoticed. */
static bool note_unit_tables(load_report *report, const map_types *types)
{
    bool any = false;
    for (size_t kind = UNIT_WEAPONS; kind <= UNIT_DATA; kind++)
        any = any || table_was_read(types->stock[kind]);
    for (size_t kind = UNIT_WEAPONS; any && kind <= UNIT_DATA; kind++)
        if (!table_was_read(types->stock[kind]))
            (void)snprintf(next_note(report), NOTE_SIZE, "Unit types lack the fields of %s. Add it to the game data.",
                           wc3loco__table_name((table_kind)kind));
    return any;
}

void wc3loco__write_notes(load_report *report, const map_types *types)
{
    report->totals.notes = report->notes;
    const bool has_units = note_unit_tables(report, types);
    note_tally(report, UNKNOWN_DESTRUCTABLE, "Trees, gates and bridges of unknown type, left out",
               table_was_read(types->stock[DESTRUCTABLE_DATA])
                   ? "Give the game data of the edition that the map was made for."
                   : "Give the game's data: a folder or an MPQ archive with Units\\DestructableData.slk.");
    note_tally(report, UNKNOWN_UNIT, "Units, buildings and items of unknown type, left out",
               has_units ? "Items are never added; for others, give the game data of the map's edition."
                         : "Give the game's data: a folder or an MPQ archive with Units\\UnitData.slk, "
                           "UnitBalance.slk, UnitUI.slk and UnitWeapons.slk.");
    note_tally(report, MISSING_TEXTURE, "Objects with a missing pathing texture, left out",
               "Add the TGA files to the map or to the game data.");
    note_tally(report, GUESSED_TEXTURE, "Objects with a guessed pathing texture",
               "For the exact cells, add the game's PathTextures folder to the game data.");
}
