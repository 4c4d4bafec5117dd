/* The expressions of JASS and Lua. Only literals, variables and a few of the game's functions have a known value. */
#ifndef WC3LOCO_FORMATS_SCRIPT_EXPRESSIONS_H
#define WC3LOCO_FORMATS_SCRIPT_EXPRESSIONS_H

#include "formats/script_walk.h"

script_value wc3loco__read_expression(script_walk *walk);

/* What a statement starts with: a call, or something to be set. *variable is its name if that is all; else null. */
script_value wc3loco__read_target(script_walk *walk, span *variable);

#endif
