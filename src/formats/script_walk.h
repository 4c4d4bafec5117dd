/* A walk through a script: where it stands, what its variables hold, and the parts that it steps over. */
#ifndef WC3LOCO_FORMATS_SCRIPT_WALK_H
#define WC3LOCO_FORMATS_SCRIPT_WALK_H

#include "formats/lookup.h"
#include "formats/script_natives.h"
#include "formats/script_tokens.h"

typedef struct script_variable {
    script_value value;
    uint32_t visit; /* A local is valid only in the visit that declared it. */
} script_variable;

/* A function that is being walked. */
typedef struct script_frame {
    span body;
    uint32_t visit;
    token_reader caller; /* Where to go on after it. */
} script_frame;

typedef struct script_walk {
    const wc3loco_allocator *allocator;
    wc3loco_status status; /* After a failure, as past the limit on work, the tokens end. */
    token_reader tokens;
    size_t work_left;
    script_frame frames[MAX_SCRIPT_DEPTH + 1]; /* The first is the top level, where nothing is called or created. */
    size_t depth;
    uint32_t visits;
    script_variable *variables;
    size_t variable_count, variable_capacity;
    lookup by_name;
    script_natives game;
} script_walk;

void wc3loco__pass_token(script_walk *walk);

/* Steps over the token, if it is this one. */
static inline bool take_token(script_walk *walk, const char *text)
{
    const bool found = token_is(&walk->tokens, text);
    if (found)
        wc3loco__pass_token(walk);
    return found;
}

/* Steps over the token, if it is a word, and gives it; else a null text. */
span wc3loco__take_word(script_walk *walk);

script_value wc3loco__variable_value(const script_walk *walk, span name);

/* A null name is ignored. */
void wc3loco__set_variable(script_walk *walk, span name, bool declares_local, script_value value);

/* Steps over a block from its first word, and forgets what it sets. Gives whether it holds a `return`. */
bool wc3loco__skip_block(script_walk *walk);

/* Steps over a Lua function from its parameters. Gives it as a value. */
script_value wc3loco__skip_function(script_walk *walk);

/* Steps from an opening bracket to behind its closing one. */
void wc3loco__skip_brackets(script_walk *walk);

#endif
