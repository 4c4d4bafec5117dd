#include "formats/script_walk.h"

#include "base/hash.h"
#include "base/memory.h"

void wc3loco__pass_token(script_walk *walk)
{
    token_reader *tokens = &walk->tokens;
    const size_t before = tokens->rest.length;
    if (walk->status != WC3LOCO_OK || walk->work_left == 0)
        tokens->rest = span_from(tokens->rest, before);
    wc3loco__next_token(tokens);
    const size_t work = before - tokens->rest.length;
    walk->work_left -= work < walk->work_left ? work : walk->work_left;
}

span wc3loco__take_word(script_walk *walk)
{
    const span word = walk->tokens.text;
    if (walk->tokens.kind != TOKEN_WORD)
        return (span){0};
    wc3loco__pass_token(walk);
    return word;
}

/* A function is never walked inside itself, so where it starts tells its locals from all others. */
static uint64_t key_in(const script_frame *scope, span name)
{
    return XXH64(name.text, name.length, scope->body.length);
}

static script_variable *find_in(const script_walk *walk, const script_frame *scope, span name)
{
    const uint32_t *index = wc3loco__lookup_find(&walk->by_name, key_in(scope, name));
    return index ? &walk->variables[*index] : NULL;
}

static script_variable *find_variable(const script_walk *walk, span name)
{
    const script_frame *scope = &walk->frames[walk->depth];
    script_variable *local = find_in(walk, scope, name);
    return local && local->visit == scope->visit ? local : find_in(walk, walk->frames, name);
}

script_value wc3loco__variable_value(const script_walk *walk, span name)
{
    const script_variable *variable = find_variable(walk, name);
    return variable ? variable->value : (script_value){.kind = SCRIPT_NAME, .text = name};
}

static wc3loco_status declare(script_walk *walk, const script_frame *scope, span name, script_value value)
{
    script_variable *variable = find_in(walk, scope, name);
    if (!variable) {
        TRY(RESERVE(walk->allocator, walk->variables, walk->variable_capacity, walk->variable_count + 1));
        TRY(wc3loco__lookup_set(walk->allocator, &walk->by_name, key_in(scope, name), (uint32_t)walk->variable_count));
        variable = &walk->variables[walk->variable_count++];
    }
    *variable = (script_variable){value, scope->visit};
    return WC3LOCO_OK;
}

void wc3loco__set_variable(script_walk *walk, span name, bool declares_local, script_value value)
{
    if (!name.text || walk->status != WC3LOCO_OK)
        return;
    script_variable *known = declares_local ? NULL : find_variable(walk, name);
    if (known)
        known->value = value;
    else
        walk->status = declare(walk, &walk->frames[declares_local ? walk->depth : 0], name, value);
}

/* A function stays: a Lua map that replaces one in a block wraps it, and calls the old one. */
static void forget(script_walk *walk, span name)
{
    script_variable *variable = find_variable(walk, name);
    if (variable && variable->value.kind != SCRIPT_FUNCTION)
        variable->value = (script_value){0};
}

/* Forgets the words from `names` up to the walk's token. */
static void forget_up_to_here(script_walk *walk, token_reader names)
{
    for (; names.rest.length > walk->tokens.rest.length; wc3loco__next_token(&names))
        if (names.kind == TOKEN_WORD)
            forget(walk, names.text);
}

static bool opens_block(const token_reader *tokens)
{
    if (!tokens->lua)
        return token_is(tokens, "if") || token_is(tokens, "loop");
    return token_is(tokens, "if") || token_is(tokens, "do") || token_is(tokens, "repeat") ||
           token_is(tokens, "function");
}

static bool closes_block(const token_reader *tokens)
{
    return tokens->lua ? token_is(tokens, "end") || token_is(tokens, "until")
                       : token_is(tokens, "endif") || token_is(tokens, "endloop");
}

