/* SLK, the spreadsheet format of the game's tables, cell by cell. */
#ifndef WC3LOCO_FORMATS_SLK_H
#define WC3LOCO_FORMATS_SLK_H

#include "formats/lines.h"

/* Stands on one cell that has a value. Copy it to read the file again from there. */
typedef struct slk_reader {
    line_reader lines;
    uint32_t column, row; /* From 1. */
    span value;           /* Without its quotes. */
    bool ended;
} slk_reader;

/* Both stop on the next cell, or set `ended`. */
wc3loco_status wc3loco__slk_first(wc3loco_bytes bytes, slk_reader *slk, wc3loco_error *error);
wc3loco_status wc3loco__slk_next(slk_reader *slk);

/* Whether the file is blank, or a table that ends, with its last record or not, before any cell below its first row. */
bool wc3loco__slk_is_empty(wc3loco_bytes bytes);

#endif
