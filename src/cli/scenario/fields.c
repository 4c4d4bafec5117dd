
#include "scenario/fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT_BYTES = 4096, QUOTED_BYTES = 60, MAX_COUNT = 4096, ELEVATOR_LEVELS = 3 };

static const char *const TYPE_WORDS[] = {
    [FIELD_TEXT] = "some text in quotes, of at most 4096 bytes",
    [FIELD_TEXTS] = "a list of texts, such as [\"a\", \"b\"]",
    [FIELD_NAMES] = "a list of one or more names, such as [\"wolf\"]",
    [FIELD_FLAG] = "true or false",
    [FIELD_NUMBER] = "a number from -1048576 to 1048576",
    [FIELD_SIZE] = "a number from 0 to 1048576",
    [FIELD_TICK] = "from 0.001 to 0.25",
    [FIELD_TICKS] = "a whole number from 0 to 16777216",
    [FIELD_BUDGET] = "a whole number from 80000 to 16777216",
    [FIELD_COUNT] = "a whole number from 1 to 4096",
    [FIELD_RINGS] = "a whole number from 0 to 4096",
    [FIELD_LEVEL] = "1, 2 or 3",
    [FIELD_POINT] = "a point [x, y], with numbers from -1048576 to 1048576",
    [FIELD_AREA] = "an area [x0, y0, x1, y1], south-west corner first, with numbers from -1048576 to 1048576",
    [FIELD_OWNER] = "a whole number below 32, from 0",
    [FIELD_OWNERS] = "a list of one or more whole numbers from 0 to 31, such as [0, 1]",
    [FIELD_MAP_CELLS] = "[width, height], with whole numbers from 1 to 4096",
    [FIELD_SHAPE_CELLS] = "[width, height], with whole numbers of at least 1 and at most 512",
    [FIELD_MOVE_TYPE] = MOVE_TYPE_NAMES,
    [FIELD_LIST] = "a list in square brackets",
    [FIELD_OBJECT] = "an object in braces",
};

__attribute__((format(printf, 2, 0))) static char *locate(const cli_place *place, const char *format, va_list arguments)
{
    char *cause = format_list(format, arguments);
    char *text = format_text("%s: %s%s%s", place->file, place->within, place->within[0] ? ": " : "", cause);
    free(cause);
    return text;
}

bool fail_at(const cli_place *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = locate(place, format, arguments);
    va_end(arguments);
    fail("%s", text);
    free(text);
    return false;
}

void warn_at(const cli_place *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = locate(place, format, arguments);
    va_end(arguments);
    warn("%s", text);
    free(text);
}

void list_word(char *list, size_t size, const char *word)
{
    const size_t used = strlen(list);
    (void)snprintf(list + used, size - used, "%s%s", used ? ", " : "", word);
}

static bool is_between(const json_t *value, double least, double most)
{
    return json_is_number(value) && json_number_value(value) >= least && json_number_value(value) <= most;
}

bool is_whole(const json_t *value, double least, double most)
{
    return is_between(value, least, most) && json_number_value(value) == floor(json_number_value(value));
}

static bool is_number(const json_t *value)
{
    return is_between(value, -(double)WC3LOCO_MAX_LENGTH, (double)WC3LOCO_MAX_LENGTH);
}

static bool is_shape_side(const json_t *value)
{
    return is_whole(value, 1, WC3LOCO_MAX_TEXTURE_SIDE);
}

static bool is_map_side(const json_t *value)
{
    return is_whole(value, 1, WC3LOCO_MAX_MAP_SIDE);
}

static bool is_owner(const json_t *value)
{
    return is_whole(value, 0, WC3LOCO_MAX_OWNERS - 1);
}

static bool is_text(const json_t *value)
{
    return json_string_length(value) > 0 && json_string_length(value) <= MAX_TEXT_BYTES;
}

static bool is_list_of(const json_t *value, bool (*is_item)(const json_t *))
{
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!is_item(json_array_get(value, i)))
            return false;
    return json_is_array(value);
}

static wc3loco_vec2 pair_at(const json_t *list, size_t first)
{
    return (wc3loco_vec2){(float)json_number_value(json_array_get(list, first)),
                          (float)json_number_value(json_array_get(list, first + 1))};
}