/* Steps over one word, or over a list such as "a, b", and forgets them if they are being set. */
static void skip_names(script_walk *walk)
{
    const token_reader names = walk->tokens;
    wc3loco__pass_token(walk);
    while (take_token(walk, ",") && walk->tokens.kind == TOKEN_WORD && !opens_block(&walk->tokens))
        wc3loco__pass_token(walk);
    if (token_is(&walk->tokens, "="))
        forget_up_to_here(walk, names);
}

/* A Lua map may wrap its functions in `do`, so one in a block at the top level counts if it is the first of its name.
 */
static void note_wrapped_function(script_walk *walk)
{
    const span name = wc3loco__take_word(walk);
    if (name.text && token_is(&walk->tokens, "(") && !find_variable(walk, name))
        wc3loco__set_variable(walk, name, false, (script_value){.kind = SCRIPT_FUNCTION, .text = walk->tokens.rest});
}

typedef struct skipped_blocks {
    size_t depth;
    size_t function_depth; /* Of the outermost inner function, or 0. */
    bool returns;
} skipped_blocks;

static void skip_opening(script_walk *walk, skipped_blocks *blocks)
{
    const bool is_function = blocks->function_depth == 0 && token_is(&walk->tokens, "function");
    blocks->depth++;
    wc3loco__pass_token(walk);
    if (!is_function)
        return;
    blocks->function_depth = blocks->depth;
    if (walk->depth == 0)
        note_wrapped_function(walk);
}

/* A `return` in an inner function is that function's own. At the top level, such a function sets nothing yet. */
static void skip_word(script_walk *walk, skipped_blocks *blocks)
{
    const bool in_function = blocks->function_depth > 0;
    blocks->returns = blocks->returns || (!in_function && token_is(&walk->tokens, "return"));
    if (in_function && walk->depth == 0)
        wc3loco__pass_token(walk);
    else
        skip_names(walk);
}

static bool skip_to_end(script_walk *walk, skipped_blocks blocks)
{
    const token_reader *tokens = &walk->tokens;
    while (tokens->kind != TOKEN_END && (tokens->lua || !token_is(tokens, "endfunction"))) {
        if (tokens->kind != TOKEN_WORD) {
            wc3loco__pass_token(walk);
        } else if (opens_block(tokens)) {
            skip_opening(walk, &blocks);
        } else if (!closes_block(tokens)) {
            skip_word(walk, &blocks);
        } else if (blocks.depth > 1) {
            blocks.function_depth = blocks.function_depth == blocks.depth ? 0 : blocks.function_depth;
            blocks.depth--;
            wc3loco__pass_token(walk);
        } else {
            break;
        }
    }
    /* What follows an `until` is still to be read, so that word stays. */
    if (closes_block(tokens) && !token_is(tokens, "until"))
        wc3loco__pass_token(walk);
    return blocks.returns;
}

bool wc3loco__skip_block(script_walk *walk)
{
    return skip_to_end(walk, (skipped_blocks){0});
}

script_value wc3loco__skip_function(script_walk *walk)
{
    const script_value function = {.kind = SCRIPT_FUNCTION, .text = walk->tokens.rest};
    (void)skip_to_end(walk, (skipped_blocks){.depth = 1, .function_depth = 1});
    return function;
}

void wc3loco__skip_brackets(script_walk *walk)
{
    const token_reader *tokens = &walk->tokens;
    size_t depth = 0;
    do {
        if (tokens->lua && take_token(walk, "function")) {
            (void)wc3loco__skip_function(walk);
            continue;
        }
        if (tokens->kind == TOKEN_MARK && strchr("([{", tokens->text.text[0]))
            depth++;
        else if (tokens->kind == TOKEN_MARK && strchr(")]}", tokens->text.text[0]))
            depth--;
        wc3loco__pass_token(walk);
    } while (depth > 0 && tokens->kind != TOKEN_END && tokens->kind != TOKEN_LINE_END);
}
