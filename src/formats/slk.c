#include "formats/slk.h"

#include "base/text.h"

enum { MAX_POSITION = 1 << 24 }; /* A float holds every whole number up to here. */

/* Takes the text up to the next ';' off a line. A doubled one is a letter, and so is any inside a quoted value: the
 * game's own tables do not always double it. */
static span take_field(span *line)
{
    *line = wc3loco__trim(*line);
    const bool quoted = wc3loco__span_starts_with(*line, "K\"");
    char last = 0; /* The last letter that is not a space, behind the opening quote. */
    size_t length = quoted ? 2 : 0;
    for (; length < line->length; length++) {
        const char letter = line->text[length];
        if (letter == ';' && length + 1 < line->length && line->text[length + 1] == ';' && last != '"')
            length++;
        else if (letter == ';' && (!quoted || last == '"'))
            break;
        if (quoted && letter != ' ' && letter != '\t')
            last = letter;
    }
    const span field = wc3loco__trim((span){line->text, length});
    *line = span_from(*line, length + (length < line->length));
    return field;
}

static wc3loco_status read_position(const slk_reader *slk, span field, uint32_t *position)
{
    float number = 0;
    if (!wc3loco__parse_number(wc3loco__trim(span_from(field, 1)), &number) || number < 1 || number > MAX_POSITION ||
        number != (float)(uint32_t)number) {
        const excerpt shown = wc3loco__excerpt(field);
        return wc3loco__fail(slk->lines.error, WC3LOCO_DAMAGED, line_place(&slk->lines),
                             "\"%s\" names no column or row", shown.text);
    }
    *position = (uint32_t)number;
    return WC3LOCO_OK;
}

static wc3loco_status read_value(slk_reader *slk, span field)
{
    slk->value = wc3loco__unquote(span_from(field, 1));
    if (field.length > 1 && slk->value.text == field.text + 1 && slk->value.text[0] == '"')
        return wc3loco__fail(slk->lines.error, WC3LOCO_DAMAGED, line_place(&slk->lines), "a text has no closing quote");
    return WC3LOCO_OK;
}

/* Format records move the same cursor as cell records. */
static wc3loco_status read_record(slk_reader *slk, span fields, bool is_cell)
{
    while (fields.length > 0) {
        const span field = take_field(&fields);
        const char name = lower_case((char)(field.length > 0 ? field.text[0] : ' '));
        if (name == 'x' || name == 'y')
            TRY(read_position(slk, field, name == 'x' ? &slk->column : &slk->row));
        else if (name == 'k' && is_cell)
            TRY(read_value(slk, field));
    }
    return WC3LOCO_OK;
}

static span take_record_type(span *line)
{
    const char *end = memchr(line->text, ';', line->length);
    const span type = {line->text, end ? (size_t)(end - line->text) : line->length};
    *line = span_from(*line, type.length + (end != NULL));
    return wc3loco__trim(type);
}

wc3loco_status wc3loco__slk_next(slk_reader *slk)
{
    slk->value = (span){0};
    span line;
    while (wc3loco__next_line(&slk->lines, &line)) {
        const span type = take_record_type(&line);
        const bool is_cell = wc3loco__span_is(type, "C");
        if (is_cell || wc3loco__span_is(type, "F"))
            TRY(read_record(slk, line, is_cell));
        slk->ended = wc3loco__span_is(type, "E");
        if (slk->ended || slk->value.text)
            return WC3LOCO_OK;
    }
    return wc3loco__fail(slk->lines.error, WC3LOCO_TRUNCATED, line_place(&slk->lines),
                         "the file ends without its last record, \"E\"");
}

wc3loco_status wc3loco__slk_first(wc3loco_bytes bytes, slk_reader *slk, wc3loco_error *error)
{
    *slk = (slk_reader){.column = 1, .row = 1};
    TRY(wc3loco__begin_lines(bytes, &slk->lines, error));
    span line = span_of("");
    while (line.length == 0 && wc3loco__next_line(&slk->lines, &line))
        continue;
    if (line.length == 0)
        return wc3loco__fail(error, WC3LOCO_WRONG_FORMAT, NO_FILE_PLACE, "the file is empty; unpack or save it again");
    if (!wc3loco__span_is(take_record_type(&line), "ID"))
        return wc3loco__fail(error, WC3LOCO_WRONG_FORMAT, line_place(&slk->lines),
                             "the file does not start with \"ID;\"; save it as SYLK (.slk)");
    return wc3loco__slk_next(slk);
}

bool wc3loco__slk_is_empty(wc3loco_bytes bytes)
{
    slk_reader slk;
    wc3loco_status status = wc3loco__slk_first(bytes, &slk, NULL);
    while (status == WC3LOCO_OK && !slk.ended && slk.row == 1)
        status = wc3loco__slk_next(&slk);
    return status == WC3LOCO_OK ? slk.ended : status == WC3LOCO_TRUNCATED || wc3loco__is_blank_file(bytes);
}
