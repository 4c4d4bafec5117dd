/* Answers for scripts: one JSON object a line. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <jansson.h>

#include "support/common.h"

/* The shortest decimal that reads back as the same float. */
json_t *number_json(float value);
json_t *point_json(wc3loco_vec2 point);

/* Prints the object and releases it. */
void print_json(json_t *object);

#endif
