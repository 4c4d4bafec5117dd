/* Writes the demo map in the game's own file formats, into a folder that exists:
 *
 *     build/release/wc3loco_make_demo data/demo
 *
 * The map defines every type that it places and brings its own textures, so it needs no game data. All lengths are
 * worked out in whole numbers, which gives the same bytes on every machine. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { TILE = 128, CELL = 32, COLUMNS = 28, ROWS = 18, CELLS_PER_TILE = TILE / CELL };
enum { WATER_Z = -32, DEEP = 52, RIVER_DEPTH = 170, RIVER_REACH = 400 };
enum { BRIDGE_X = 1664, BRIDGE_Y = 896, BRIDGE_Z = 48, BRIDGE_LENGTH = 26, BRIDGE_WIDTH = 8 };
enum { ELEVATOR_X = 2816, ELEVATOR_Y = 1280, ELEVATOR_SIDE = 8 };

/* A letter a tile, with north at the top: T is a tree, F a farm, f a fence of two tiny farms, and s a sheep. */
static const char PLAN[ROWS][COLUMNS + 1] = {
    "TTTTTT..............TTT..TTT", //
    "TTTT................T.....TT", //
    "TT.........................T", //
    "T.......................F...", //
    "T......................F.F..", //
    "......T.....................", //
    ".....TT.....................", //
    "............................", //
    "T...........................", //
    "TT................T........T", //
    "T..........................T", //
    "............................", //
    ".FFFFFFf...........T........", //
    ".F...FFf..........TT...F.F..", //
    ".F.s.F.f..........TT........", //
    ".F...FFf..........T....F.F.T", //
    ".F.s...f..................TT", //
    ".FFFFFFf..............T.TTTT", //
};

/* The x of the river's middle, on each row of vertices from the south. */
static const int RIVER_X[ROWS + 1] = {1790, 1810, 1800, 1760, 1710, 1676, 1664, 1664, 1664, 1680,
                                      1720, 1770, 1810, 1820, 1800, 1750, 1690, 1640, 1610};

/* Two hills, and a shallow bay on the west bank. */
static const struct {
    int x, y, radius, height;
} MOUNDS[] = {{640, 1856, 640, 96}, {3136, 384, 560, 56}, {1300, 1408, 340, -72}};

typedef struct vertex {
    int ground; /* Above its cliff layer. */
    int layer;
    bool ramp;
} vertex;

static int square(int value)
{
    return value * value;
}

static vertex vertex_at(int column, int row)
{
    const int from_river = square(column * TILE - RIVER_X[row]);
    int ground = from_river < square(RIVER_REACH) ? RIVER_DEPTH * from_river / square(RIVER_REACH) - RIVER_DEPTH : 0;
    for (int i = 0; i < COUNT(MOUNDS); i++) {
        const int away = square(column * TILE - MOUNDS[i].x) + square(row * TILE - MOUNDS[i].y);
        const int nearness = 100 - away / (square(MOUNDS[i].radius) / 100);
        ground += nearness > 0 ? MOUNDS[i].height * square(nearness) / 10000 : 0;
    }
    const bool plateau = row >= 11 && column >= (row >= 13 ? 19 : 20);
    return (vertex){ground, plateau ? 3 : 2, column >= 24 && column <= 26 && row >= 9 && row <= 11};
}

static bool is_under(int column, int row, int x, int y, int width, int height)
{
    return abs(column * CELL + CELL / 2 - x) < width * CELL / 2 && abs(row * CELL + CELL / 2 - y) < height * CELL / 2;
}

