/* The programs that are timed on trips. */
#ifndef BENCH_SOLVERS_H
#define BENCH_SOLVERS_H

#include "maps.h"

typedef struct solver {
    double (*solve)(void *state, const trip *row); /* The length in cells, or INFINITY. */
    void *(*prepare)(stage *on);
    void (*release)(void *state); /* May be null. */
    double tolerance;             /* A share of the length. */
    bool smooths;
} solver;

extern const solver baseline_search, baseline_field, our_search, our_default_search, our_field;
#ifdef HAVE_TCOD
extern const solver tcod_search, tcod_field;
#endif

#endif