static bool has_type(const json_t *value, cli_field_type type)
{
    wc3loco_move_type move_type = WC3LOCO_MOVE_NONE;
    switch (type) {
    case FIELD_TEXT:
        return is_text(value);
    case FIELD_TEXTS:
        return is_list_of(value, is_text);
    case FIELD_NAMES:
        return is_list_of(value, is_text) && json_array_size(value) > 0;
    case FIELD_FLAG:
        return json_is_boolean(value);
    case FIELD_NUMBER:
        return is_number(value);
    case FIELD_SIZE:
        return is_between(value, 0, (double)WC3LOCO_MAX_LENGTH);
    case FIELD_TICK:
        return is_between(value, 0.001, (double)WC3LOCO_MAX_TICK);
    case FIELD_TICKS:
        return is_whole(value, 0, MAX_WAIT_TICKS);
    case FIELD_BUDGET:
        return is_whole(value, WC3LOCO_MIN_WORK_BUDGET, WC3LOCO_MAX_WORK_BUDGET);
    case FIELD_COUNT:
        return is_whole(value, 1, MAX_COUNT);
    case FIELD_RINGS:
        return is_whole(value, 0, WC3LOCO_MAX_RINGS);
    case FIELD_LEVEL:
        return is_whole(value, 1, ELEVATOR_LEVELS);
    case FIELD_POINT:
        return is_list_of(value, is_number) && json_array_size(value) == 2;
    case FIELD_AREA:
        return is_list_of(value, is_number) && json_array_size(value) == 4 &&
               pair_at(value, 0).x <= pair_at(value, 2).x && pair_at(value, 0).y <= pair_at(value, 2).y;
    case FIELD_OWNER:
        return is_owner(value);
    case FIELD_OWNERS:
        return is_list_of(value, is_owner) && json_array_size(value) > 0;
    case FIELD_MAP_CELLS:
        return is_list_of(value, is_map_side) && json_array_size(value) == 2;
    case FIELD_SHAPE_CELLS:
        return is_list_of(value, is_shape_side) && json_array_size(value) == 2;
    case FIELD_MOVE_TYPE:
        return json_is_string(value) && parse_move_type(json_string_value(value), &move_type);
    case FIELD_LIST:
        return json_is_array(value);
    case FIELD_OBJECT:
        return json_is_object(value);
    default:
        return true;
    }
}

static bool check_value(const cli_place *place, const json_t *value, const cli_field *field)
{
    if (has_type(value, field->type))
        return true;
    char *quoted = require_memory(json_dumps(value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15)));
    fail_at(place, "\"%s\" must be %s, not %.*s", field->key, TYPE_WORDS[field->type], QUOTED_BYTES, quoted);
    free(quoted);
    return false;
}

static bool check_key(const cli_place *place, const char *key, const json_t *value, const cli_field *fields)
{
    for (const cli_field *field = fields; field->key; field++)
        if (strcmp(field->key, key) == 0)
            return check_value(place, value, field);
    char known[512] = "";
    for (const cli_field *field = fields; field->key; field++)
        list_word(known, sizeof known, field->key);
    return fail_at(place, "unknown key \"%.*s\"; the keys here are %s", QUOTED_BYTES, key, known);
}

static bool check_needs(const cli_place *place, const json_t *object, const cli_field *fields)
{
    char choices[128] = "";
    size_t chosen = 0;
    for (const cli_field *field = fields; field->key; field++) {
        if (field->need == REQUIRED && !has_field(object, field->key))
            return fail_at(place, "the key \"%s\" is missing", field->key);
        if (field->need == ONE_OF) {
            list_word(choices, sizeof choices, field->key);
            chosen += has_field(object, field->key);
        }
    }
    return !choices[0] || chosen == 1 || fail_at(place, "give exactly one of %s", choices);
}

bool check_fields(const cli_place *place, json_t *object, const cli_field *fields, const char *also)
{
    if (!json_is_object(object))
        return fail_at(place, "expected %s", TYPE_WORDS[FIELD_OBJECT]);
    for (void *entry = json_object_iter(object); entry; entry = json_object_iter_next(object, entry)) {
        const char *key = json_object_iter_key(entry);
        const bool exempt = strcmp(key, "comment") == 0 || (also && strcmp(key, also) == 0);
        if (!exempt && !check_key(place, key, json_object_iter_value(entry), fields))
            return false;
    }
    return check_needs(place, object, fields);
}

bool has_field(const json_t *object, const char *key)
{
    return json_object_get(object, key) != NULL;
}

float number_field(const json_t *object, const char *key, float absent)
{
    return has_field(object, key) ? (float)json_number_value(json_object_get(object, key)) : absent;
}

float angle_field(const json_t *object, const char *key, float absent)
{
    return has_field(object, key) ? to_radians(json_number_value(json_object_get(object, key))) : absent;
}

int32_t whole_field(const json_t *object, const char *key, int32_t absent)
{
    return has_field(object, key) ? (int32_t)json_number_value(json_object_get(object, key)) : absent;
}

bool flag_field(const json_t *object, const char *key, bool absent)
{
    return has_field(object, key) ? json_is_true(json_object_get(object, key)) : absent;
}

wc3loco_move_type move_type_field(const json_t *object, const char *key, wc3loco_move_type absent)
{
    return has_field(object, key) ? wc3loco_parse_move_type(text_field(object, key)) : absent;
}

const char *text_field(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

wc3loco_vec2 point_field(const json_t *object, const char *key)
{
    return pair_at(json_object_get(object, key), 0);
}

wc3loco_rect area_field(const json_t *object, const char *key)
{
    return (wc3loco_rect){pair_at(json_object_get(object, key), 0), pair_at(json_object_get(object, key), 2)};
}
