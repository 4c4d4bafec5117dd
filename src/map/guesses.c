#include "map/guesses.h"

#include "base/bits.h"

enum { SOLID = WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE };
enum { RAIL = 2, DIAGONAL_RAIL = 4, DIAGONAL_HALF_LENGTH = 23 }; /* Cells. */

/* Only the sizes are known facts; they are from the moonwell project's list of textures. A whole ramp or throne is
 * taken to block nothing, a whole bridge its rails and a broken one all, and a gate or a wall the other way round. */
static const struct {
    char name[34];
    texture_guess guess;
} STOCK_NAMES[] = {
    {"12x10Pen45Path", {12, 10, SHAPE_ROUND, 0}},
    {"ArcaneObservatoryPath", {16, 16, SHAPE_SOLID, 0}},
    {"CaveGate1Path", {8, 6, SHAPE_SOLID, 0}},
    {"CaveGate1PathDeath", {8, 6, SHAPE_CLEAR, 0}},
    {"CaveGate2Path", {8, 6, SHAPE_SOLID, 0}},
    {"CaveGate2PathDeath", {8, 6, SHAPE_CLEAR, 0}},
    {"CitybridgeDestroyed", {34, 34, SHAPE_HOLE, 0}},
    {"CityBridgeExtraExtraLarge0", {32, 22, SHAPE_BRIDGE, 2}},
    {"CityBridgeExtraExtraLarge0Death", {32, 22, SHAPE_SOLID, 0}},
    {"CityBridgeExtraExtraLarge45", {34, 34, SHAPE_FALLING_BRIDGE, 15}},
    {"CityBridgeExtraExtraLarge45Death", {34, 34, SHAPE_HOLE, 0}},
    {"CityBridgeExtraLarge0", {32, 22, SHAPE_BRIDGE, 2}},
    {"CityBridgeExtraLarge0Death", {32, 22, SHAPE_SOLID, 0}},
    {"CityBridgeExtraLarge135", {34, 34, SHAPE_RISING_BRIDGE, 15}},
    {"CityBridgeExtraLarge135Death", {34, 34, SHAPE_HOLE, 0}},
    {"CityBridgeExtraLarge45", {34, 34, SHAPE_FALLING_BRIDGE, 15}},
    {"CityBridgeExtraLarge45Death", {34, 34, SHAPE_HOLE, 0}},
    {"CityBridgeExtraLarge90", {22, 32, SHAPE_BRIDGE, 2}},
    {"CityBridgeExtraLarge90Death", {22, 32, SHAPE_SOLID, 0}},
    {"CityBridgeLarge0", {32, 18, SHAPE_BRIDGE, 4}},
    {"CityBridgeLarge0Death", {32, 20, SHAPE_SOLID, 0}},
    {"CityBridgeLarge135", {32, 32, SHAPE_RISING_BRIDGE, 13}},
    {"CityBridgeLarge135Death", {34, 34, SHAPE_HOLE, 0}},
    {"CityBridgeLarge45", {32, 32, SHAPE_FALLING_BRIDGE, 13}},
    {"CityBridgeLarge45Death", {34, 34, SHAPE_HOLE, 0}},
    {"CityBridgeLarge90", {18, 32, SHAPE_BRIDGE, 2}},
    {"CityBridgeLarge90Death", {20, 32, SHAPE_SOLID, 0}},
    {"CityBridgeSmall0", {16, 12, SHAPE_BRIDGE, 2}},
    {"CityBridgeSmall0Death", {16, 12, SHAPE_SOLID, 0}},
    {"CityBridgeSmall135", {18, 18, SHAPE_RISING_BRIDGE, 11}},
    {"CityBridgeSmall135Death", {18, 18, SHAPE_HOLE, 0}},
    {"CityBridgeSmall45", {18, 18, SHAPE_FALLING_BRIDGE, 11}},
    {"CityBridgeSmall45Death", {18, 18, SHAPE_HOLE, 0}},
    {"CityBridgeSmall90", {12, 16, SHAPE_BRIDGE, 2}},
    {"CityBridgeSmall90Death", {12, 16, SHAPE_SOLID, 0}},
    {"CityBuilding0-2", {10, 10, SHAPE_ROUND, 0}},
    {"CityBuilding3-5", {10, 6, SHAPE_SOLID, 0}},
    {"CityBuilding6-8", {10, 10, SHAPE_ROUND, 0}},
    {"CityBuilding9-11", {6, 10, SHAPE_SOLID, 0}},
    {"CityBuildingLarge_0", {14, 16, SHAPE_ROUND, 0}},
    {"CityBuildingLarge_135", {20, 18, SHAPE_ROUND, 0}},
    {"CityBuildingLarge_45", {18, 20, SHAPE_ROUND, 0}},
    {"CityBuildingLarge_90", {16, 14, SHAPE_ROUND, 0}},
    {"CliffRampStraight0", {12, 12, SHAPE_CLEAR, 0}},
    {"CliffRampStraight0Death", {12, 12, SHAPE_SOLID, 0}},
    {"CliffRampStraight180", {12, 12, SHAPE_CLEAR, 0}},
    {"CliffRampStraight180Death", {12, 12, SHAPE_SOLID, 0}},
    {"CliffRampStraight270", {12, 12, SHAPE_CLEAR, 0}},
    {"CliffRampStraight270Death", {12, 12, SHAPE_SOLID, 0}},
    {"CliffRampStraight90", {12, 12, SHAPE_CLEAR, 0}},
    {"CliffRampStraight90Death", {12, 12, SHAPE_SOLID, 0}},
    {"DarkPortalSE", {20, 16, SHAPE_SOLID, 0}},
    {"DarkPortalSW", {20, 16, SHAPE_SOLID, 0}},
    {"DemonGatePath", {20, 16, SHAPE_SOLID, 0}},
    {"Fence45", {8, 8, SHAPE_FALLING, 1}},
    {"ForceWall", {24, 8, SHAPE_SOLID, 0}},
    {"ForceWall45", {20, 20, SHAPE_RISING, 4}},
    {"Gate1Path", {20, 4, SHAPE_SOLID, 0}},
    {"Gate1PathDeath", {20, 4, SHAPE_CLEAR, 0}},
    {"Gate2Path", {22, 22, SHAPE_RISING, 6}},
    {"Gate2PathDeath", {22, 22, SHAPE_CLEAR, 0}},
    {"GateLarge1Path", {28, 4, SHAPE_SOLID, 0}},
    {"GateLarge1PathDeath", {28, 4, SHAPE_CLEAR, 0}},
    {"NagaStairsSmall0", {24, 12, SHAPE_CLEAR, 0}},
    {"NagaStairsSmall180", {24, 12, SHAPE_CLEAR, 0}},
    {"NagaStairsSmall270", {12, 24, SHAPE_CLEAR, 0}},
    {"NagaStairsSmall90", {12, 24, SHAPE_CLEAR, 0}},
    {"RoundDoor1Path", {20, 4, SHAPE_SOLID, 0}},
    {"RoundDoor1PathDeath", {20, 4, SHAPE_CLEAR, 0}},
    {"RoundDoor2Path", {20, 4, SHAPE_SOLID, 0}},
    {"RoundDoor2PathDeath", {20, 4, SHAPE_CLEAR, 0}},
    {"StoneCliffRamp135", {12, 12, SHAPE_CLEAR, 0}},
    {"StoneCliffRamp135Death", {12, 12, SHAPE_HOLE, 0}},
    {"StoneCliffRamp45", {12, 12, SHAPE_CLEAR, 0}},
    {"StoneCliffRamp45Death", {12, 12, SHAPE_HOLE, 0}},
    {"StoneWall1Path", {10, 2, SHAPE_SOLID, 0}},
    {"StoneWall2Path", {10, 10, SHAPE_FALLING, 1}},
    {"StoneWall3Path", {2, 10, SHAPE_SOLID, 0}},
    {"StoneWall4Path", {10, 10, SHAPE_RISING, 1}},
    {"throne", {10, 14, SHAPE_CLEAR, 0}},
    {"throne135", {14, 14, SHAPE_CLEAR, 0}},
    {"throne45", {14, 14, SHAPE_CLEAR, 0}},
    {"TreeBridge0", {24, 12, SHAPE_CLEAR, 0}},
    {"TreeBridge0Death", {24, 12, SHAPE_SOLID, 0}},
    {"UndeadNecropolis", {16, 16, SHAPE_CORE, 2}},
    {"Waygate", {20, 20, SHAPE_UNBUILDABLE, 0}},
};