/* What the editor would save for a cell. */
static int pathing_byte(int column, int row)
{
    enum { HOLE = 0x00, DRY = 0x40, RAMP = 0x48, SHALLOW = 0x08, DEEP_WATER = 0x0A, CLIFF = 0xCA };
    if (is_under(column, row, BRIDGE_X, BRIDGE_Y, BRIDGE_LENGTH, BRIDGE_WIDTH) ||
        is_under(column, row, ELEVATOR_X, ELEVATOR_Y, ELEVATOR_SIDE, ELEVATOR_SIDE))
        return HOLE;

    /* The weights of the tile's corners at the cell's centre are in eighths each way. */
    const int east = 2 * (column % CELLS_PER_TILE) + 1;
    const int north = 2 * (row % CELLS_PER_TILE) + 1;
    int depth = WATER_Z * 64;
    int layers = 0;
    bool ramp = true;
    for (int corner = 0; corner < 4; corner++) {
        const vertex at = vertex_at(column / CELLS_PER_TILE + corner % 2, row / CELLS_PER_TILE + corner / 2);
        depth -= at.ground * (corner % 2 ? east : 8 - east) * (corner / 2 ? north : 8 - north);
        layers += at.layer;
        ramp &= at.ramp;
    }
    if (ramp)
        return RAMP;
    if (layers % 4 != 0)
        return CLIFF;
    if (depth > 0)
        return depth > DEEP * 64 ? DEEP_WATER : SHALLOW;
    return DRY;
}

static void put_bytes(FILE *file, uint32_t value, int count)
{
    for (int i = 0; i < count; i++)
        (void)fputc((int)(value >> 8 * i & 0xFF), file);
}

static void put_int(FILE *file, int32_t value)
{
    put_bytes(file, (uint32_t)value, 4);
}

static void put_float(FILE *file, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    put_bytes(file, bits, 4);
}

static void put_text(FILE *file, const char *text)
{
    (void)fputs(text, file);
}

static void write_terrain(FILE *file)
{
    /* Heights are saved in quarters above 8192. The tileset lowers all water by 89.6. */
    enum { ZERO = 8192, WATER_LEVEL = ZERO + 4 * WATER_Z + 358, RAMP_FLAG = 0x10, WATER_FLAG = 0x40 };
    put_text(file, "W3E!");
    put_int(file, 11);
    put_text(file, "L");
    put_int(file, 0);
    put_int(file, 1);
    put_text(file, "Lgrs");
    put_int(file, 1);
    put_text(file, "CLgr");
    put_int(file, COLUMNS + 1);
    put_int(file, ROWS + 1);
    put_float(file, 0);
    put_float(file, 0);
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++) {
            const vertex at = vertex_at(column, row);
            put_bytes(file, (uint32_t)(ZERO + 4 * at.ground), 2);
            put_bytes(file, WATER_LEVEL, 2);
            put_bytes(file, (at.ramp ? RAMP_FLAG : 0) | (at.ground < WATER_Z ? WATER_FLAG : 0), 2);
            put_bytes(file, (uint32_t)at.layer, 1);
        }
}

static void write_pathing(FILE *file)
{
    put_text(file, "MP3W");
    put_int(file, 0);
    put_int(file, COLUMNS * CELLS_PER_TILE);
    put_int(file, ROWS * CELLS_PER_TILE);
    for (int row = 0; row < ROWS * CELLS_PER_TILE; row++)
        for (int column = 0; column < COLUMNS * CELLS_PER_TILE; column++)
            put_bytes(file, (uint32_t)pathing_byte(column, row), 1);
}

typedef struct placed_object {
    const char *type;
    int x, y, z;
} placed_object;

typedef struct object_list {
    placed_object items[2 * COLUMNS * ROWS];
    int count;
} object_list;

/* Puts an object at an offset from the south-west corner of each tile that has the letter. */
static void place_all(object_list *list, char letter, const char *type, int east, int north)
{
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (PLAN[ROWS - 1 - row][column] == letter) {
                const vertex at = vertex_at(column, row);
                list->items[list->count++] =
                    (placed_object){type, column * TILE + east, row * TILE + north, at.ground + TILE * (at.layer - 2)};
            }
}

