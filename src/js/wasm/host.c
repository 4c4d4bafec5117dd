/* What JavaScript needs beyond the public calls. */
#include "formats/mpq_header.h"
#include "wc3loco/map.h"

wc3loco_status js_read_file(void *user_data, const char *name, wc3loco_bytes *bytes);

static wc3loco_status read_file(void *user_data, const char *name, wc3loco_bytes *bytes)
{
    return js_read_file(user_data, name, bytes);
}

/* JavaScript cannot take the address of a function of its own. */
wc3loco_read_fn js_read_function(void)
{
    return read_file;
}

/* The same checks as an archive on disk gets. */
wc3loco_status js_check_archive_header(wc3loco_bytes bytes, size_t offset, size_t size, const char *name,
                                       wc3loco_error *error)
{
    return wc3loco__check_mpq_header(bytes, size - offset, (file_place){.file = name, .offset = (int64_t)offset},
                                     error);
}