/* What follows the size in a name such as "4x4SimpleSolid". */
static const struct {
    char word[23];
    guess_shape shape;
    int32_t thickness;
} SIZED_NAMES[] = {
    {"Default", SHAPE_SOLID, 0},
    {"SimpleSolid", SHAPE_SOLID, 0},
    {"Unbuildable", SHAPE_UNBUILDABLE, 0},
    {"Unflyable", SHAPE_UNFLYABLE, 0},
    {"Cyan", SHAPE_CYAN, 0},
    {"Simple", SHAPE_CORE, 2},
    {"TreeOfLife", SHAPE_CORE, 2},
    {"Goldmine", SHAPE_CORE, 4},
    {"Round", SHAPE_NOTCHED, 2},
    {"PenPath", SHAPE_SOLID, 0},
    {"ElevatorBlockPath", SHAPE_SOLID, 0},
    {"ElevatorBlockPathDeath", SHAPE_CLEAR, 0},
};

/* Takes a texture's side off the start of a name; 0 if there is none. */
static int32_t take_side(span *name)
{
    int32_t side = 0;
    for (; name->length > 0 && name->text[0] >= '0' && name->text[0] <= '9'; *name = span_from(*name, 1))
        side = min_i32(side * 10 + (name->text[0] - '0'), WC3LOCO_MAX_TEXTURE_SIDE + 1);
    return side <= WC3LOCO_MAX_TEXTURE_SIDE ? side : 0;
}

