#include "snapshot/sections.h"

#include "altitude/altitude_state.h"
#include "altitude/decks_state.h"
#include "motion/motion_state.h"
#include "motion/orders/orders_state.h"
#include "motion/units/changes.h"
#include "pathing/gates_state.h"
#include "pathing/grid_state.h"
#include "pathing/obstacles_state.h"
#include "world/world_state.h"

static void code_overrides(codec *io, wc3loco_world *world)
{
    wc3loco__code_overrides(io, &world->grid);
}

static void code_obstacles(codec *io, wc3loco_world *world)
{
    wc3loco__code_obstacles(io, &world->obstacles, &world->grid);
}

static void code_gates(codec *io, wc3loco_world *world)
{
    wc3loco__code_gates(io, &world->gates, &world->allocator, &world->grid.map);
}

static void code_decks(codec *io, wc3loco_world *world)
{
    wc3loco__code_decks(io, &world->altitude.decks, &world->grid, &world->rules);
    codec_require(io, world->grid.overfull_patches == 0, "too many obstacles and decks lie on one block");
}

static void code_flyer_field(codec *io, wc3loco_world *world)
{
    wc3loco__code_flyer_field(io, &world->altitude, &world->rules);
}

/* Version 1 kept the places of large groups. Their members' tasks now tell all, and later versions leave this empty. */
static void skip_groups(codec *io, wc3loco_world *world)
{
    (void)world;
    if (io->version < 2)
        io->at = io->end;
}

static void code_units(codec *io, wc3loco_world *world)
{
    const motion_context context = context_of(world);
    wc3loco__code_units(io, &context, &world->altitude);
}

static void code_events(codec *io, wc3loco_world *world)
{
    const motion_context context = context_of(world);
    wc3loco__code_events(io, &context);
}

static void code_changes(codec *io, wc3loco_world *world)
{
    wc3loco__code_journal(io, &world->motion.units);
}

static void code_sensors(codec *io, wc3loco_world *world)
{
    wc3loco__code_sensors(io, &world->sensors, &world->allocator, &world->grid.map);
}

/* This section begins with who wrote it. */
static void code_work_in_progress(codec *io, wc3loco_world *world)
{
    static const char RELEASE[16] = WC3LOCO_VERSION;
    const motion_context context = context_of(world);
    uint32_t layout = MOTION_LAYOUT;
    if (io->mode == CODEC_READING) {
        const uint8_t *release = wc3loco__codec_take(io, sizeof RELEASE);
        code_u32(io, &layout);
        if (codec_ok(io) && (memcmp(release, RELEASE, sizeof RELEASE) != 0 || layout != MOTION_LAYOUT)) {
            io->at = io->end;
            wc3loco__restart_motion(&context);
            return;
        }
    } else if (io->mode != CODEC_HASHING) {
        wc3loco__codec_put(io, RELEASE, sizeof RELEASE);
        code_u32(io, &layout);
    }
    wc3loco__code_motion(io, &context);
}

typedef struct section {
    char tag[TAG_SIZE + 1];
    uint32_t since;      /* The first version of the format that has it. */
    const char *subject; /* For messages. */
    void (*describe)(codec *io, wc3loco_world *world);
} section;

/* A section may rely on those above it. */
static const section GROUND_SECTIONS[] = {
    {"RULE", 1, "rules", wc3loco__code_world}, {"CELL", 1, "terrain overrides", code_overrides},
    {"OBST", 1, "obstacles", code_obstacles},  {"GATE", 2, "way gates", code_gates},
    {"DECK", 1, "decks", code_decks},
};

/* Only these may ask the grid for planes. */
static const section OTHER_SECTIONS[] = {
    {"FLYF", 1, "flyers' field", code_flyer_field},
    {"GAME", 2, "game's mover", wc3loco__code_game},
    {"GRUP", 1, "groups", skip_groups},
    {"UNIT", 1, "units", code_units},
    {"EVNT", 1, "events", code_events},
    {"WORK", 1, "work in progress", code_work_in_progress},
    {"CHNG", 2, "changes", code_changes},
    {"SENS", 2, "sensors", code_sensors},
};

static void read_section(codec *io, wc3loco_world *world, const section *part)
{
    const size_t file_end = io->end;
    const uint8_t *found = wc3loco__codec_take(io, TAG_SIZE);
    uint64_t length = 0;
    code_u64(io, &length);
    if (!codec_require(io, found && memcmp(found, part->tag, TAG_SIZE) == 0, "the section has the wrong tag") ||
        !codec_require(io, length <= io->end - io->at, "the section is longer than the snapshot"))
        return;
    io->end = io->at + (size_t)length;
    part->describe(io, world);
    codec_require(io, io->at == io->end, "the section has bytes left over");
    io->end = file_end;
}

static void write_section(codec *io, wc3loco_world *world, const section *part)
{
    uint64_t length = 0;
    wc3loco__codec_put(io, part->tag, TAG_SIZE);
    code_u64(io, &length);
    const size_t start = io->at;
    part->describe(io, world);
    if (io->mode != CODEC_WRITING)
        return;
    length = io->at - start;
    memcpy(io->out + start - sizeof length, &length, sizeof length);
}

static void code_sections(codec *io, wc3loco_world *world, const section *first, size_t count)
{
    for (const section *part = first; part < first + count && codec_ok(io); part++) {
        if (part->since > io->version)
            continue;
        io->subject = part->subject;
        (is_reading(io) ? read_section : write_section)(io, world, part);
    }
}

void wc3loco__code_ground_sections(codec *io, wc3loco_world *world)
{
    code_sections(io, world, GROUND_SECTIONS, sizeof GROUND_SECTIONS / sizeof *GROUND_SECTIONS);
    /* The reader's own changes are no news to the units. */
    if (is_reading(io))
        world->grid.change_count = 0;
}

void wc3loco__code_other_sections(codec *io, wc3loco_world *world)
{
    code_sections(io, world, OTHER_SECTIONS, sizeof OTHER_SECTIONS / sizeof *OTHER_SECTIONS);
}
