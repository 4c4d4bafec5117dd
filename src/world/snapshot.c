/* The public calls that save, load and hash a world: a header, and then each section in turn. */
#include "world/snapshot.h"

enum { FORMAT_VERSION = 1, TAG_SIZE = 4, CHECKSUM_AT = 16, CHECKED_FROM = 24, HEADER_SIZE = 32, WINDOW_SIZE = 4096 };
static const char MAGIC[] = "W3LS";

typedef struct header {
    uint32_t version;
    uint64_t size, checksum, terrain;
} header;

static void code_header(codec *io, header *head)
{
    uint32_t magic = 0;
    memcpy(&magic, MAGIC, sizeof magic);
    code_u32(io, &magic);
    code_u32(io, &head->version);
    code_u64(io, &head->size);
    code_u64(io, &head->checksum);
    code_u64(io, &head->terrain);
}

/* The last section begins with who wrote it. */
static void code_work_in_progress(codec *io, wc3loco_world *world)
{
    static const char RELEASE[16] = WC3LOCO_VERSION;
    uint32_t layout = MOTION_LAYOUT;
    if (io->mode == CODEC_READING) {
        const uint8_t *release = wc3loco__codec_take(io, sizeof RELEASE);
        code_u32(io, &layout);
        if (codec_ok(io) && (memcmp(release, RELEASE, sizeof RELEASE) != 0 || layout != MOTION_LAYOUT)) {
            io->at = io->end;
            wc3loco__restart_motion(world);
            return;
        }
    } else if (io->mode != CODEC_HASHING) {
        wc3loco__codec_put(io, RELEASE, sizeof RELEASE);
        code_u32(io, &layout);
    }
    wc3loco__code_motion(io, world);
}

typedef void description(codec *io, wc3loco_world *world);

static void read_section(codec *io, wc3loco_world *world, const char *tag, description *describe)
{
    const size_t file_end = io->end;
    const uint8_t *found = wc3loco__codec_take(io, TAG_SIZE);
    uint64_t length = 0;
    code_u64(io, &length);
    if (!codec_require(io, found && memcmp(found, tag, TAG_SIZE) == 0, "the section has the wrong tag") ||
        !codec_require(io, length <= io->end - io->at, "the section is longer than the snapshot"))
        return;
    io->end = io->at + (size_t)length;
    describe(io, world);
    codec_require(io, io->at == io->end, "the section has bytes left over");
    io->end = file_end;
}

static void write_section(codec *io, wc3loco_world *world, const char *tag, description *describe)
{
    uint64_t length = 0;
    wc3loco__codec_put(io, tag, TAG_SIZE);
    code_u64(io, &length);
    const size_t start = io->at;
    describe(io, world);
    if (io->mode != CODEC_WRITING)
        return;
    length = io->at - start;
    memcpy(io->out + start - sizeof length, &length, sizeof length);
}

static void code_section(codec *io, wc3loco_world *world, const char *tag, const char *subject, description *describe)
{
    io->subject = subject;
    (is_reading(io) ? read_section : write_section)(io, world, tag, describe);
}

static void code_sections(codec *io, wc3loco_world *world)
{
    code_section(io, world, "RULE", "rules", wc3loco__code_rules);
    code_section(io, world, "CELL", "terrain overrides", wc3loco__code_overrides);
    code_section(io, world, "OBST", "obstacles", wc3loco__code_obstacles);
    code_section(io, world, "DECK", "decks", wc3loco__code_decks);
    code_section(io, world, "FLYF", "flyers' field", wc3loco__code_flyer_field);
    code_section(io, world, "GRUP", "groups", wc3loco__code_groups);
    code_section(io, world, "UNIT", "units", wc3loco__code_units);
    code_section(io, world, "EVNT", "events", wc3loco__code_events);
    code_section(io, world, "WORK", "work in progress", code_work_in_progress);
}

/* Only a reader changes the world that it describes. */
static void describe_world(codec *io, const wc3loco_world *world, header head)
{
    code_header(io, &head);
    code_sections(io, (wc3loco_world *)world);
}

static codec survey(const wc3loco_world *world, codec_mode mode)
{
    uint8_t bytes[WINDOW_SIZE];
    codec io = {.mode = mode, .version = FORMAT_VERSION, .out = bytes, .end = sizeof bytes};
    describe_world(&io, world, (header){.terrain = world->terrain->hash});
    wc3loco__codec_empty_window(&io);
    io.out = NULL;
    return io;
}

