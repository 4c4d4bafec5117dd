#include "support/outputs.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"

/* A file by any of its names, whether or not it exists yet. */
typedef struct file_identity {
    char *path; /* With every link followed. Null if its folder does not exist. */
    bool exists;
    struct stat status;
} file_identity;

static char *resolve_new_file(const char *path)
{
    char *folder = require_memory(strdup(path));
    char *name = require_memory(strdup(path));
    char *real_folder = realpath(dirname(folder), NULL);
    char *resolved = real_folder ? format_text("%s/%s", real_folder, basename(name)) : NULL;
    free(real_folder);
    free(name);
    free(folder);
    return resolved;
}

static file_identity identify(const char *path)
{
    file_identity file = {0};
    file.exists = stat(path, &file.status) == 0;
    file.path = file.exists ? realpath(path, NULL) : resolve_new_file(path);
    return file;
}

/* Anything may be written to a device or a pipe. */
static bool is_same_file(const file_identity *one, const file_identity *other)
{
    if (one->exists && other->exists)
        return S_ISREG(one->status.st_mode) && one->status.st_dev == other->status.st_dev &&
               one->status.st_ino == other->status.st_ino;
    return one->path && other->path && strcmp(one->path, other->path) == 0;
}

static bool is_game_file_in(const file_identity *file, const file_identity *folder)
{
    static const char *const ENDINGS[] = {".slk", ".txt", ".tga", ".mdx", ".mpq", ".w3x", ".w3m"};
    if (!file->exists || !file->path || !folder->path || !S_ISDIR(folder->status.st_mode))
        return false;
    const size_t length = strlen(folder->path);
    if (strncmp(file->path, folder->path, length) != 0 || file->path[length] != '/')
        return false;
    const char *name = strrchr(file->path, '/') + 1;
    const char *ending = strrchr(name, '.');
    bool is_read = strncasecmp(name, "war3", strlen("war3")) == 0;
    for (size_t i = 0; ending && i < COUNT(ENDINGS); i++)
        is_read |= strcasecmp(ending, ENDINGS[i]) == 0;
    return is_read;
}

static bool check_writable(const char *path, const file_identity *file)
{
    char *copy = require_memory(strdup(path));
    const bool is_folder = file->exists ? S_ISDIR(file->status.st_mode) : path[strlen(path) - 1] == '/';
    bool is_writable = access(path, W_OK) == 0 || (errno == ENOENT && access(dirname(copy), W_OK | X_OK) == 0);
    if (is_folder || !is_writable)
        is_writable = fail_writing(path, is_folder ? EISDIR : errno);
    free(copy);
    return is_writable;
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* A long scenario names the same few files again and again. */
static cli_paths distinct(const cli_paths *paths)
{
    cli_paths sorted = {0};
    for (size_t i = 0; i < paths->count; i++)
        APPEND(sorted, paths->items[i]);
    if (paths->count > 1)
        qsort((void *)sorted.items, sorted.count, sizeof *sorted.items, compare_paths);
    sorted.count = 0;
    for (size_t i = 0; i < paths->count; i++)
        if (i == 0 || strcmp(sorted.items[i], sorted.items[sorted.count - 1]) != 0)
            sorted.items[sorted.count++] = sorted.items[i];
    return sorted;
}

bool check_outputs(const cli_paths *outputs, const cli_paths *inputs)
{
    cli_paths names = outputs->count > 0 ? distinct(inputs) : (cli_paths){0};
    file_identity *read = allocate_zeroed(names.count, sizeof *read);
    for (size_t i = 0; i < names.count; i++)
        read[i] = identify(names.items[i]);
    bool are_sound = true;
    for (size_t n = 0; are_sound && n < outputs->count; n++) {
        file_identity file = identify(outputs->items[n]);
        for (size_t i = 0; are_sound && i < names.count; i++)
            if (is_same_file(&file, &read[i]) || is_game_file_in(&file, &read[i]))
                are_sound = fail("%s: writing it would overwrite %s%s, which this run uses; name another file",
                                 outputs->items[n], is_same_file(&file, &read[i]) ? "" : "a file of ", names.items[i]);
        are_sound = are_sound && check_writable(outputs->items[n], &file);
        free(file.path);
    }
    for (size_t i = 0; i < names.count; i++)
        free(read[i].path);
    free(read);
    free((void *)names.items);
    return are_sound;
}

cli_paths inputs_of(const cli_options *options)
{
    cli_paths inputs = {0};
    const char *input = strcmp(options->input, "-") == 0 ? "/dev/stdin" : options->input;
    APPEND(inputs, input);
    for (size_t i = 0; i < options->game.count; i++)
        APPEND(inputs, options->game.items[i].path);
    return inputs;
}

bool check_pictures(const cli_options *options, const cli_paths *inputs)
{
    const char *wanted[] = {options->png, options->svg, options->side};
    const char *paths[COUNT(wanted)];
    cli_paths earlier = {.items = paths};
    for (size_t i = 0; i < COUNT(wanted); i++) {
        const cli_paths picture = {.items = &wanted[i], .count = 1};
        if (!wanted[i])
            continue;
        if (!check_outputs(&picture, inputs) || !check_outputs(&picture, &earlier))
            return false;
        paths[earlier.count++] = wanted[i];
    }
    return true;
}
