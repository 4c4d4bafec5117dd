#include "formats/lines.h"

#include <float.h>

#include "base/text.h"

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

span wc3loco__trim(span text)
{
    while (text.length > 0 && is_blank(text.text[0]))
        text = span_from(text, 1);
    while (text.length > 0 && is_blank(text.text[text.length - 1]))
        text.length--;
    return text;
}

span wc3loco__unquote(span text)
{
    text = wc3loco__trim(text);
    const bool quoted = text.length >= 2 && text.text[0] == '"' && text.text[text.length - 1] == '"';
    return quoted ? wc3loco__trim((span){text.text + 1, text.length - 2}) : text;
}

span wc3loco__split(span whole, char mark, span *before)
{
    const char *found = memchr(whole.text, mark, whole.length);
    const size_t length = found ? (size_t)(found - whole.text) : whole.length;
    *before = wc3loco__trim((span){whole.text, length});
    return found ? wc3loco__trim(span_from(whole, length + 1)) : (span){0};
}

bool wc3loco__span_starts_with(span text, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (i == text.length || lower_case(text.text[i]) != lower_case(prefix[i]))
            return false;
    return true;
}

bool wc3loco__span_is(span text, const char *word)
{
    return text.length == strlen(word) && wc3loco__span_starts_with(text, word);
}

static bool take_letter(span *text, char letter)
{
    const bool found = text->length > 0 && lower_case(text->text[0]) == letter;
    *text = span_from(*text, found);
    return found;
}

static double take_sign(span *text)
{
    if (take_letter(text, '-'))
        return -1;
    (void)take_letter(text, '+');
    return 1;
}

/* Appends digits to *value, and returns how many. */
static size_t take_digits(span *text, double *value)
{
    size_t count = 0;
    for (; count < text->length && text->text[count] >= '0' && text->text[count] <= '9'; count++)
        *value = *value * 10 + (text->text[count] - '0');
    *text = span_from(*text, count);
    return count;
}

static double times_power_of_ten(double value, double exponent)
{
    const double size = exponent < 0 ? -exponent : exponent;
    double power = 1;
    for (int32_t i = 0; i < size && i < DBL_MAX_10_EXP; i++)
        power *= 10;
    return exponent < 0 ? value / power : value * power;
}

bool wc3loco__parse_number(span text, float *number)
{
    const double sign = take_sign(&text);
    double digits = 0;
    const size_t whole = take_digits(&text, &digits);
    const size_t decimals = take_letter(&text, '.') ? take_digits(&text, &digits) : 0;
    double exponent = 0;
    if (take_letter(&text, 'e')) {
        const double exponent_sign = take_sign(&text);
        if (take_digits(&text, &exponent) == 0)
            return false;
        exponent *= exponent_sign;
    }
    const double value = times_power_of_ten(digits, exponent - (double)decimals);
    if (whole + decimals == 0 || text.length > 0 || value > (double)FLT_MAX)
        return false;
    *number = (float)(sign * value);
    return true;
}

excerpt wc3loco__excerpt(span text)
{
    excerpt shown = {0};
    for (size_t i = 0; i < text.length && i < sizeof shown.text - 1; i++)
        shown.text[i] = (char)(text.text[i] >= ' ' && text.text[i] <= '~' ? text.text[i] : '?');
    return shown;
}

wc3loco_status wc3loco__begin_lines(wc3loco_bytes bytes, line_reader *lines, wc3loco_error *error)
{
    *lines = (line_reader){.rest = {bytes.data ? (const char *)bytes.data : "", bytes.size}, .error = error};
    TRY(check_file_size(bytes.size, NULL, error));
    /* Some tools end a text file with zeros, or with the end mark of DOS. */
    span *rest = &lines->rest;
    while (rest->length > 0 && (rest->text[rest->length - 1] == '\0' || rest->text[rest->length - 1] == '\x1A'))
        rest->length--;
    const char *zero = memchr(rest->text, 0, rest->length);
    if (zero)
        return wc3loco__fail(error, WC3LOCO_WRONG_FORMAT, (file_place){.offset = zero - rest->text},
                             "the file holds a zero byte, so it is UTF-16 or not text; save it as UTF-8");
    if (wc3loco__span_starts_with(*rest, "\xEF\xBB\xBF"))
        *rest = span_from(*rest, 3);
    return WC3LOCO_OK;
}

bool wc3loco__next_line(line_reader *lines, span *line)
{
    span *rest = &lines->rest;
    if (rest->length == 0)
        return false;
    size_t length = 0;
    while (length < rest->length && rest->text[length] != '\n' && rest->text[length] != '\r')
        length++;
    *line = wc3loco__trim((span){rest->text, length});
    *rest = span_from(*rest, length);
    (void)take_letter(rest, '\r');
    (void)take_letter(rest, '\n');
    lines->line++;
    return true;
}

bool wc3loco__is_blank_file(wc3loco_bytes bytes)
{
    line_reader lines;
    if (wc3loco__begin_lines(bytes, &lines, NULL) != WC3LOCO_OK)
        return false;
    span line = {0};
    while (line.length == 0 && wc3loco__next_line(&lines, &line))
        continue;
    return line.length == 0;
}
