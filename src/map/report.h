/* What a load left out or guessed, and the notes that say so. */
#ifndef WC3LOCO_MAP_REPORT_H
#define WC3LOCO_MAP_REPORT_H

#include "formats/lines.h"
#include "wc3loco/map.h"

typedef enum shortfall {
    /* The object is left out. */
    UNKNOWN_DESTRUCTABLE,
    UNKNOWN_UNIT,
    UNNAMED_RANDOM,
    MISSING_TEXTURE,
    GATE_WITHOUT_REGION,
    GATE_PAST_LIMIT,
    /* It is added. */
    GUESSED_TEXTURE,
    UNREAD_MODEL,
    MODEL_PAST_LIMIT,
    SHORTFALL_COUNT
} shortfall;

enum { MAX_EXAMPLES = 3, MAX_NOTES = 48, NOTE_SIZE = 640 }; /* A load has fewer files and shortfalls than notes. */

typedef struct tally {
    size_t objects;
    excerpt examples[MAX_EXAMPLES]; /* The first few names. */
    size_t example_count;
} tally;

typedef struct load_report {
    wc3loco_map_report totals; /* But for `notes`. */
    tally tallies[SHORTFALL_COUNT];
    char texts[MAX_NOTES][NOTE_SIZE];
    const char *notes[MAX_NOTES];
} load_report;

/* Counts one object, by the name of its texture or its model. */
void wc3loco__count_shortfall(load_report *report, shortfall kind, const char *name);
void wc3loco__count_type(load_report *report, shortfall kind, type_id type);

__attribute__((format(printf, 2, 3))) void wc3loco__note(load_report *report, const char *format, ...);

/* Whether a status blames the bytes of a file, and not the host or its machine. */
static inline bool is_file_fault(wc3loco_status status)
{
    return (status >= WC3LOCO_WRONG_FORMAT && status <= WC3LOCO_DAMAGED) || status == WC3LOCO_LIMIT_EXCEEDED;
}

/* For a file that a map can do without: turns a fault of its bytes into a note, which ends with `loss`. Any other
 * status is passed on. */
wc3loco_status wc3loco__excuse(load_report *report, wc3loco_status status, wc3loco_error *error, const char *loss);

#endif