/* Version 7.9 of both lists. `tail` is what lies between a record's flags and its editor id. */
static void write_placements(FILE *file, const object_list *list, void (*put_tail)(FILE *))
{
    enum { SOLID_AT_FIXED_Z = 0x06 };
    put_text(file, "W3do");
    put_int(file, 7);
    put_int(file, 9);
    put_int(file, list->count);
    for (int i = 0; i < list->count; i++) {
        const placed_object *object = &list->items[i];
        const float facing_south = 4.712389f;
        const float numbers[] = {(float)object->x, (float)object->y, (float)object->z, facing_south, 1, 1, 1};
        put_text(file, object->type);
        put_int(file, 0);
        for (int n = 0; n < COUNT(numbers); n++)
            put_float(file, numbers[n]);
        put_bytes(file, SOLID_AT_FIXED_Z, 1);
        put_tail(file);
        put_int(file, i + 1);
    }
}

static void put_full_life(FILE *file)
{
    put_bytes(file, 100, 1);
}

static void write_destructables(FILE *file)
{
    object_list list = {{{"Bbri", BRIDGE_X, BRIDGE_Y, BRIDGE_Z}, {"Bele", ELEVATOR_X, ELEVATOR_Y, 0}}, 2};
    place_all(&list, 'T', "Btre", TILE / 2, TILE / 2);
    write_placements(file, &list, put_full_life);
    put_int(file, 0);
    put_int(file, 0);
}

static void put_unit_defaults(FILE *file)
{
    /* Life, mana, drops, gold, range, level, items, abilities, a random unit's kind and data, colour and waygate. */
    static const int32_t DEFAULTS[] = {-1, -1, 0, 0, 0, 1, 0, 0, 0, 1, -1, -1};
    put_int(file, 0);
    put_bytes(file, 0, 2);
    for (int i = 0; i < COUNT(DEFAULTS); i++)
        put_int(file, DEFAULTS[i]);
}

static void write_units(FILE *file)
{
    object_list list = {0};
    place_all(&list, 'F', "farm", TILE / 2, TILE / 2);
    place_all(&list, 'f', "tiny", CELL, CELL);
    place_all(&list, 'f', "tiny", CELL, TILE - CELL);
    place_all(&list, 's', "shep", TILE / 2, TILE / 2);
    write_placements(file, &list, put_unit_defaults);
}

typedef enum value_kind { WHOLE = 0, REAL = 2, TEXT = 3 } value_kind;

typedef struct object_type {
    const char *base, *id;
    struct {
        const char *id;
        value_kind kind;
        int number;
        const char *text;
    } fields[4];
} object_type;

/* clang-format off */
#define MOVER(type, collision, speed, height) \
    {{"umvt", TEXT, 0, type}, {"ucol", REAL, collision, NULL}, {"umvs", WHOLE, speed, NULL}, {"umvh", REAL, height, NULL}}
#define BUILDING(texture) {{"ubdg", WHOLE, 1, NULL}, {"upat", TEXT, 0, texture}}
#define DESTRUCTABLE(walkable, texture, death_texture) \
    {{"bwal", WHOLE, walkable, NULL}, {"bptx", TEXT, 0, texture}, {"bptd", TEXT, 0, death_texture}}
/* clang-format on */

static const object_type UNIT_TYPES[] = {
    {"hkni", "hors", MOVER("horse", 32, 350, 0)}, {"hgry", "flyr", MOVER("fly", 16, 320, 240)},
    {"hbot", "boat", MOVER("float", 48, 270, 0)}, {"hsor", "hovr", MOVER("hover", 16, 270, 30)},
    {"nmyr", "amph", MOVER("amph", 32, 270, 0)},  {"nshe", "shep", MOVER("foot", 16, 380, 0)},
    {"nwlf", "wolf", MOVER("foot", 32, 410, 0)},  {"hhou", "farm", BUILDING("solid4.tga")},
    {"hhou", "tiny", BUILDING("solid2.tga")},
};

static const object_type DESTRUCTABLE_TYPES[] = {
    {"LT00", "Bbri", DESTRUCTABLE(1, "bridge.tga", "bridge-dead.tga")},
    {"DTrx", "Bele", DESTRUCTABLE(1, "elevator.tga", "none")},
    {"LTlt", "Btre", DESTRUCTABLE(0, "solid4.tga", "none")},
};

