/* The keys that a JSON object may have. Once an object has passed the check, reading it cannot fail. */
#ifndef CLI_FIELDS_H
#define CLI_FIELDS_H

#include <jansson.h>

#include "support/common.h"

enum { MAX_WAIT_TICKS = 1 << 24 };

/* A type carries its limit, so that a value past it is found before anything plays. */
typedef enum cli_field_type {
    FIELD_ANY,
    FIELD_TEXT,
    FIELD_TEXTS,
    FIELD_NAMES, /* As FIELD_TEXTS, with at least one. */
    FIELD_FLAG,
    FIELD_NUMBER,
    FIELD_SIZE, /* 0 or more. */
    FIELD_TICK,
    FIELD_TICKS,
    FIELD_BUDGET,
    FIELD_COUNT,
    FIELD_RINGS,
    FIELD_LEVEL,
    FIELD_POINT,
    FIELD_AREA,
    FIELD_OWNER,
    FIELD_OWNERS,    /* At least one. */
    FIELD_MAP_CELLS, /* A width and a height. */
    FIELD_SHAPE_CELLS,
    FIELD_MOVE_TYPE,
    FIELD_LIST,
    FIELD_OBJECT
} cli_field_type;

typedef enum cli_need { OPTIONAL, REQUIRED, ONE_OF /* Exactly one of the fields so marked. */ } cli_need;

/* A list of fields ends with one that has no key. */
typedef struct cli_field {
    const char *key;
    cli_field_type type;
    cli_need need;
} cli_field;

/* Where in a scenario something is, such as "steps[2] (move)". */
typedef struct cli_place {
    const char *file;
    char within[64];
} cli_place;

PRINTS(2) bool fail_at(const cli_place *place, const char *format, ...);
PRINTS(2) void warn_at(const cli_place *place, const char *format, ...);

/* Any object may also have a "comment", and the key `also` unless that is null. False after a message. */
bool check_fields(const cli_place *place, json_t *object, const cli_field *fields, const char *also);

/* Adds a word to a list with commas, for a message. */
void list_word(char *list, size_t size, const char *word);

bool is_whole(const json_t *value, double least, double most);
bool has_field(const json_t *object, const char *key);

/* Each gives `absent` if the key is not there. */
float number_field(const json_t *object, const char *key, float absent);
float angle_field(const json_t *object, const char *key, float absent); /* Degrees to radians. */
int32_t whole_field(const json_t *object, const char *key, int32_t absent);
bool flag_field(const json_t *object, const char *key, bool absent);
wc3loco_move_type move_type_field(const json_t *object, const char *key, wc3loco_move_type absent);

/* Null, or all zero, if the key is not there. */
const char *text_field(const json_t *object, const char *key);
wc3loco_vec2 point_field(const json_t *object, const char *key);
wc3loco_rect area_field(const json_t *object, const char *key);

#endif
