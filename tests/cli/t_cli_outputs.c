/* The command checks what it will write before it works, and says how far a long run has come. */
#include <errno.h>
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
    assert_true(mkdir("folder", S_IRWXU) == 0 || errno == EEXIST);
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
        RUN(an_output_that_cannot_be_written_is_found_before_the_first_step),
        RUN(a_number_past_the_limit_is_told_the_limit),
        RUN(a_long_run_shows_progress_at_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
