/* The command checks what it will write before it works, and says how far a long run has come. */
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/command.h"

#define OPEN "{'cells': [40, 40]}"

static const char REPORTS[] = "{\"map\": {\"cells\": [9, 9]}, \"steps\": [{\"do\": \"report\"}]}";

static void assert_holds(const char *path, const char *text)
{
    char *bytes = slurp(path, NULL);
    assert_string_equal(bytes, text);
    free(bytes);
}

TEST(no_picture_overwrites_the_scenario_under_any_name)
{
    spill("s.json", REPORTS, strlen(REPORTS));
    assert_int_equal(symlink("s.json", "soft") + link("s.json", "hard"), 0);
    static const char *const CALLS[] = {"run s.json --svg s.json", "run s.json --png ./s.json",
                                        "run s.json --side soft", "run soft --svg hard"};
    for (size_t i = 0; i < COUNT(CALLS); i++)
        assert_refused(run_program("wc3loco", CALLS[i], NULL), 1, "would overwrite");
    assert_holds("s.json", REPORTS);
    assert_refused(run_program("wc3loco", "run s.json --png new --svg ./new", NULL), 1, "would overwrite");
    ask("run s.json --png /dev/null --svg /dev/null --json");
}

TEST(nothing_overwrites_a_map_a_texture_or_a_snapshot)
{
    assert_int_equal(mkdir("folder", S_IRWXU), 0);
    spill("folder/war3map.w3e", "map", 3);
    spill("a.w3x", "map", 3);
    spill("a.tga", "texture", 7);
    assert_refused(run_program("wc3loco", "render a.w3x --png a.w3x", NULL), 1, "would overwrite a.w3x");
    assert_refused(run_program("wc3loco", "render folder --png folder/war3map.w3e", NULL), 1, "a file of folder");
    assert_refused(try_play("'a.w3x'", "{'do': 'save', 'file': 'a.w3x'}", ""), 1, "would overwrite");
    assert_refused(try_play(OPEN, "{'do': 'obstacle', 'name': 'o', 'at': [9, 9], 'texture': 'a.tga'}", "--png a.tga"),
                   1, "would overwrite");
    assert_refused(try_play(OPEN, "{'do': 'save', 'file': 'kept'}", "--png kept.names"), 1, "would overwrite");
    assert_holds("a.w3x", "map");
    play(OPEN, "{'do': 'save', 'file': 'kept'}, {'do': 'load', 'file': 'kept'}, {'do': 'save', 'file': 'kept'}");
}

TEST(a_file_of_a_folder_is_known_through_links_out_of_it_and_into_it)
{
    assert_int_equal(mkdir("linked", S_IRWXU) + mkdir("art", S_IRWXU), 0);
    spill("cells", "map", 3);
    spill("art/a.tga", "texture", 7);
    spill("linked/war3map.w3e", "map", 3);
    assert_int_equal(symlink("../cells", "linked/war3map.wpm") + symlink("../art", "linked/PathTextures"), 0);
    assert_int_equal(link("linked/war3map.w3e", "heights"), 0);
    assert_int_equal(symlink("../linked", "art/back") + symlink("loop", "linked/loop"), 0);
    static const char *const CALLS[] = {
        "render linked --png linked/war3map.wpm",
        "info linked --png cells",
        "types linked --png heights",
        "probe data/demo --at 9,9 --game linked --png linked/PathTextures/a.tga",
        "jump data/demo --at 9,9 --game linked --png art/a.tga",
    };
    for (size_t i = 0; i < COUNT(CALLS); i++)
        assert_refused(run_program("wc3loco", CALLS[i], NULL), 1, "a file of linked");
    assert_refused(try_play("'linked'", "{'do': 'save', 'file': 'cells'}", ""), 1, "a file of linked");
    assert_holds("cells", "map");

    spill("linked/old.png", "picture", 7);
    ask("probe data/demo --at 9,9 --game linked --png linked/old.png --json");
}

TEST(a_link_to_a_file_that_is_not_there_yet_stands_for_that_file)
{
    assert_int_equal(symlink("later", "to-later") + symlink("nowhere/a.png", "to-nowhere"), 0);
    assert_refused(try_play(OPEN, "{'do': 'report'}", "--png to-later --svg later"), 1, "would overwrite");
    assert_refused(try_play(OPEN, "{'do': 'report'}", "--png to-nowhere"), 1, "cannot write");
    assert_int_equal(try_play(OPEN, "{'do': 'report'}", "--png to-later")->status, 0);
    assert_int_equal(access("later", F_OK), 0);
}

