/* The command line, parsed and checked. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "support/common.h"

typedef enum cli_command {
    COMMAND_INFO,
    COMMAND_TYPES,
    COMMAND_PROBE,
    COMMAND_PATH,
    COMMAND_JUMP,
    COMMAND_RENDER,
    COMMAND_RUN,
    COMMAND_COUNT
} cli_command;

typedef enum cli_option {
    OPTION_GAME,
    OPTION_MAP,
    OPTION_BARE,
    OPTION_PLACED_UNITS,
    OPTION_RULES,
    OPTION_UNIT,
    OPTION_MOVE,
    OPTION_COLLISION,
    OPTION_FLY_HEIGHT,
    OPTION_JSON,
    OPTION_PNG,
    OPTION_REGION,
    OPTION_OBJECTS,
    OPTION_AT,
    OPTION_FROM,
    OPTION_TO,
    OPTION_NO_SMOOTH,
    OPTION_MIRROR,
    OPTION_IMAGES,
    OPTION_BUILD,
    OPTION_JUMP_MAP,
    OPTION_SVG,
    OPTION_SIDE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} cli_option;

typedef struct cli_options {
    cli_command command;
    const char *input; /* The map or the scenario. */
    bool has[OPTION_COUNT];

    ARRAY(wc3loco_source) game;
    const char *campaign_map; /* With this, the input is a campaign. */
    wc3loco_rules rules;
    const char *unit_type;
    wc3loco_move_type move_type;
    float collision_size, fly_height;

    ARRAY(wc3loco_vec2) at;
    wc3loco_vec2 from, to;
    float mirror_facing; /* Radians. */
    int32_t images;
    int32_t build_side; /* Cells. */

    const char *png, *svg, *side;
    wc3loco_rect region;
} cli_options;

/* False after a message. Free the options either way. */
bool parse_options(int count, char **arguments, cli_options *options);
void free_options(cli_options *options);
void print_help(void);

/* "default" or "retail". */
bool parse_preset(const char *name, wc3loco_rules *rules);

#endif
