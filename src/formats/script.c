/* The statements of a script. */
#include "formats/script.h"

#include "base/memory.h"
#include "formats/script_expressions.h"

enum { MAX_TARGETS = 16 }; /* Of one Lua assignment. Those behind become unknown. */

static void enter_function(script_walk *walk, span body)
{
    for (size_t i = 1; i <= walk->depth; i++)
        if (walk->frames[i].body.text == body.text)
            return;
    if (walk->depth == MAX_SCRIPT_DEPTH) {
        walk->game.objects->limit = TOO_DEEP;
        return;
    }
    walk->frames[++walk->depth] = (script_frame){.body = body, .visit = ++walk->visits, .caller = walk->tokens};
    walk->tokens.rest = body;
    wc3loco__pass_token(walk);
    /* A plain call leaves a Lua function's parameters empty. */
    while (walk->tokens.lua && (walk->tokens.kind == TOKEN_WORD || take_token(walk, ",")))
        wc3loco__set_variable(walk, wc3loco__take_word(walk), true, (script_value){0});
}

static wc3loco_status add_creation(script_walk *walk)
{
    script_objects *objects = walk->game.objects;
    TRY(RESERVE(walk->allocator, objects->items, objects->capacity, objects->count + 1));
    objects->items[objects->count++] = walk->game.creation;
    return WC3LOCO_OK;
}

/* Carries out a creation, and gives what a variable would then hold. */
static script_value settle(script_walk *walk, script_value value)
{
    script_objects *objects = walk->game.objects;
    if (value.kind != SCRIPT_CREATION && value.kind != SCRIPT_CALL)
        return value;
    if (value.kind == SCRIPT_CALL || walk->depth == 0 || walk->status != WC3LOCO_OK)
        return (script_value){0};
    if (objects->count == MAX_SCRIPT_OBJECTS) {
        objects->limit = TOO_MANY_OBJECTS;
        return (script_value){0};
    }
    walk->status = add_creation(walk);
    return (script_value){.kind = walk->status == WC3LOCO_OK ? SCRIPT_OBJECT : SCRIPT_UNKNOWN,
                          .index = objects->count - 1};
}

/* Lua may put an attribute such as <const> behind it. */
static span take_declared_name(script_walk *walk)
{
    const span name = wc3loco__take_word(walk);
    if (take_token(walk, "<")) {
        (void)wc3loco__take_word(walk);
        (void)take_token(walk, ">");
    }
    return name;
}

/* From behind its first target. */
static void walk_assignment(script_walk *walk, span first, bool declares)
{
    span names[MAX_TARGETS] = {first};
    size_t count = 1;
    while (take_token(walk, ",")) {
        span name = {0};
        if (declares)
            name = take_declared_name(walk);
        else
            (void)wc3loco__read_target(walk, &name);
        if (count < MAX_TARGETS)
            names[count++] = name;
        else
            wc3loco__set_variable(walk, name, declares, (script_value){0});
    }
    script_value values[MAX_TARGETS] = {0};
    for (size_t i = 0; take_token(walk, i == 0 ? "=" : ","); i++) {
        const script_value value = settle(walk, wc3loco__read_expression(walk));
        if (i < count)
            values[i] = value;
    }
    for (size_t i = 0; i < count; i++)
        wc3loco__set_variable(walk, names[i], declares, values[i]);
}

static void walk_call_or_assignment(script_walk *walk)
{
    span name;
    const script_value value = wc3loco__read_target(walk, &name);
    if (token_is(&walk->tokens, "=") || token_is(&walk->tokens, ","))
        walk_assignment(walk, name, false);
    else if (value.kind == SCRIPT_CALL && walk->depth > 0)
        enter_function(walk, value.text);
    else
        (void)settle(walk, value);
}

static void skip_line(script_walk *walk)
{
    while (walk->tokens.kind != TOKEN_LINE_END && walk->tokens.kind != TOKEN_END)
        wc3loco__pass_token(walk);
}

/* From its type. */
static void walk_jass_declaration(script_walk *walk)
{
    (void)wc3loco__take_word(walk);
    (void)take_token(walk, "array");
    walk_assignment(walk, wc3loco__take_word(walk), true);
}