wc3loco_status wc3loco_get_hash(const wc3loco_world *world, uint64_t *hash)
{
    if (!world || !hash)
        return WC3LOCO_INVALID_ARGUMENT;
    *hash = survey(world, CODEC_HASHING).hash;
    return WC3LOCO_OK;
}

static uint64_t checksum_of(const uint8_t *snapshot, size_t size)
{
    return wc3loco__hash_bytes(snapshot + CHECKED_FROM, size - CHECKED_FROM, 0);
}

wc3loco_status wc3loco_save_snapshot(const wc3loco_world *world, uint8_t *buffer, size_t capacity, size_t *size)
{
    if (!world || !size || (!buffer && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    *size = survey(world, CODEC_MEASURING).emptied;
    if (!buffer || capacity < *size)
        return WC3LOCO_BUFFER_TOO_SMALL;
    codec io = {.mode = CODEC_WRITING, .version = FORMAT_VERSION, .out = buffer, .end = *size};
    describe_world(&io, world, (header){.version = FORMAT_VERSION, .size = *size, .terrain = world->terrain->hash});
    const uint64_t checksum = checksum_of(buffer, *size);
    memcpy(buffer + CHECKSUM_AT, &checksum, sizeof checksum);
    return WC3LOCO_OK;
}

static wc3loco_status refuse(const codec *io, wc3loco_status status, size_t offset, const char *cause)
{
    return wc3loco__fail(io->error, status, (file_place){.offset = (int64_t)offset}, "%s", cause);
}

static wc3loco_status read_header(codec *io, const wc3loco_terrain *terrain)
{
    if (io->end >= TAG_SIZE && memcmp(io->in, MAGIC, TAG_SIZE) != 0)
        return refuse(io, WC3LOCO_WRONG_FORMAT, 0, "the bytes do not start with \"W3LS\", so they are no snapshot");
    if (io->end < HEADER_SIZE)
        return refuse(io, WC3LOCO_TRUNCATED, io->end, "the snapshot ends inside its header");
    header head = {0};
    code_header(io, &head);
    if (head.version != FORMAT_VERSION)
        return wc3loco__fail(io->error, WC3LOCO_UNSUPPORTED_VERSION, (file_place){.offset = TAG_SIZE},
                             "the snapshot is of version %u, and this release reads version %d", (unsigned)head.version,
                             FORMAT_VERSION);
    if (head.size > io->end)
        return refuse(io, WC3LOCO_TRUNCATED, io->end, "the snapshot is shorter than its header says");
    if (head.size < io->end)
        return refuse(io, WC3LOCO_DAMAGED, (size_t)head.size, "the snapshot is longer than its header says");
    if (head.checksum != checksum_of(io->in, io->end))
        return refuse(io, WC3LOCO_DAMAGED, CHECKSUM_AT, "the snapshot fails its checksum");
    if (head.terrain != terrain->hash)
        return refuse(io, WC3LOCO_MISMATCH, CHECKED_FROM, "the snapshot was saved on another terrain");
    io->version = head.version;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_snapshot(const wc3loco_world *like, wc3loco_bytes snapshot, wc3loco_world **made,
                                      wc3loco_error *error)
{
    codec io = {.mode = CODEC_READING, .in = snapshot.data, .end = snapshot.size, .subject = "world", .error = error};
    TRY(read_header(&io, like->terrain));
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = like->terrain;
    def.allocator = like->allocator;
    wc3loco_world *fresh = NULL;
    if (wc3loco__codec_try(&io, wc3loco_create_world(&def, &fresh)))
        code_sections(&io, fresh);
    if (codec_require(&io, io.at == io.end, "bytes follow the last section"))
        *made = fresh;
    else
        wc3loco_destroy_world(fresh);
    return io.status;
}

wc3loco_status wc3loco_load_snapshot(wc3loco_world *world, wc3loco_bytes snapshot, wc3loco_error *error)
{
    if (!world || (!snapshot.data && snapshot.size > 0))
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "the world or the snapshot is null");
    wc3loco_world *fresh = NULL;
    TRY(wc3loco__read_snapshot(world, snapshot, &fresh, error));
    wc3loco__router_succeed(&fresh->router, &world->router);
    const wc3loco_world old = *world;
    *world = *fresh;
    *fresh = old;
    wc3loco_destroy_world(fresh);
    return WC3LOCO_OK;
}
