#include "map/report.h"

#include <stdarg.h>
#include <stdio.h>

static void count(load_report *report, shortfall kind, span name)
{
    report->totals.guessed_textures += kind == GUESSED_TEXTURE;
    report->totals.left_out += kind < GUESSED_TEXTURE;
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

/* A name can be as long as its file, and a note shows only the start. */
void wc3loco__count_shortfall(load_report *report, shortfall kind, const char *name)
{
    count(report, kind, (span){name, strnlen(name, sizeof(excerpt))});
}

void wc3loco__count_type(load_report *report, shortfall kind, type_id type)
{
    char letters[TYPE_ID_LENGTH + 1];
    spell_type_id(type, letters);
    count(report, kind, (span){letters, TYPE_ID_LENGTH});
}

void wc3loco__note(load_report *report, const char *format, ...)
{
    if (report->totals.note_count == MAX_NOTES)
        return;
    const size_t index = report->totals.note_count++;
    report->notes[index] = report->texts[index];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(report->texts[index], NOTE_SIZE, format, arguments);
    va_end(arguments);
}

wc3loco_status wc3loco__excuse(load_report *report, wc3loco_status status, wc3loco_error *error, const char *loss)
{
    if (!is_file_fault(status))
        return status;
    char place[32] = "";
    if (error->line > 0)
        (void)snprintf(place, sizeof place, ", line %d", (int)error->line);
    else if (error->offset >= 0)
        (void)snprintf(place, sizeof place, ", byte %d", (int)error->offset);
    const char *slash = strrchr(error->file, '/');
    wc3loco__note(report, "%s%s: %s. %s", slash ? slash + 1 : error->file, place, error->cause, loss);
    *error = (wc3loco_error){0};
    return WC3LOCO_OK;
}
