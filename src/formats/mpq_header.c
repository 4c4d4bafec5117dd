#include "formats/mpq_header.h"

#include "formats/cursor.h"

enum {
    HEADER_SIZE = 32,
    ENTRY_SIZE = 16,
    MAX_SECTOR_SHIFT = 22,
    COUNT_MASK = 0x0FFFFFFF, /* The game multiplies a count by the entry size, which drops its top bits. */
    MAX_ENTRIES = 1 << 21
};

wc3loco_status wc3loco__check_mpq_header(wc3loco_bytes bytes, uint64_t size_left, file_place place,
                                         wc3loco_error *error)
{
    cursor in = cursor_on(bytes, place.file, error);
    const type_id magic = cursor_u32(&in);
    const uint32_t header_size = cursor_u32(&in);
    const uint32_t archive_size = cursor_u32(&in);
    const uint32_t sector_shift = cursor_u32(&in) >> 16 & UINT8_MAX; /* Behind the version. */
    cursor_skip(&in, 4);                                             /* Where the names are. */
    const uint32_t blocks_at = cursor_u32(&in);
    const uint32_t names = cursor_u32(&in) & COUNT_MASK;
    const uint32_t blocks = cursor_u32(&in) & COUNT_MASK;
    if (magic != type_id_at("MPQ\x1A") || header_size < HEADER_SIZE)
        return WC3LOCO_NOT_FOUND;
    /* Protected maps state false sizes on purpose, so only a header that agrees with itself counts. */
    const uint64_t end = blocks_at + (uint64_t)blocks * ENTRY_SIZE;
    if (in.overrun || (end == archive_size && end > size_left))
        return wc3loco__fail(error, WC3LOCO_TRUNCATED, place, "the archive is cut off");
    if (sector_shift > MAX_SECTOR_SHIFT)
        return wc3loco__fail(error, WC3LOCO_DAMAGED, place, "the archive has an impossible sector size");
    if (names > MAX_ENTRIES || blocks > MAX_ENTRIES)
        return wc3loco__fail(error, WC3LOCO_LIMIT_EXCEEDED, place, "the archive claims more than the limit of %d files",
                             MAX_ENTRIES);
    return WC3LOCO_OK;
}
