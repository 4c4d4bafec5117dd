/* Runs the command, and reads what it printed and drew. */
#ifndef TEST_COMMAND_H
#define TEST_COMMAND_H

#include <jansson.h>

#include "support/test.h"

/* Makes a fresh scratch folder the current one, with `data` in it as a link to the project's. */
void enter_scratch(const char *suite);

/* What the last program gave. All of it is valid until the next one runs. */
typedef struct outcome {
    int status;
    char *out, *err;
    json_t *lines; /* One item for each line of `out`: null where the line is not JSON. */
} outcome;

/* Arguments are split at spaces. `input`, if not null, is standard input. */
const outcome *run_program(const char *program, const char *arguments, const char *input);

/* Runs wc3loco, expects an answer with no warning, and gives the lines. */
const json_t *ask(const char *arguments);

/* Scenarios are written with ' for ", which keeps them readable in C. */
const outcome *run_text(const char *scenario, const char *options);

/* Plays with --json, expects no warning, and gives the reports. `map` may be followed by more keys. */
const json_t *play(const char *map, const char *steps);
const outcome *try_play(const char *map, const char *steps, const char *options);

/* A path such as "0/units/wolf/x". Each fails the test if the value is missing or of another type. */
const json_t *value_at(const json_t *root, const char *path);
double number_at(const json_t *root, const char *path);
const char *text_at(const json_t *root, const char *path);
bool flag_at(const json_t *root, const char *path);
size_t size_at(const json_t *root, const char *path);

/* From an object with "x" and "y", or from a pair. */
wc3loco_vec2 point_at(const json_t *root, const char *path);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* That exit status, no answer, and a message that has the words. */
void assert_refused(const outcome *result, int status, const char *words);

/* The caller frees the bytes, which end with an added zero. `size` may be null. */
char *slurp(const char *path, size_t *size);
void spill(const char *path, const void *bytes, size_t size);

#endif
