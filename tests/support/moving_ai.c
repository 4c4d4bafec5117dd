#include "support/moving_ai.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORD = 1024 };

const char *const MOVING_AI_NAMES[MOVING_AI_MAPS] = {"bloodvenomfalls", "darkforest", "dustwallowkeys", "gardenofwar",
                                                     "gnollwood",       "icecrown",   "moonglade",      "nighthaven",
                                                     "plainsofsnow",    "riverrun",   "scorchedbasin",  "theglaive"};

static bool read_word(FILE *file, char word[MAX_WORD])
{
    return fscanf(file, "%1023s", word) == 1;
}

static bool expect(FILE *file, const char *wanted)
{
    char word[MAX_WORD];
    return read_word(file, word) && strcmp(word, wanted) == 0;
}

static bool read_number(FILE *file, double *number)
{
    char word[MAX_WORD];
    char *end = word;
    if (read_word(file, word))
        *number = strtod(word, &end);
    return end != word && *end == '\0';
}

static bool read_whole(FILE *file, int32_t least, int32_t most, int32_t *whole)
{
    double number = 0;
    if (!read_number(file, &number) || !(number >= least && number <= most))
        return false;
    *whole = (int32_t)number;
    return *whole == number;
}

static const char *parse_map(course *made, FILE *file)
{
    int32_t width = 0;
    int32_t height = 0;
    if (!expect(file, "type") || !expect(file, "octile") || !expect(file, "height") ||
        !read_whole(file, 1, WC3LOCO_MAX_MAP_SIDE, &height) || !expect(file, "width") ||
        !read_whole(file, 1, WC3LOCO_MAX_MAP_SIDE, &width) || !expect(file, "map"))
        return "not the header of an octile map of at most 4,096 cells a side";
    made->map = plain_create(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        char ground;
        if (fscanf(file, " %c", &ground) != 1)
            return "the map ends early";
        plain_set(&made->map, (spot){i % width, i / width}, ground == '.' || ground == 'G' || ground == 'S');
    }
    return NULL;
}

static bool read_open_spot(FILE *file, const plain_map *map, spot *at)
{
    return read_whole(file, 0, map->width, &at->x) && read_whole(file, 0, map->height, &at->y) &&
           plain_is_open(map, *at);
}

static void add_trip(course *made, trip added)
{
    const size_t count = made->trip_count++;
    if ((count & (count - 1)) == 0) {
        trip *grown = must_allocate(2 * count, sizeof *grown);
        if (count > 0)
            memcpy(grown, made->trips, count * sizeof *grown);
        free(made->trips);
        made->trips = grown;
    }
    made->trips[count] = added;
}

static const char *parse_trips(course *made, FILE *file)
{
    const plain_map *map = &made->map;
    char skipped[MAX_WORD];
    if (!expect(file, "version") || !read_word(file, skipped))
        return "not the header of a scenario";
    while (read_word(file, skipped)) {
        int32_t side = 0;
        trip row = {0};
        if (!read_word(file, skipped) || !read_whole(file, map->width, map->width, &side) ||
            !read_whole(file, map->height, map->height, &side))
            return "a row is cut off, or is for a map of another size";
        if (!read_open_spot(file, map, &row.from) || !read_open_spot(file, map, &row.to))
            return "a start or a goal is missing, blocked or off the map";
        if (!read_number(file, &row.length))
            return "a row has no length";
        add_trip(made, row);
    }
    return made->trip_count > 0 ? NULL : "the scenario has no rows";
}

static const char *read_file(course *made, const char *path, const char *(*parse)(course *, FILE *))
{
    FILE *file = fopen(path, "r");
    if (!file)
        return "cannot be opened";
    const char *problem = parse(made, file);
    (void)fclose(file);
    return problem;
}

const char *course_read_map(course *made, const char *path)
{
    return read_file(made, path, parse_map);
}

const char *course_read_trips(course *made, const char *path)
{
    return read_file(made, path, parse_trips);
}

void course_destroy(course *made)
{
    plain_destroy(&made->map);
    free(made->trips);
    *made = (course){0};
}

uint8_t *plain_pathing_bytes(const plain_map *map)
{
    uint8_t *bytes = must_allocate((size_t)map->width * (size_t)map->height, 1);
    for (int32_t i = 0; i < map->width * map->height; i++)
        bytes[i] = plain_is_open(map, (spot){i % map->width, i / map->width}) ? 0 : WC3LOCO_UNWALKABLE;
    return bytes;
}
