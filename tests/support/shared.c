#include "support/shared.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/test.h"

const char *shared_path(const char *format, ...)
{
    static char paths[8][1024];
    static size_t calls;
    char *path = paths[calls++ % COUNT(paths)];
    const size_t prefix = (size_t)snprintf(path, sizeof *paths, "%s/", SHARED_DIR);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(path + prefix, sizeof *paths - prefix, format, arguments);
    va_end(arguments);
    if (access(path, R_OK) != 0)
        skip();
    return path;
}

static bool read_line(FILE *file, table_line *line)
{
    *line = (table_line){0};
    if (!fgets(line->text, sizeof line->text, file))
        return false;
    line->text[strcspn(line->text, "\r\n")] = '\0';
    char *at = line->text;
    for (size_t i = 0; at && i < MAX_COLUMNS; i++) {
        const bool quoted = *at == '"';
        line->fields[i] = at + quoted;
        if (quoted) {
            at = strchr(at + 1, '"');
            *at++ = '\0';
        }
        at = strchr(at, ',');
        if (at)
            *at++ = '\0';
    }
    return true;
}

void table_open(table *rows, const char *name)
{
    *rows = (table){.file = fopen(shared_path("retail/%s.csv", name), "r")};
    assert_true(rows->file && read_line(rows->file, &rows->header));
}

bool table_next(table *rows)
{
    if (read_line(rows->file, &rows->row)) {
        rows->rows_read++;
        return true;
    }
    (void)fclose(rows->file);
    assert_true(rows->rows_read > 0);
    return false;
}

const char *table_text(const table *rows, const char *column)
{
    for (size_t i = 0; i < MAX_COLUMNS && rows->header.fields[i]; i++)
        if (strcmp(rows->header.fields[i], column) == 0)
            return rows->row.fields[i];
    fail_msg("no column %s", column);
    return "";
}

float table_float(const table *rows, const char *column)
{
    return strtof(table_text(rows, column), NULL);
}

int32_t table_int(const table *rows, const char *column)
{
    return (int32_t)strtol(table_text(rows, column), NULL, 0);
}

wc3loco_world *table_world(const table *rows, wc3loco_vec2 origin, wc3loco_cell_flags flags, const wc3loco_rules *rules)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = table_int(rows, "width");
    def.height = table_int(rows, "height");
    def.origin = origin;
    wc3loco_world *world = world_from_terrain(&def, rules);
    for (const char *text = table_text(rows, "blocked"); *text;) {
        int32_t ends[4];
        for (size_t i = 0; i < COUNT(ends); i++) {
            char *rest = NULL;
            ends[i] = (int32_t)strtol(text, &rest, 10);
            text = *rest ? rest + 1 : rest;
        }
        forbid_cells(world, ends[0], ends[1], ends[2], ends[3], flags);
    }
    return world;
}
