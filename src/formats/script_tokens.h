/* The tokens of JASS and Lua, without their comments. Any bytes give some row of tokens. */
#ifndef WC3LOCO_FORMATS_SCRIPT_TOKENS_H
#define WC3LOCO_FORMATS_SCRIPT_TOKENS_H

#include "formats/lines.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_LINE_END, /* JASS only. */
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_TEXT, /* A string, without its quotes. */
    TOKEN_OPERATOR,
    TOKEN_MARK /* A bracket, a comma, '=' and the like. */
} token_kind;

/* Stands on one token. Copy it to read again from there. */
typedef struct token_reader {
    token_kind kind;
    bool lua;
    span text;
    span rest;
} token_reader;

void wc3loco__next_token(token_reader *tokens);

/* The value of a TOKEN_NUMBER: decimal, hexadecimal, or in JASS octal or four letters in single quotes. */
bool wc3loco__token_number(const token_reader *tokens, double *number);

/* Names in scripts heed letter case. */
static inline bool span_equals(span text, const char *word)
{
    return text.length == strlen(word) && memcmp(text.text, word, text.length) == 0;
}

static inline bool token_is(const token_reader *tokens, const char *text)
{
    return tokens->kind != TOKEN_TEXT && span_equals(tokens->text, text);
}

#endif
