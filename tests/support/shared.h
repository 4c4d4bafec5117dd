/* Maps and measured tables that belong to others. They lie beside the project, or not at all. */
#ifndef SHARED_H
#define SHARED_H

#include <stdio.h>

#include "wc3loco/wc3loco.h"

/* The full path of a file or folder there, valid for the next seven calls. Skips the test if it is missing. */
__attribute__((format(printf, 1, 2))) const char *shared_path(const char *format, ...);

enum { MAX_COLUMNS = 32, MAX_LINE = 2048 };

typedef struct table_line {
    char text[MAX_LINE];
    const char *fields[MAX_COLUMNS];
} table_line;

/* A measured table, read row by row. */
typedef struct table {
    FILE *file;
    table_line header, row;
    int rows_read;
} table;

/* `name` is such as "footprint". Skips the test if the table is missing. */
void table_open(table *rows, const char *name);

/* After the last row it closes the file, and fails the test if there was none. */
bool table_next(table *rows);
const char *table_text(const table *rows, const char *column);
float table_float(const table *rows, const char *column);
int32_t table_int(const table *rows, const char *column);

/* The row's map: its `width` and `height`, with `flags` on its `blocked` rectangles. */
wc3loco_world *table_world(const table *rows, wc3loco_vec2 origin, wc3loco_cell_flags flags,
                           const wc3loco_rules *rules);

#endif
