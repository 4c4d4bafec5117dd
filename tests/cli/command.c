#include "cli/command.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, MAX_TEXT = 65536, MAX_OPEN_FOLDERS = 8 };

extern char **environ;

static outcome last;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void enter_scratch(const char *suite)
{
    mkdir(SCRATCH_DIR, 0777);
    assert_int_equal(chdir(SCRATCH_DIR), 0);
    /* FTW_PHYS removes a link, and never what it leads to. */
    (void)nftw(suite, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    assert_int_equal(mkdir(suite, 0777), 0);
    assert_int_equal(chdir(suite), 0);
    assert_int_equal(symlink(PROJECT_DIR "/data", "data"), 0);
}

char *slurp(const char *path, size_t *size)
{
    struct stat facts = {0};
    if (stat(path, &facts) != 0)
        fail_msg("there is no file %s", path);
    char *bytes = calloc((size_t)facts.st_size + 1, 1);
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(bytes, 1, (size_t)facts.st_size, file), facts.st_size);
    assert_int_equal(fclose(file), 0);
    if (size)
        *size = (size_t)facts.st_size;
    return bytes;
}

void spill(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static int spawn_and_wait(char *const *arguments)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "stdin", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "stdout", O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "stderr", O_WRONLY | O_CREAT | O_TRUNC, 0666);
    pid_t child = 0;
    int status = 0;
    assert_int_equal(posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static json_t *parse_lines(const char *text)
{
    json_t *lines = json_array();
    for (const char *end = NULL; (end = strchr(text, '\n')); text = end + 1) {
        json_t *line = json_loadb(text, (size_t)(end - text), 0, NULL);
        json_array_append_new(lines, line ? line : json_null());
    }
    return lines;
}

const outcome *run_program(const char *program, const char *arguments, const char *input)
{
    char path[MAX_TEXT];
    char words[MAX_TEXT];
    assert_in_range(snprintf(path, sizeof path, "%s/%s", PROGRAM_DIR, program), 1, MAX_TEXT - 1);
    assert_in_range(snprintf(words, sizeof words, "%s", arguments), 0, MAX_TEXT - 1);
    char *list[MAX_ARGUMENTS + 1] = {path};
    size_t count = 1;
    for (char *word = strtok(words, " "); word && count < MAX_ARGUMENTS; word = strtok(NULL, " "))
        list[count++] = word;
    spill("stdin", input ? input : "", input ? strlen(input) : 0);

    free(last.out);
    free(last.err);
    json_decref(last.lines);
    last = (outcome){.status = spawn_and_wait(list)};
    last.out = slurp("stdout", NULL);
    last.err = slurp("stderr", NULL);
    last.lines = parse_lines(last.out);
    /* A sanitizer's exit status is the same as that for bad input. */
    if (strstr(last.err, "Sanitizer") || strstr(last.err, "runtime error"))
        fail_msg("%s", last.err);
    return &last;
}

static const json_t *expect_answer(const outcome *result)
{
    assert_string_equal(result->err, "");
    assert_int_equal(result->status, 0);
    return result->lines;
}

const json_t *ask(const char *arguments)
{
    return expect_answer(run_program("wc3loco", arguments, NULL));
}

const outcome *run_text(const char *scenario, const char *options)
{
    char text[MAX_TEXT];
    char arguments[MAX_TEXT];
    assert_in_range(snprintf(text, sizeof text, "%s", scenario), 0, MAX_TEXT - 1);
    assert_in_range(snprintf(arguments, sizeof arguments, "run - %s", options), 0, MAX_TEXT - 1);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return run_program("wc3loco", arguments, text);
}

const outcome *try_play(const char *map, const char *steps, const char *options)
{
    char text[MAX_TEXT];
    assert_in_range(snprintf(text, sizeof text, "{'map': %s, 'steps': [%s]}", map, steps), 0, MAX_TEXT - 1);
    return run_text(text, options);
}

const json_t *play(const char *map, const char *steps)
{
    return expect_answer(try_play(map, steps, "--json"));
}

const json_t *value_at(const json_t *root, const char *path)
{
    const json_t *value = root;
    for (const char *rest = path; *rest && value;) {
        const size_t length = strcspn(rest, "/");
        value = json_is_array(value) ? json_array_get(value, strtoul(rest, NULL, 10))
                                     : json_object_getn(value, rest, length);
        rest += length + (rest[length] == '/');
    }
    if (!value)
        fail_msg("there is no %s in %s", path, last.out);
    return value;
}

double number_at(const json_t *root, const char *path)
{
    const json_t *value = value_at(root, path);
    assert_true(value && json_is_number(value));
    return json_number_value(value);
}

const char *text_at(const json_t *root, const char *path)
{
    const char *text = json_string_value(value_at(root, path));
    assert_non_null(text);
    return text;
}

bool flag_at(const json_t *root, const char *path)
{
    const json_t *value = value_at(root, path);
    assert_true(value && json_is_boolean(value));
    return json_is_true(value);
}

size_t size_at(const json_t *root, const char *path)
{
    const json_t *value = value_at(root, path);
    return json_array_size(value) + json_object_size(value);
}

wc3loco_vec2 point_at(const json_t *root, const char *path)
{
    const json_t *point = value_at(root, path);
    const bool pair = json_is_array(point);
    return (wc3loco_vec2){(float)number_at(point, pair ? "0" : "x"), (float)number_at(point, pair ? "1" : "y")};
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%.2000s\n", part, text);
    _fail(file, line);
}

void assert_refused(const outcome *result, int status, const char *words)
{
    assert_contains(result->err, words);
    assert_int_equal(result->status, status);
    assert_string_equal(result->out, "");
}
