
#include "support/files.h"

#include <errno.h>
#include <string.h>

static bool read_stream(FILE *file, const char *path, size_t limit, cli_buffer *buffer)
{
    do {
        buffer->items = grow_array(buffer->items, buffer->count, &buffer->capacity, 1);
        buffer->count += fread(buffer->items + buffer->count, 1, buffer->capacity - buffer->count, file);
        if (buffer->count > limit)
            return fail("%s: the file is over the limit of %zu MiB", path, limit >> 20);
    } while (buffer->count == buffer->capacity);
    return !ferror(file) || fail("%s: cannot read it: %s", path, strerror(errno));
}

bool read_file(const char *path, size_t limit, cli_buffer *buffer)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, "standard input", limit, buffer);
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail("%s: cannot open it: %s; check the path", path, strerror(errno));
    const bool read = read_stream(file, path, limit, buffer);
    (void)fclose(file);
    return read;
}

bool fail_writing(const char *path, int cause)
{
    return fail("%s: cannot write it: %s; name a file in a folder that you can write to", path, strerror(cause));
}

FILE *create_file(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        fail_writing(path, errno);
    return file;
}

bool close_file(FILE *file, const char *path)
{
    const bool whole = !ferror(file);
    return (fclose(file) == 0 && whole) || fail("%s: cannot write it: %s", path, strerror(errno));
}

bool write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = create_file(path);
    if (!file)
        return false;
    (void)fwrite(bytes, 1, size, file);
    return close_file(file, path);
}
