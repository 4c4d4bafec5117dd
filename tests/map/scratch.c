#include "scratch.h"

#include <ctype.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <StormLib.h>

static char root[512];

int enter_scratch_folder(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    (void)snprintf(root, sizeof root, "%s/wc3loco-XXXXXX", temporary && temporary[0] == '/' ? temporary : "/tmp");
    return mkdtemp(root) ? chdir(root) : -1;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts;
    (void)kind;
    (void)place;
    return remove(path);
}

int remove_scratch_folder(void **state)
{
    (void)state;
    return nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void save_file(const char *folder, const char *name, wc3loco_bytes bytes)
{
    char path[512];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    for (char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\') {
            *at = '\0';
            (void)mkdir(path, 0700);
            *at = '/';
        }
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
}

void save_folder(const char *folder, const file_set *set, spelling how)
{
    for (size_t i = 0; i < set->count; i++) {
        char name[128];
        const char *slash = strrchr(set->names[i], '\\');
        (void)snprintf(name, sizeof name, "%s", how == FLAT && slash ? slash + 1 : set->names[i]);
        for (char *at = name; how == UPPER_CASE && *at; at++)
            *at = (char)toupper(*at);
        save_file(folder, name, written(&set->files[i]));
    }
}

file_writer read_file(const char *path)
{
    file_writer contents = {0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    contents.size = fread(contents.data, 1, sizeof contents.data, file);
    assert_true(feof(file));
    (void)fclose(file);
    return contents;
}

void save_archive(const char *path, const file_set *set)
{
    HANDLE archive = NULL;
    SFILE_CREATE_MPQ settings = {.cbSize = sizeof settings, .dwSectorSize = 4096, .dwMaxFileCount = MAX_FILES};
    assert_true(SFileCreateArchive2(path, &settings, &archive));
    for (size_t i = 0; i < set->count; i++) {
        HANDLE file = NULL;
        const DWORD size = (DWORD)set->files[i].size;
        assert_true(SFileCreateFile(archive, set->names[i], 0, size, 0, MPQ_FILE_COMPRESS, &file));
        assert_true(SFileWriteFile(file, set->files[i].data, size, MPQ_COMPRESSION_ZLIB));
        assert_true(SFileFinishFile(file));
    }
    assert_true(SFileCloseArchive(archive));
}

void unpack_map(const char *path, const char *folder)
{
    static const char *const names[] = {"war3map.w3e", "war3map.wpm", "war3map.doo",     "war3mapUnits.doo",
                                        "war3map.w3u", "war3map.w3b", "war3mapMisc.txt", "war3map.w3i",
                                        "war3map.w3r", "war3map.j",   "war3map.lua"};
    HANDLE archive = NULL;
    assert_true(SFileOpenArchive(path, 0, MPQ_OPEN_READ_ONLY, &archive));
    assert_int_equal(mkdir(folder, 0700), 0);
    for (size_t i = 0; i < COUNT(names); i++) {
        char target[128];
        (void)snprintf(target, sizeof target, "%s/%s", folder, names[i]);
        assert_true(!SFileHasFile(archive, names[i]) || SFileExtractFile(archive, names[i], target, 0));
    }
    assert_true(SFileCloseArchive(archive));
}
