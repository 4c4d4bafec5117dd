/* The game's tables: row 1 names the columns, and each later row is a type. One reading does for cells in the usual
 * order. Otherwise the file is read three more times: for its columns, its ids and its values. */
#include "formats/slk.h"
#include "formats/type_table.h"

enum { HEADER_ROW = 1 };

typedef struct table_reader {
    type_family family;
    type_table *table;
    uint32_t id_column;
    lookup fields; /* By column. */
    lookup types;  /* By row. */
    bool past_header, out_of_order;
} table_reader;

typedef wc3loco_status (*cell_visitor)(table_reader *reader, const slk_reader *slk);

static wc3loco_status refuse_cell(const slk_reader *slk, const char *fault)
{
    const excerpt shown = wc3loco__excerpt(slk->value);
    return wc3loco__fail(slk->lines.error, WC3LOCO_DAMAGED, line_place(&slk->lines), "\"%s\" in row %u, column %u %s",
                         shown.text, (unsigned)slk->row, (unsigned)slk->column, fault);
}

static wc3loco_status note_column(table_reader *reader, const slk_reader *slk)
{
    const type_field field = slk->row == HEADER_ROW ? wc3loco__field_of_column(reader->family, slk->value) : FIELD_NONE;
    if (field == FIELD_NONE)
        return WC3LOCO_OK;
    const bool repeated = reader->table->columns & field_bit(field);
    reader->table->columns |= field_bit(field);
    if (field == FIELD_BASE) {
        reader->id_column = repeated ? reader->id_column : slk->column;
        return WC3LOCO_OK;
    }
    if (repeated)
        return refuse_cell(slk, "names a second column; rename one of the two");
    return wc3loco__lookup_set(&reader->table->allocator, &reader->fields, slk->column, field);
}

/* A table may have only ids to give, under any name. One with a title above its column names must not pass for that. */
static wc3loco_status refuse_late_column(table_reader *reader, const slk_reader *slk)
{
    if (wc3loco__field_of_column(reader->family, slk->value) == FIELD_NONE)
        return WC3LOCO_OK;
    return wc3loco__fail(slk->lines.error, WC3LOCO_WRONG_FORMAT, line_place(&slk->lines),
                         "the column names are in row %u; put them in row 1", (unsigned)slk->row);
}

static wc3loco_status note_id(table_reader *reader, const slk_reader *slk)
{
    if (slk->row == HEADER_ROW || slk->column != reader->id_column || slk->value.length != TYPE_ID_LENGTH)
        return WC3LOCO_OK;
    const type_id type = type_id_at(slk->value.text);
    reader->out_of_order |= wc3loco__lookup_find(&reader->types, slk->row) != NULL;
    TRY(wc3loco__set_base(reader->table, type, type));
    return wc3loco__lookup_set(&reader->table->allocator, &reader->types, slk->row, type);
}

static wc3loco_status note_value(table_reader *reader, const slk_reader *slk)
{
    const uint32_t *column = wc3loco__lookup_find(&reader->fields, slk->column);
    const uint32_t *type = column ? wc3loco__lookup_find(&reader->types, slk->row) : NULL;
    reader->out_of_order |= column && !type;
    if (!type)
        return WC3LOCO_OK;
    const wc3loco_status status = wc3loco__set_written(reader->table, *type, (type_field)*column, slk->value);
    return status == WC3LOCO_DAMAGED ? refuse_cell(slk, "is not a number; write it like 1234.5") : status;
}

static wc3loco_status note_in_order(table_reader *reader, const slk_reader *slk)
{
    reader->out_of_order |= slk->row == HEADER_ROW && reader->past_header;
    reader->past_header |= slk->row != HEADER_ROW;
    if (reader->out_of_order)
        return WC3LOCO_OK;
    if (slk->row == HEADER_ROW)
        return note_column(reader, slk);
    TRY(note_id(reader, slk));
    return note_value(reader, slk);
}

static void release_reader(table_reader *reader)
{
    wc3loco__lookup_release(&reader->table->allocator, &reader->fields);
    wc3loco__lookup_release(&reader->table->allocator, &reader->types);
}

static wc3loco_status visit_cells(table_reader *reader, slk_reader slk, cell_visitor visit)
{
    while (!slk.ended) {
        TRY(visit(reader, &slk));
        TRY(wc3loco__slk_next(&slk));
    }
    return WC3LOCO_OK;
}

static wc3loco_status read_table(table_reader *reader, wc3loco_bytes bytes, wc3loco_error *error)
{
    slk_reader first;
    TRY(wc3loco__slk_first(bytes, &first, error));
    TRY(visit_cells(reader, first, note_in_order));
    if (reader->out_of_order) {
        release_reader(reader);
        wc3loco__release_type_table(reader->table);
        reader->id_column = 1;
        TRY(visit_cells(reader, first, note_column));
        TRY(visit_cells(reader, first, note_id));
        TRY(visit_cells(reader, first, note_value));
    }
    if (reader->table->columns != 0)
        return WC3LOCO_OK;
    TRY(visit_cells(reader, first, refuse_late_column));
    if (reader->types.count == 0)
        return wc3loco__fail(error, WC3LOCO_WRONG_FORMAT, line_place(&first.lines),
                             "row 1 names no column of this table; put the column names there");
    reader->table->columns = field_bit(FIELD_BASE);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_slk_types(wc3loco_bytes slk, type_family family, type_table *table, wc3loco_error *error)
{
    table_reader reader = {.family = family, .table = table, .id_column = 1};
    const wc3loco_status status = read_table(&reader, slk, error);
    release_reader(&reader);
    return status;
}