static void put_type(FILE *file, const object_type *type)
{
    int count = 0;
    while (count < COUNT(type->fields) && type->fields[count].id)
        count++;
    put_text(file, type->base);
    put_text(file, type->id);
    put_int(file, count);
    for (int i = 0; i < count; i++) {
        put_text(file, type->fields[i].id);
        put_int(file, (int32_t)type->fields[i].kind);
        if (type->fields[i].kind == TEXT) {
            put_text(file, type->fields[i].text);
            put_bytes(file, 0, 1);
        } else if (type->fields[i].kind == REAL) {
            put_float(file, (float)type->fields[i].number);
        } else {
            put_int(file, type->fields[i].number);
        }
        put_int(file, 0);
    }
}

static void write_types(FILE *file, const object_type *types, int count)
{
    put_int(file, 2);
    put_int(file, 0);
    put_int(file, count);
    for (int i = 0; i < count; i++)
        put_type(file, &types[i]);
}

static void write_unit_types(FILE *file)
{
    write_types(file, UNIT_TYPES, COUNT(UNIT_TYPES));
}

static void write_destructable_types(FILE *file)
{
    write_types(file, DESTRUCTABLE_TYPES, COUNT(DESTRUCTABLE_TYPES));
}

enum { NO_BUILDING = 0x0000FF, SOLID = 0xFF00FF };

/* A file comes from its function or, if it has none, is a texture whose first and last rows are `edge`. */
static const struct map_file {
    const char *name;
    void (*write)(FILE *);
    uint32_t width, height, edge, middle;
} FILES[] = {
    {.name = "war3map.w3e", .write = write_terrain},
    {.name = "war3map.wpm", .write = write_pathing},
    {.name = "war3map.doo", .write = write_destructables},
    {.name = "war3mapUnits.doo", .write = write_units},
    {.name = "war3map.w3u", .write = write_unit_types},
    {.name = "war3map.w3b", .write = write_destructable_types},
    {"solid2.tga", NULL, 2, 2, SOLID, SOLID},
    {"solid4.tga", NULL, 4, 4, SOLID, SOLID},
    {"bridge.tga", NULL, BRIDGE_LENGTH, BRIDGE_WIDTH, SOLID, NO_BUILDING},
    {"bridge-dead.tga", NULL, BRIDGE_LENGTH, BRIDGE_WIDTH, SOLID, SOLID},
    {"elevator.tga", NULL, ELEVATOR_SIDE, ELEVATOR_SIDE, NO_BUILDING, NO_BUILDING},
};

static void write_texture(FILE *file, const struct map_file *texture)
{
    enum { PLAIN_COLOUR = 2 };
    put_bytes(file, PLAIN_COLOUR << 16, 4);
    put_int(file, 0);
    put_int(file, 0);
    put_bytes(file, texture->width, 2);
    put_bytes(file, texture->height, 2);
    put_bytes(file, 24, 2);
    for (uint32_t row = 0; row < texture->height; row++)
        for (uint32_t column = 0; column < texture->width; column++)
            put_bytes(file, row == 0 || row + 1 == texture->height ? texture->edge : texture->middle, 3);
}

static bool write_map_file(const char *path, const struct map_file *contents)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    if (contents->write)
        contents->write(file);
    else
        write_texture(file, contents);
    const bool whole = !ferror(file);
    return fclose(file) == 0 && whole;
}

int main(int count, char **arguments)
{
    if (count != 2) {
        (void)fputs("Usage: wc3loco_make_demo FOLDER\n", stderr);
        return 2;
    }
    for (int i = 0; i < COUNT(FILES); i++) {
        char path[FILENAME_MAX];
        const int length = snprintf(path, sizeof path, "%s/%s", arguments[1], FILES[i].name);
        if (length >= FILENAME_MAX || !write_map_file(path, &FILES[i])) {
            perror(path);
            return 1;
        }
    }
    return 0;
}
