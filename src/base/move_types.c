#include "base/text.h"
#include "wc3loco/base.h"

static const struct {
    char text[8];
    wc3loco_cell_flags blocked_by;
} MOVE_TYPES[] = {
    [WC3LOCO_MOVE_NONE] = {"none", 0},
    [WC3LOCO_MOVE_FOOT] = {"foot", WC3LOCO_UNWALKABLE},
    [WC3LOCO_MOVE_HORSE] = {"horse", WC3LOCO_UNWALKABLE},
    [WC3LOCO_MOVE_FLY] = {"fly", WC3LOCO_UNFLYABLE},
    [WC3LOCO_MOVE_HOVER] = {"hover", WC3LOCO_UNWALKABLE},
    [WC3LOCO_MOVE_FLOAT] = {"float", WC3LOCO_UNSWIMMABLE},
    [WC3LOCO_MOVE_AMPH] = {"amph", WC3LOCO_UNAMPHIBIOUS},
};

enum { MOVE_TYPE_COUNT = sizeof MOVE_TYPES / sizeof *MOVE_TYPES };

static wc3loco_move_type known(wc3loco_move_type type)
{
    return (uint32_t)type < MOVE_TYPE_COUNT ? type : WC3LOCO_MOVE_NONE;
}

wc3loco_move_type wc3loco_parse_move_type(const char *text)
{
    for (uint32_t type = 0; text && type < MOVE_TYPE_COUNT; type++)
        if (equal_in_any_case(text, MOVE_TYPES[type].text))
            return (wc3loco_move_type)type;
    return WC3LOCO_MOVE_NONE;
}

const char *wc3loco_move_type_text(wc3loco_move_type type)
{
    return MOVE_TYPES[known(type)].text;
}

wc3loco_cell_flags wc3loco_blocking_flags(wc3loco_move_type type)
{
    return MOVE_TYPES[known(type)].blocked_by;
}