/* A refusal has no answer, so the first report was never played. */
TEST(an_output_that_cannot_be_written_is_found_before_the_first_step)
{
    assert_refused(try_play(OPEN, "{'do': 'report'}", "--svg nowhere/a.svg"), 1, "cannot write");
    assert_refused(try_play(OPEN, "{'do': 'report'}", "--png ."), 1, "cannot write");
    assert_refused(try_play(OPEN, "{'do': 'report'}, {'do': 'save', 'file': 'nowhere/a'}", ""), 1, "cannot write");
    assert_refused(run_program("wc3loco", "probe data/demo --at 9,9 --png nowhere/a.png", NULL), 1, "cannot write");
}

TEST(a_number_past_the_limit_is_told_the_limit)
{
    assert_refused(run_program("wc3loco", "probe data/demo --at 9,2e6", NULL), 2, "1048576");
    assert_refused(try_play(OPEN, "{'do': 'unit', 'name': 'u', 'at': [9, -1048576], 'count': 4}", ""), 1,
                   "within 1048576");
}

/* The limits are the manual's. A value far past one must not be told the wider limit of all numbers. */
TEST(a_field_is_told_its_own_limit_before_the_first_step)
{
    static const char *const CASES[][3] = {
        {OPEN, "{'do': 'unit', 'name': 'u', 'at': [9, 9], 'count': 1e9}", "from 1 to 4096"},
        {OPEN, "{'do': 'site', 'at': [9, 9], 'cells': [2, 2], 'rings': 1e9}", "from 0 to 4096"},
        {OPEN, "{'do': 'obstacle', 'name': 'o', 'at': [9, 9], 'cells': [2, 1e9]}", "at most 512"},
        {OPEN, "{'do': 'obstacle', 'name': 'o', 'at': [9, 9], 'cells': [2, 513]}", "at most 512"},
        {OPEN, "{'do': 'elevator', 'name': 'e', 'level': 1e9}", "1, 2 or 3"},
        {OPEN ", 'rules': {'tick': 1e9}", "{'do': 'report'}", "from 0.001 to 0.25"},
        {OPEN ", 'rules': {'stop_rings': 1e9}", "{'do': 'report'}", "from 0 to 4096"},
        {OPEN ", 'rules': {'work_budget': 1e9}", "{'do': 'report'}", "from 80000 to 16777216"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        char steps[128];
        (void)snprintf(steps, sizeof steps, "{'do': 'report'}, %s", CASES[i][1]);
        assert_refused(try_play(CASES[i][0], steps, ""), 1, CASES[i][2]);
    }
}

/* The run would take many minutes, and is ended at its first word. */
TEST(a_long_run_shows_progress_at_a_terminal)
{
    static const char LONG[] = "{\"map\": {\"cells\": [99, 99]}, \"steps\": ["
                               "{\"do\": \"unit\", \"name\": \"u\", \"at\": [800, 800], \"count\": 99},"
                               "{\"do\": \"patrol\", \"units\": [\"u\"], \"to\": [2400, 2400]},"
                               "{\"do\": \"wait\", \"ticks\": 16000000}]}";
    spill("long.json", LONG, strlen(LONG));
    int terminal = -1;
    const pid_t child = forkpty(&terminal, NULL, NULL, NULL);
    if (child < 0)
        skip();
    if (child == 0)
        _exit(execl(PROGRAM_DIR "/wc3loco", "wc3loco", "run", "long.json", (char *)NULL));
    char shown[256] = "";
    const bool has_spoken = poll(&(struct pollfd){.fd = terminal, .events = POLLIN}, 1, 60000) == 1 &&
                            read(terminal, shown, sizeof shown - 1) > 0;
    (void)kill(child, SIGKILL);
    (void)waitpid(child, NULL, 0);
    (void)close(terminal);
    assert_true(has_spoken);
    assert_contains(shown, "steps[2] (wait): tick ");
}

int main(void)
{
    enter_scratch("outputs");
    const struct CMUnitTest tests[] = {
        RUN(no_picture_overwrites_the_scenario_under_any_name),
        RUN(nothing_overwrites_a_map_a_texture_or_a_snapshot),
        RUN(a_file_of_a_folder_is_known_through_links_out_of_it_and_into_it),
        RUN(a_link_to_a_file_that_is_not_there_yet_stands_for_that_file),
        RUN(an_output_that_cannot_be_written_is_found_before_the_first_step),
        RUN(a_number_past_the_limit_is_told_the_limit),
        RUN(a_field_is_told_its_own_limit_before_the_first_step),
        RUN(a_long_run_shows_progress_at_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
