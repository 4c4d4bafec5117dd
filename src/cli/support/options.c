
#include "support/options.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define ONLY(command) (1U << COMMAND_##command)
#define ALL (~0U)

/* Above the letters that getopt_long() gives for short options and errors. */
enum { FIRST_OPTION_CODE = 256, MAX_BUILD_SIDE = 32 };

static const struct {
    const char *name, *usage, *help;
} COMMANDS[COMMAND_COUNT] = {
    {"info", "MAP", "what the map holds"},
    {"types", "MAP", "the types that the map and the game data define"},
    {"probe", "MAP --at X,Y ...", "what a body stands on there"},
    {"path", "MAP --from X,Y --to X,Y", "the route"},
    {"jump", "MAP --at X,Y", "where relocation or Mirror Image puts a body"},
    {"render", "MAP --png FILE", "a picture of the map"},
    {"run", "SCENARIO", "plays a scenario; - is standard input"},
};

static const struct {
    const char *name, *value;
    unsigned commands;
    const char *help;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_GAME] = {"game", "DIR_OR_MPQ", ALL, "an install, or game tables and textures; repeatable"},
    [OPTION_MAP] = {"map", "NAME", ALL, "which map of a campaign"},
    [OPTION_BARE] = {"bare", NULL, ALL, "terrain only, no placed objects"},
    [OPTION_PLACED_UNITS] = {"placed-units", NULL, ALL, "add the map's units too, as info and render always do"},
    [OPTION_RULES] = {"rules", "default|retail", ALL, "the preset to play by"},
    [OPTION_UNIT] = {"unit", "ID", ALL, "the body of a unit type, such as hgry"},
    [OPTION_MOVE] = {"move", "TYPE", ALL, MOVE_TYPE_NAMES "; default foot"},
    [OPTION_COLLISION] = {"collision", "N", ALL, "collision size, 0 or more; default 16"},
    [OPTION_FLY_HEIGHT] = {"fly-height", "N", ALL, "height above the support; default 0"},
    [OPTION_JSON] = {"json", NULL, ALL, "one JSON object a line"},
    [OPTION_PNG] = {"png", "FILE", ALL, "draw the answer on the map"},
    [OPTION_REGION] = {"region", "X0,Y0,X1,Y1", ALL, "the part of the map to draw, south-west corner first"},
    [OPTION_OBJECTS] = {"objects", NULL, ONLY(INFO), "info: list the placed objects instead"},
    [OPTION_AT] = {"at", "X,Y", ONLY(PROBE) | ONLY(JUMP), "probe, jump: a point; repeatable"},
    [OPTION_FROM] = {"from", "X,Y", ONLY(PATH), "path: the start"},
    [OPTION_TO] = {"to", "X,Y", ONLY(PATH), "path: the goal"},
    [OPTION_NO_SMOOTH] = {"no-smooth", NULL, ONLY(PATH), "path: keep to the grid's eight directions"},
    [OPTION_MIRROR] = {"mirror", "FACING", ONLY(JUMP), "jump: cast Mirror Image, facing this many degrees"},
    [OPTION_IMAGES] = {"images", "N", ONLY(JUMP), "jump: images to cast, 1 to 9; default 1"},
    [OPTION_BUILD] = {"build", "CELLS", ONLY(JUMP), "jump: build a farm on the body, 1 to 32 cells a side"},
    [OPTION_JUMP_MAP] = {"jump-map", NULL, ONLY(JUMP), "jump: try every start in the region, not --at"},
    [OPTION_SVG] = {"svg", "FILE", ONLY(RUN), "run: write an animation that a browser plays"},
    [OPTION_SIDE] = {"side", "FILE", ONLY(RUN), "run: draw each unit's z along its way, as a PNG"},
    [OPTION_HELP] = {"help", NULL, ALL, "print this text"},
    [OPTION_VERSION] = {"version", NULL, ALL, "print the release"},
};