/* Each of these gives false at the end of the function. */
static bool walk_jass_statement(script_walk *walk)
{
    const token_reader *tokens = &walk->tokens;
    const bool only_in_debugging = take_token(walk, "debug");
    if (token_is(tokens, "if") || token_is(tokens, "loop"))
        return !wc3loco__skip_block(walk);
    if (only_in_debugging)
        skip_line(walk);
    else if (token_is(tokens, "return") || token_is(tokens, "endfunction"))
        return false;
    else if (take_token(walk, "local"))
        walk_jass_declaration(walk);
    else if (take_token(walk, "set") || take_token(walk, "call"))
        walk_call_or_assignment(walk);
    else
        wc3loco__pass_token(walk);
    return true;
}

static void declare_jass(script_walk *walk)
{
    bool in_globals = false;
    for (; walk->tokens.kind != TOKEN_END; wc3loco__pass_token(walk)) {
        (void)take_token(walk, "constant");
        span function = {0};
        if (take_token(walk, "function"))
            function = wc3loco__take_word(walk);
        else if (token_is(&walk->tokens, "globals") || token_is(&walk->tokens, "endglobals"))
            in_globals = token_is(&walk->tokens, "globals");
        else if (in_globals)
            walk_jass_declaration(walk);
        skip_line(walk);
        wc3loco__set_variable(walk, function, true, (script_value){.kind = SCRIPT_FUNCTION, .text = walk->tokens.rest});
    }
}

/* From its name. A field of a table, such as "a.b", is no variable. */
static void define_lua_function(script_walk *walk, bool is_local)
{
    const span name = wc3loco__take_word(walk);
    const bool is_variable = token_is(&walk->tokens, "(");
    const script_value function = wc3loco__skip_function(walk);
    wc3loco__set_variable(walk, is_variable ? name : (span){0}, is_local, function);
}

static bool walk_lua_statement(script_walk *walk)
{
    const token_reader *tokens = &walk->tokens;
    if (token_is(tokens, "return") || token_is(tokens, "goto") || token_is(tokens, "end"))
        return false;
    if (token_is(tokens, "if") || token_is(tokens, "do") || token_is(tokens, "for") || token_is(tokens, "while") ||
        token_is(tokens, "repeat"))
        return !wc3loco__skip_block(walk);
    const bool is_local = take_token(walk, "local");
    if (take_token(walk, "function"))
        define_lua_function(walk, is_local);
    else if (is_local)
        walk_assignment(walk, take_declared_name(walk), true);
    else if (take_token(walk, "until"))
        (void)wc3loco__read_expression(walk);
    else if (tokens->kind == TOKEN_WORD || token_is(tokens, "("))
        walk_call_or_assignment(walk);
    else
        wc3loco__pass_token(walk);
    return true;
}

static void declare_lua(script_walk *walk)
{
    while (walk->tokens.kind != TOKEN_END) {
        const size_t left = walk->tokens.rest.length;
        if (!walk_lua_statement(walk) && walk->tokens.rest.length == left)
            wc3loco__pass_token(walk);
    }
}

static void walk_main(script_walk *walk)
{
    script_objects *objects = walk->game.objects;
    const script_value start = wc3loco__variable_value(walk, span_of("main"));
    objects->has_main = start.kind == SCRIPT_FUNCTION;
    if (!objects->has_main)
        return;
    walk->work_left = MAX_SCRIPT_WORK;
    enter_function(walk, start.text);
    while (walk->depth > 0 && walk->work_left > 0 && objects->limit != TOO_MANY_OBJECTS && walk->status == WC3LOCO_OK)
        if (walk->tokens.kind == TOKEN_END || !(walk->tokens.lua ? walk_lua_statement : walk_jass_statement)(walk))
            walk->tokens = walk->frames[walk->depth--].caller;
    if (walk->work_left == 0)
        objects->limit = TOO_MUCH_WORK;
}

wc3loco_status wc3loco__read_script(const script_file *script, const wc3loco_allocator *allocator,
                                    script_objects *objects)
{
    *objects = (script_objects){0};
    const span text = {script->bytes.data ? (const char *)script->bytes.data : "", script->bytes.size};
    script_walk walk = {.allocator = allocator,
                        .tokens = {.lua = script->lua, .rest = text},
                        .work_left = SIZE_MAX, /* The top level is read once. */
                        .frames = {{.body = text}},
                        .game = {.first_neutral_player = script->first_neutral_player, .objects = objects}};
    wc3loco__pass_token(&walk);
    (script->lua ? declare_lua : declare_jass)(&walk);
    walk_main(&walk);
    wc3loco__release(allocator, walk.variables);
    wc3loco__lookup_release(allocator, &walk.by_name);
    return walk.status;
}
