#include "snapshot/snapshot.h"

#include "snapshot/sections.h"

enum { CHECKSUM_AT = 16, CHECKED_FROM = 24, HEADER_SIZE = 32, WINDOW_SIZE = 4096 };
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

/* Only a reader changes the world that it describes. */
static void describe_world(codec *io, const wc3loco_world *world, header head)
{
    code_header(io, &head);
    wc3loco__code_ground_sections(io, (wc3loco_world *)world);
    wc3loco__code_other_sections(io, (wc3loco_world *)world);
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

uint64_t wc3loco__hash_world(const wc3loco_world *world)
{
    return survey(world, CODEC_HASHING).hash;
}

static uint64_t checksum_of(const uint8_t *snapshot, size_t size)
{
    return wc3loco__hash_bytes(snapshot + CHECKED_FROM, size - CHECKED_FROM, 0);
}

wc3loco_status wc3loco__save_snapshot(const wc3loco_world *world, uint8_t *buffer, size_t capacity, size_t *size)
{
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

wc3loco_status wc3loco__read_header(codec *io, const wc3loco_terrain *terrain)
{
    if (io->end >= TAG_SIZE && memcmp(io->in, MAGIC, TAG_SIZE) != 0)
        return refuse(io, WC3LOCO_WRONG_FORMAT, 0, "the bytes do not start with \"W3LS\", so they are no snapshot");
    if (io->end < HEADER_SIZE)
        return refuse(io, WC3LOCO_TRUNCATED, io->end, "the snapshot ends inside its header");
    header head = {0};
    code_header(io, &head);
    if (head.version < 1 || head.version > FORMAT_VERSION)
        return wc3loco__fail(io->error, WC3LOCO_UNSUPPORTED_VERSION, (file_place){.offset = TAG_SIZE},
                             "the snapshot is of version %u, and this release reads up to version %d",
                             (unsigned)head.version, FORMAT_VERSION);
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