void print_help(void)
{
    puts("Usage: wc3loco COMMAND INPUT [OPTION ...]\n"
         "Asks how units stand, route and jump on a Warcraft III map.\n\nCommands:");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        printf("  %-6s %-24s %s\n", COMMANDS[i].name, COMMANDS[i].usage, COMMANDS[i].help);
    puts("\nMAP is a map folder, a .w3x, a .w3m, or a .w3n with --map. Points are in world units.\n\nOptions:");
    for (size_t i = 0; i < OPTION_COUNT; i++)
        printf("  --%s %-*s %s\n", OPTIONS[i].name, 21 - (int)strlen(OPTIONS[i].name),
               OPTIONS[i].value ? OPTIONS[i].value : "", OPTIONS[i].help);
    puts("\nThe exit status is 0 for an answer (also \"no route\"), 1 for bad input and 2 for bad usage.");
}

bool parse_preset(const char *name, wc3loco_rules *rules)
{
    const bool retail = strcasecmp(name, "retail") == 0;
    *rules = retail ? wc3loco_retail_rules() : wc3loco_default_rules();
    return retail || strcasecmp(name, "default") == 0;
}

/* Numbers with commas between them, and perhaps spaces. */
static bool parse_numbers(const char *text, double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(text, &end);
        if (end == text || !(fabs(numbers[i]) <= (double)WC3LOCO_MAX_LENGTH))
            return false;
        end += strspn(end, " ");
        if (*end != (i + 1 < count ? ',' : '\0'))
            return false;
        text = end + 1;
    }
    return true;
}

static bool parse_length(const char *text, float *length)
{
    double number = 0;
    if (!parse_numbers(text, &number, 1))
        return false;
    *length = (float)number;
    return true;
}

static bool parse_count(const char *text, int32_t most, int32_t *count)
{
    double number = 0;
    if (!parse_numbers(text, &number, 1) || number != floor(number) || number < 1 || number > most)
        return false;
    *count = (int32_t)number;
    return true;
}

static bool parse_point(const char *text, wc3loco_vec2 *point)
{
    double numbers[2];
    if (!parse_numbers(text, numbers, 2))
        return false;
    *point = (wc3loco_vec2){(float)numbers[0], (float)numbers[1]};
    return true;
}

static bool parse_region(const char *text, wc3loco_rect *region)
{
    double numbers[4];
    if (!parse_numbers(text, numbers, 4))
        return false;
    *region = (wc3loco_rect){{(float)numbers[0], (float)numbers[1]}, {(float)numbers[2], (float)numbers[3]}};
    return region->min.x < region->max.x && region->min.y < region->max.y;
}

static bool parse_facing(const char *text, float *facing)
{
    double degrees = 0;
    if (!parse_numbers(text, &degrees, 1))
        return false;
    *facing = to_radians(degrees);
    return true;
}

static bool add_point(cli_options *options, const char *text)
{
    wc3loco_vec2 point;
    if (!parse_point(text, &point))
        return false;
    APPEND(options->at, point);
    return true;
}

static bool take_text(const char *value, const char **text)
{
    *text = value;
    return value[0] != '\0';
}

static bool take_value(cli_options *options, cli_option option, const char *value)
{
    switch (option) {
    case OPTION_GAME:
        APPEND(options->game, wc3loco_path_source(value));
        return value[0] != '\0';
    case OPTION_MAP:
        return take_text(value, &options->campaign_map);
    case OPTION_RULES:
        return parse_preset(value, &options->rules);
    case OPTION_UNIT:
        return take_text(value, &options->unit_type);
    case OPTION_MOVE:
        return parse_move_type(value, &options->move_type);
    case OPTION_COLLISION:
        return parse_length(value, &options->collision_size) && options->collision_size >= 0;
    case OPTION_FLY_HEIGHT:
        return parse_length(value, &options->fly_height);
    case OPTION_PNG:
        return take_text(value, &options->png);
    case OPTION_SVG:
        return take_text(value, &options->svg);
    case OPTION_SIDE:
        return take_text(value, &options->side);
    case OPTION_REGION:
        return parse_region(value, &options->region);
    case OPTION_AT:
        return add_point(options, value);
    case OPTION_FROM:
        return parse_point(value, &options->from);
    case OPTION_TO:
        return parse_point(value, &options->to);
    case OPTION_MIRROR:
        return parse_facing(value, &options->mirror_facing);
    case OPTION_IMAGES:
        return parse_count(value, WC3LOCO_MAX_IMAGES, &options->images);
    case OPTION_BUILD:
        return parse_count(value, MAX_BUILD_SIDE, &options->build_side);
    default:
        return true;
    }
}

