#include "map/disk/archive.h"

#include <stdio.h>
#include <string.h>

#include "formats/mpq_header.h"
#include "map/disk/folder.h"

/* It redefines `bool`, so it comes after every declaration of ours. */
#include <StormLib.h>

/* A map may have a header of its own before the archive. */
static wc3loco_status find_and_check_header(FILE *file, const char *path, uint64_t size, wc3loco_error *error)
{
    uint8_t block[MPQ_ALIGNMENT];
    for (size_t start = 0; start < WC3LOCO_MAX_FILE_BYTES && start < size; start += sizeof block) {
        const wc3loco_bytes bytes = {block, fread(block, 1, sizeof block, file)};
        const file_place place = {.file = path, .offset = (int64_t)start};
        const wc3loco_status status = wc3loco__check_mpq_header(bytes, size - start, place, error);
        if (status != WC3LOCO_NOT_FOUND)
            return status;
    }
    return wc3loco__fail(error, WC3LOCO_WRONG_FORMAT, whole_file(path),
                         "it is neither a folder nor an MPQ archive (.w3x, .w3m, .mpq)");
}

/* Closes the stream. Without a `path`, StormLib reaches the file by the stream's descriptor. */
static wc3loco_status open_stream(FILE *stream, const char *path, const char *name, uint64_t size, archive **opened,
                                  wc3loco_error *error)
{
    /* The game knows only the first format, so maps can hold anything in the fields of the later ones. */
    const DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | MPQ_OPEN_FORCE_MPQ_V1;
    char by_descriptor[32];
    (void)snprintf(by_descriptor, sizeof by_descriptor, "/dev/fd/%d", fileno(stream));
    HANDLE handle = NULL;
    wc3loco_status status = find_and_check_header(stream, name, size, error);
    if (status == WC3LOCO_OK && !SFileOpenArchive(path ? path : by_descriptor, 0, flags, &handle))
        status = wc3loco__fail(error, WC3LOCO_DAMAGED, whole_file(name), "the archive is damaged or cut off");
    (void)fclose(stream);
    *opened = handle;
    return status;
}

wc3loco_status wc3loco__archive_open(const char *path, uint64_t size, archive **opened, wc3loco_error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return wc3loco__fail_to_read(path, error);
    /* To StormLib, "map:" and the like are prefixes, and '*' starts the name of a second file. */
    return open_stream(stream, strpbrk(path, ":*") ? NULL : path, path, size, opened, error);
}

wc3loco_status wc3loco__archive_open_bytes(const loaded_file *file, archive **opened, wc3loco_error *error)
{
    FILE *stream = tmpfile();
    if (stream && fwrite(file->data, 1, file->size, stream) == file->size && fseek(stream, 0, SEEK_SET) == 0)
        return open_stream(stream, NULL, file->name, file->size, opened, error);
    if (stream)
        (void)fclose(stream);
    return wc3loco__fail(error, WC3LOCO_UNREADABLE, whole_file(file->name),
                         "it cannot be copied to a temporary file; make room in /tmp");
}

void wc3loco__archive_close(archive *opened)
{
    if (opened)
        (void)SFileCloseArchive(opened);
}

static wc3loco_status fail_to_unpack(const loaded_file *file, wc3loco_error *error)
{
    return wc3loco__fail(error, WC3LOCO_DAMAGED, whole_file(file->name),
                         "it cannot be unpacked: the archive is damaged or cut off");
}

static wc3loco_status unpack(const wc3loco_allocator *allocator, HANDLE packed, loaded_file *file, wc3loco_error *error)
{
    const DWORD size = SFileGetFileSize(packed, NULL);
    TRY(wc3loco__size_file(allocator, file, size, error));
    DWORD unpacked = 0;
    if (size > 0 && (!SFileReadFile(packed, file->data, size, &unpacked, NULL) || unpacked != size))
        return fail_to_unpack(file, error);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__archive_read(const wc3loco_allocator *allocator, archive *from, const char *name,
                                     loaded_file *file, wc3loco_error *error)
{
    if (!SFileHasFile(from, name))
        return WC3LOCO_OK;
    HANDLE packed = NULL;
    if (!SFileOpenFileEx(from, name, SFILE_OPEN_FROM_MPQ, &packed))
        return fail_to_unpack(file, error);
    const wc3loco_status status = unpack(allocator, packed, file, error);
    (void)SFileCloseFile(packed);
    return status;
}