static bool guess_from_size(span name, texture_guess *guess)
{
    const int32_t width = take_side(&name);
    if (width == 0 || !wc3loco__span_starts_with(name, "x"))
        return false;
    name = span_from(name, 1);
    const int32_t height = take_side(&name);
    for (size_t i = 0; height > 0 && i < sizeof SIZED_NAMES / sizeof *SIZED_NAMES; i++) {
        if (wc3loco__span_is(name, SIZED_NAMES[i].word)) {
            *guess = (texture_guess){width, height, SIZED_NAMES[i].shape, SIZED_NAMES[i].thickness};
            return true;
        }
    }
    return false;
}

bool wc3loco__guess_texture(span name, texture_guess *guess)
{
    for (size_t i = 0; i < sizeof STOCK_NAMES / sizeof *STOCK_NAMES; i++) {
        if (wc3loco__span_is(name, STOCK_NAMES[i].name)) {
            *guess = STOCK_NAMES[i].guess;
            return true;
        }
    }
    return guess_from_size(name, guess);
}

static bool in_ellipse(const texture_guess *guess, int32_t x, int32_t y)
{
    const int64_t across = (int64_t)(2 * x + 1 - guess->width) * guess->height;
    const int64_t along = (int64_t)(2 * y + 1 - guess->height) * guess->width;
    const int64_t radius = (int64_t)guess->width * guess->height;
    return across * across + along * along <= radius * radius;
}

static int32_t straight_bridge_cell(const texture_guess *guess, int32_t x, int32_t y)
{
    const int32_t across = guess->width > guess->height ? y : x;
    const int32_t breadth = min_i32(guess->width, guess->height);
    return across < guess->thickness || across >= breadth - RAIL ? SOLID : WC3LOCO_UNBUILDABLE;
}

/* From north-west to south-east. Like every stock outline, it is made of blocks of 2 by 2 cells. */
static int32_t falling_bridge_cell(const texture_guess *guess, int32_t x, int32_t y)
{
    const int32_t block_x = x - x % 2;
    const int32_t block_y = y - y % 2;
    if (abs_i32(block_x + block_y + 2 - guess->width) >= guess->thickness ||
        abs_i32(block_x - block_y) >= DIAGONAL_HALF_LENGTH)
        return 0;
    return abs_i32(x + y + 1 - guess->width) > guess->thickness - DIAGONAL_RAIL ? SOLID : WC3LOCO_UNBUILDABLE;
}

static int32_t guess_cell(const texture_guess *guess, int32_t x, int32_t y)
{
    const bool inner_column = min_i32(x, guess->width - 1 - x) >= guess->thickness;
    const bool inner_row = min_i32(y, guess->height - 1 - y) >= guess->thickness;
    switch (guess->shape) {
    case SHAPE_CLEAR:
        return 0;
    case SHAPE_UNBUILDABLE:
        return WC3LOCO_UNBUILDABLE;
    case SHAPE_UNFLYABLE:
        return SOLID | WC3LOCO_UNFLYABLE;
    case SHAPE_CYAN:
        return WC3LOCO_UNFLYABLE | WC3LOCO_UNBUILDABLE;
    case SHAPE_CORE:
        return inner_column && inner_row ? SOLID : WC3LOCO_UNBUILDABLE;
    case SHAPE_NOTCHED:
        return inner_column || inner_row ? SOLID : WC3LOCO_UNBUILDABLE;
    case SHAPE_ROUND:
        return in_ellipse(guess, x, y) ? SOLID : 0;
    case SHAPE_RISING:
        return abs_i32(x - y) <= guess->thickness ? SOLID : 0;
    case SHAPE_FALLING:
        return abs_i32(x + y + 1 - guess->width) <= guess->thickness ? SOLID : 0;
    case SHAPE_BRIDGE:
        return straight_bridge_cell(guess, x, y);
    case SHAPE_RISING_BRIDGE:
        return falling_bridge_cell(guess, guess->width - 1 - x, y);
    case SHAPE_FALLING_BRIDGE:
        return falling_bridge_cell(guess, x, y);
    case SHAPE_SOLID:
    case SHAPE_HOLE:
        break;
    }
    return SOLID;
}

void wc3loco__draw_guess(const texture_guess *guess, wc3loco_cell_flags *cells)
{
    for (int32_t y = 0; y < guess->height; y++)
        for (int32_t x = 0; x < guess->width; x++)
            *cells++ = (wc3loco_cell_flags)guess_cell(guess, x, y);
}
