#include "formats/script_tokens.h"

#include "base/text.h"

enum { NO_DIGIT = 36 };

/* 0 past the end. */
static char letter_at(span text, size_t index)
{
    return (char)(index < text.length ? text.text[index] : 0);
}

/* Letters count as the digits from 10 up. */
static int32_t digit_value(char letter)
{
    letter = lower_case(letter);
    if (letter >= '0' && letter <= '9')
        return letter - '0';
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 10 : NO_DIGIT;
}

static size_t end_of_digits(span text, size_t at, int32_t base)
{
    while (digit_value(letter_at(text, at)) < base)
        at++;
    return at;
}

static bool is_line_end(char letter)
{
    return letter == '\n' || letter == '\r';
}

static size_t end_of_equal_signs(span text, size_t at)
{
    while (letter_at(text, at) == '=')
        at++;
    return at;
}

/* The length of Lua's opening "[[" or "[==[", or 0. */
static size_t long_bracket(span text)
{
    if (letter_at(text, 0) != '[')
        return 0;
    const size_t end = end_of_equal_signs(text, 1);
    return letter_at(text, end) == '[' ? end + 1 : 0;
}

/* Where the bracket starts that closes the opening one. */
static size_t closing_bracket(span text, size_t bracket)
{
    for (size_t at = bracket; at < text.length; at++) {
        const size_t end = text.text[at] == ']' ? end_of_equal_signs(text, at + 1) : at;
        if (end == at + bracket - 1 && letter_at(text, end) == ']')
            return at;
    }
    return text.length;
}

static span after(span text, size_t length)
{
    return span_from(text, length < text.length ? length : text.length);
}

static span after_comment(span text, bool lua)
{
    const size_t bracket = lua ? long_bracket(text) : 0;
    if (bracket > 0)
        return after(text, closing_bracket(text, bracket) + bracket);
    size_t length = 0;
    while (length < text.length && !is_line_end(text.text[length]))
        length++;
    return span_from(text, length);
}

/* Bytes outside ASCII count as spaces, and so a byte-order mark does. */
static span after_spaces(span text, bool lua)
{
    const char comment = lua ? '-' : '/';
    while (text.length > 0) {
        const char letter = text.text[0];
        if (letter == comment && letter_at(text, 1) == comment)
            text = after_comment(span_from(text, 2), lua);
        else if ((letter > ' ' && letter <= '~') || (!lua && is_line_end(letter)))
            break;
        else
            text = span_from(text, 1);
    }
    return text;
}

static size_t closing_quote(span text)
{
    size_t at = 1;
    while (at < text.length && text.text[at] != text.text[0])
        at += text.text[at] == '\\' ? 2 : 1;
    return at < text.length ? at : text.length;
}

static size_t hexadecimal_prefix(span text)
{
    if (text.text[0] == '$')
        return 1;
    return wc3loco__span_starts_with(text, "0x") ? 2 : 0;
}

/* An optimiser may put a word right behind a number, as in "1then". */
static size_t end_of_number(span text)
{
    if (hexadecimal_prefix(text) > 0)
        return end_of_digits(text, hexadecimal_prefix(text), 16);
    size_t end = end_of_digits(text, 0, 10);
    if (letter_at(text, end) == '.')
        end = end_of_digits(text, end + 1, 10);
    const char sign = letter_at(text, end + 1);
    const size_t exponent = end + (sign == '-' || sign == '+' ? 2 : 1);
    const bool has_exponent = lower_case(letter_at(text, end)) == 'e' && digit_value(letter_at(text, exponent)) < 10;
    return has_exponent ? end_of_digits(text, exponent, 10) : end;
}

static size_t end_of_word(span text)
{
    size_t end = 0;
    while (letter_at(text, end) == '_' || digit_value(letter_at(text, end)) < NO_DIGIT)
        end++;
    return end;
}

static void take(token_reader *tokens, token_kind kind, size_t length)
{
    tokens->kind = kind;
    tokens->rest = after(tokens->text, length);
    tokens->text.length -= tokens->rest.length;
}

static void take_text(token_reader *tokens, size_t quote_length, size_t end)
{
    take(tokens, TOKEN_TEXT, end + quote_length);
    tokens->text = (span){tokens->text.text + quote_length, end - quote_length};
}

static void take_sign(token_reader *tokens, char first, char second)
{
    if (first == '.' && second == '.' && letter_at(tokens->text, 2) == '.')
        take(tokens, TOKEN_WORD, 3);
    else if ((second == '=' && strchr("<>=~!", first)) || (first == '.' && second == '.'))
        take(tokens, TOKEN_OPERATOR, 2);
    else
        take(tokens, strchr("+-*/%^<>&|~#", first) ? TOKEN_OPERATOR : TOKEN_MARK,
             first == ':' && second == ':' ? 2 : 1);
}

void wc3loco__next_token(token_reader *tokens)
{
    const span text = after_spaces(tokens->rest, tokens->lua);
    const char first = letter_at(text, 0);
    const char second = letter_at(text, 1);
    const size_t bracket = tokens->lua ? long_bracket(text) : 0;
    tokens->text = text;
    if (text.length == 0)
        take(tokens, TOKEN_END, 0);
    else if (digit_value(first) < 10 || first == '$' || (first == '.' && digit_value(second) < 10))
        take(tokens, TOKEN_NUMBER, end_of_number(text));
    else if (digit_value(first) < NO_DIGIT || first == '_')
        take(tokens, TOKEN_WORD, end_of_word(text));
    else if (is_line_end(first))
        take(tokens, TOKEN_LINE_END, 1);
    else if (first == '\'' && !tokens->lua)
        take(tokens, TOKEN_NUMBER, closing_quote(text) + 1);
    else if (first == '\'' || first == '"')
        take_text(tokens, 1, closing_quote(text));
    else if (bracket > 0)
        take_text(tokens, bracket, closing_bracket(text, bracket));
    else
        take_sign(tokens, first, second);
}

static bool read_integer(span digits, int32_t base, double *number)
{
    *number = 0;
    for (size_t i = 0; i < digits.length && *number <= UINT32_MAX; i++)
        *number = *number * base + digit_value(digits.text[i]);
    return digits.length > 0 && *number <= UINT32_MAX;
}

bool wc3loco__token_number(const token_reader *tokens, double *number)
{
    const span text = tokens->text;
    if (text.text[0] == '\'') {
        *number = text.length == TYPE_ID_LENGTH + 2 ? __builtin_bswap32(type_id_at(text.text + 1)) : 0;
        return text.length == TYPE_ID_LENGTH + 2;
    }
    if (hexadecimal_prefix(text) > 0)
        return read_integer(span_from(text, hexadecimal_prefix(text)), 16, number);
    if (end_of_digits(text, 0, 10) == text.length)
        return read_integer(text, text.text[0] == '0' && !tokens->lua ? 8 : 10, number);
    float real = 0;
    const bool read = wc3loco__parse_number(text, &real);
    *number = (double)real;
    return read;
}
