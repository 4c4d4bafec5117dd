/* What a load left out or guessed, and the notes that say so. */
#ifndef WC3LOCO_MAP_REPORT_H
#define WC3LOCO_MAP_REPORT_H

#include "map/types.h"

typedef enum shortfall {
    UNKNOWN_DESTRUCTABLE,
    UNKNOWN_UNIT,
    MISSING_TEXTURE,
    GUESSED_TEXTURE,
    SHORTFALL_COUNT
} shortfall;

enum { MAX_EXAMPLES = 3, MAX_NOTES = SHORTFALL_COUNT + TABLE_COUNT, NOTE_SIZE = 448 };

typedef struct tally {
    size_t objects;
    excerpt examples[MAX_EXAMPLES]; /* The first few names. */
    size_t example_count;
} tally;

typedef struct load_report {
    wc3loco_map_report totals;
    tally tallies[SHORTFALL_COUNT];
    char texts[MAX_NOTES][NOTE_SIZE];
    const char *notes[MAX_NOTES];
} load_report;

/* Counts one object. `name` is its type or its texture. */
void wc3loco__count_shortfall(load_report *report, shortfall kind, span name);

void wc3loco__write_notes(load_report *report, const map_types *types);

#endif
