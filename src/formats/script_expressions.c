#include "formats/script_expressions.h"

enum { MAX_NESTING = 16 }; /* Brackets. What lies deeper is unknown. */

/* NOLINTBEGIN(misc-no-recursion): expressions nest, up to MAX_NESTING. */

static script_value read_expression(script_walk *walk, int32_t nesting);

/* Lua can call a function with one text and no brackets. */
static void read_arguments(script_walk *walk, int32_t nesting, script_value arguments[MAX_ARGUMENTS])
{
    if (walk->tokens.kind == TOKEN_TEXT) {
        arguments[0] = (script_value){.kind = SCRIPT_TEXT, .text = walk->tokens.text};
        wc3loco__pass_token(walk);
        return;
    }
    if (nesting >= MAX_NESTING) {
        wc3loco__skip_brackets(walk);
        return;
    }
    size_t count = 0;
    do {
        wc3loco__pass_token(walk);
        const script_value argument = read_expression(walk, nesting + 1);
        if (count < MAX_ARGUMENTS)
            arguments[count++] = argument;
    } while (token_is(&walk->tokens, ","));
    (void)take_token(walk, ")");
}

static script_value call_of(script_value function)
{
    return function.kind == SCRIPT_FUNCTION ? (script_value){.kind = SCRIPT_CALL, .text = function.text}
                                            : (script_value){0};
}

static bool has_no_arguments(token_reader tokens)
{
    const bool opens = tokens.kind == TOKEN_MARK;
    wc3loco__next_token(&tokens);
    return opens && token_is(&tokens, ")");
}

/* `name` is the function as written, or null. A Lua map may give a native another name, or wrap it under its own. */
static script_value read_call(script_walk *walk, int32_t nesting, script_value function, span name)
{
    name = function.kind == SCRIPT_NAME ? function.text : name;
    const bool runs_by_name = name.text && span_equals(name, "ExecuteFunc");
    script_value arguments[MAX_ARGUMENTS] = {0};
    if (runs_by_name || (name.text && wc3loco__is_native(name))) {
        read_arguments(walk, nesting, arguments);
        if (!runs_by_name)
            return wc3loco__call_native(&walk->game, name, arguments);
        const bool is_named = arguments[0].kind == SCRIPT_TEXT;
        return call_of(is_named ? wc3loco__variable_value(walk, arguments[0].text) : (script_value){0});
    }
    const bool is_plain = has_no_arguments(walk->tokens);
    wc3loco__skip_brackets(walk);
    return is_plain ? call_of(function) : (script_value){0};
}

/* A name or an expression in brackets, and the calls, fields and indices behind it. */
static script_value read_chain(script_walk *walk, int32_t nesting, span *name)
{
    const token_reader *tokens = &walk->tokens;
    script_value value = {0};
    *name = wc3loco__take_word(walk);
    if (name->text) {
        value = wc3loco__variable_value(walk, *name);
    } else if (nesting < MAX_NESTING && take_token(walk, "(")) {
        value = read_expression(walk, nesting + 1);
        (void)take_token(walk, ")");
    }
    for (;; *name = (span){0}) {
        if (token_is(tokens, "(") || tokens->kind == TOKEN_TEXT) {
            value = read_call(walk, nesting, value, *name);
            continue;
        }
        if (token_is(tokens, "[") || token_is(tokens, "{"))
            wc3loco__skip_brackets(walk);
        else if (take_token(walk, ".") || take_token(walk, ":"))
            (void)wc3loco__take_word(walk);
        else
            return value;
        value = (script_value){0};
    }
}

static script_value read_operand(script_walk *walk, int32_t nesting)
{
    const token_reader *tokens = &walk->tokens;
    script_value value = {0};
    if (take_token(walk, "function")) {
        if (tokens->lua)
            return wc3loco__skip_function(walk);
        (void)wc3loco__take_word(walk);
        return value;
    }
    if (tokens->kind == TOKEN_TEXT)
        value = (script_value){.kind = SCRIPT_TEXT, .text = tokens->text};
    else if (tokens->kind == TOKEN_NUMBER)
        value.kind = wc3loco__token_number(tokens, &value.number) ? SCRIPT_NUMBER : SCRIPT_UNKNOWN;
    else
        return read_chain(walk, nesting, &(span){0});
    wc3loco__pass_token(walk);
    return value;
}

static bool is_operator(const token_reader *tokens)
{
    return tokens->kind == TOKEN_OPERATOR || token_is(tokens, "and") || token_is(tokens, "or") ||
           token_is(tokens, "not");
}

static script_value read_signed(script_walk *walk, int32_t nesting)
{
    const token_reader *tokens = &walk->tokens;
    if (!is_operator(tokens))
        return read_operand(walk, nesting);
    bool only_signs = true;
    double sign = 1;
    for (; is_operator(tokens); wc3loco__pass_token(walk)) {
        only_signs = only_signs && (token_is(tokens, "-") || token_is(tokens, "+"));
        sign = token_is(tokens, "-") ? -sign : sign;
    }
    const script_value value = read_operand(walk, nesting);
    if (!only_signs || value.kind != SCRIPT_NUMBER)
        return (script_value){0};
    return (script_value){.kind = SCRIPT_NUMBER, .number = sign * value.number};
}

static script_value read_expression(script_walk *walk, int32_t nesting)
{
    script_value value = read_signed(walk, nesting);
    while (is_operator(&walk->tokens)) {
        (void)read_signed(walk, nesting);
        value = (script_value){0};
    }
    return value;
}

/* NOLINTEND(misc-no-recursion) */

script_value wc3loco__read_expression(script_walk *walk)
{
    return read_expression(walk, 0);
}

script_value wc3loco__read_target(script_walk *walk, span *variable)
{
    return read_chain(walk, 0, variable);
}
