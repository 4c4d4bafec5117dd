/* The colours of every picture. */
#ifndef CLI_PALETTE_H
#define CLI_PALETTE_H

#include "picture/canvas.h"

enum {
    PAPER = 0xFBFAF6,
    INK = 0x22272E,
    FAINT_INK = 0x7A818A,
    WHITE = 0xFFFFFF,
    LOW_GROUND = 0xA9C78C,
    HIGH_GROUND = 0xE6DDB0,
    FLAT_GROUND = 0xCFDFB8,
    SHALLOW_WATER = 0xB5DEE6,
    DEEP_WATER = 0x5C9DCB,
    BLOCKED = 0x5E564E,
    TREE = 0x3F7A4C,
    BUILDING = 0xB9794F,
    DECK = 0xDDB878,
    ELEVATOR = 0xB9BFCB,
    WAY_GATE = 0xB48CE0,
    SENSOR = 0xF2D75C,
    RAIL = 0x6B4A2B,
    ALERT = 0xD92B3A
};

/* Colours that tell units and areas apart. They repeat after ten. */
static inline cli_colour series_colour(size_t index)
{
    static const cli_colour SERIES[] = {ALERT,    0x7A35C2, 0x123F9E, 0xE87400, 0x008577,
                                        0xD6339B, 0x7A5200, 0x1E90E8, 0x3D4654, 0x6E8B00};
    return SERIES[index % COUNT(SERIES)];
}

#endif