static bool take_word(cli_options *options, const char *word)
{
    if (options->command == COMMAND_COUNT && strcmp(word, "help") == 0) {
        options->has[OPTION_HELP] = true;
        return true;
    }
    if (options->input)
        return fail("\"%s\" is one argument too many; quote a path that has spaces, and write a point as X,Y", word);
    if (options->command != COMMAND_COUNT) {
        options->input = word;
        return true;
    }
    for (cli_command command = 0; command < COMMAND_COUNT; command++)
        if (strcmp(word, COMMANDS[command].name) == 0)
            options->command = command;
    return options->command != COMMAND_COUNT ||
           fail("unknown command \"%s\"; use info, types, probe, path, jump, render or run", word);
}

static bool has_huge_number(const char *text)
{
    for (; text; text = strchr(text, ',')) {
        text += *text == ',';
        if (fabs(strtod(text, NULL)) > (double)WC3LOCO_MAX_LENGTH)
            return true;
    }
    return false;
}

static bool take_code(cli_options *options, int code)
{
    if (code == 1)
        return take_word(options, optarg);
    if (code == '?')
        return false;
    const cli_option option = code == 'h' ? OPTION_HELP : (cli_option)(code - FIRST_OPTION_CODE);
    options->has[option] = true;
    return !OPTIONS[option].value || take_value(options, option, optarg) ||
           fail("bad value \"%s\" for --%s %s (%s)%s", optarg, OPTIONS[option].name, OPTIONS[option].value,
                OPTIONS[option].help, has_huge_number(optarg) ? "; no number may be past 1048576" : "");
}

static bool require(const cli_options *options, cli_option option)
{
    return options->has[option] ||
           fail("%s needs --%s %s", COMMANDS[options->command].name, OPTIONS[option].name, OPTIONS[option].value);
}

static bool exclude(const cli_options *options, cli_option one, cli_option other)
{
    return !(options->has[one] && options->has[other]) ||
           fail("give --%s or --%s, not both", OPTIONS[one].name, OPTIONS[other].name);
}

static bool check_needs(const cli_options *options)
{
    switch (options->command) {
    case COMMAND_PROBE:
        return require(options, OPTION_AT);
    case COMMAND_PATH:
        return require(options, OPTION_FROM) && require(options, OPTION_TO);
    case COMMAND_JUMP:
        return (options->has[OPTION_JUMP_MAP] || require(options, OPTION_AT)) &&
               (!options->has[OPTION_IMAGES] || require(options, OPTION_MIRROR)) &&
               exclude(options, OPTION_AT, OPTION_JUMP_MAP) && exclude(options, OPTION_MIRROR, OPTION_BUILD);
    case COMMAND_RENDER:
        return require(options, OPTION_PNG);
    default:
        return true;
    }
}

static bool check_whole(const cli_options *options)
{
    if (options->command == COMMAND_COUNT)
        return fail("no command given; use info, types, probe, path, jump, render or run");
    const char *name = COMMANDS[options->command].name;
    if (!options->input)
        return fail("usage: wc3loco %s %s", name, COMMANDS[options->command].usage);
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (options->has[i] && !(OPTIONS[i].commands & 1U << options->command))
            return fail("%s does not take --%s", name, OPTIONS[i].name);
    return check_needs(options);
}

bool parse_options(int count, char **arguments, cli_options *options)
{
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){OPTIONS[i].name, OPTIONS[i].value ? required_argument : no_argument, NULL,
                                   FIRST_OPTION_CODE + i};
    *options = (cli_options){.command = COMMAND_COUNT, .rules = wc3loco_default_rules(), .images = 1};

    /* The leading '-' hands over the plain words in order, as code 1. */
    for (int code = 0; (code = getopt_long(count, arguments, "-h", known, NULL)) != -1;)
        if (!take_code(options, code))
            return false;
    for (int i = optind; i < count; i++)
        if (!take_word(options, arguments[i]))
            return false;
    return options->has[OPTION_HELP] || options->has[OPTION_VERSION] || check_whole(options);
}

void free_options(cli_options *options)
{
    free(options->game.items);
    free(options->at.items);
}
