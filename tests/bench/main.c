/* wc3loco_bench: the speed and memory of the library, through its public interface. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "bench.h"
#include "crowd.h"

enum { GENERATED_MAPS = 4, GENERATED_SIDE = 512, GENERATED_TRIPS = 640 };

static const char USAGE[] =
    "usage: wc3loco_bench [table [SHARED_DIR|generated [TOPIC]]]\n"
    "       wc3loco_bench astar|field MAP SCEN\n"
    "       wc3loco_bench crowd UNITS [MAP|open] [SECONDS]\n"
    "MAP and SCEN are Moving AI files. The last line of astar, field and crowd is microseconds.\n"
    "TOPIC is one of these, or the part before a hyphen for all that share it:\n";

typedef struct topic {
    const char *name;
    void (*print_rows)(bench *run);
} topic;

static const topic TOPICS[] = {{"routes", route_rows},
                               {"large", large_map_rows},
                               {"unreachable", unreachable_rows},
                               {"farms", farm_rows},
                               {"ground", ground_rows},
                               {"relocation", relocation_rows},
                               {"rollback", rollback_rows},
                               {"questions", question_rows},
                               {"memory", memory_rows},
                               {"crowds-open", open_crowd_rows},
                               {"crowds-map", map_crowd_rows},
                               {"crowds-game", game_crowd_rows},
                               {"crowds-all-maps", every_map_crowd_rows},
                               {"crowds-lasting", lasting_crowd_rows},
                               {"crowds-huge", huge_crowd_rows},
                               {"crowds-scaled", scaled_crowd_rows},
                               {"armies-gate", two_way_gate_rows},
                               {"armies-match", match_rows},
                               {"armies-attackers", attacker_rows},
                               {"stalls-stack", stack_rows},
                               {"stalls-lane", long_lane_rows},
                               {"stalls-farms", many_farm_rows},
                               {"stalls-flyers", flyer_heap_rows}};

enum { TOPIC_COUNT = sizeof TOPICS / sizeof *TOPICS };

static void load_stages(bench *run)
{
    run->stage_count = run->shared ? MOVING_AI_MAPS : GENERATED_MAPS;
    run->crowded = &run->stages[0];
    for (int32_t i = 0; i < run->stage_count; i++) {
        if (!run->shared) {
            run->stages[i] = generate_stage((uint64_t)i, GENERATED_SIDE, GENERATED_TRIPS);
            continue;
        }
        char map[MAX_PATH_TEXT];
        char scenario[MAX_PATH_TEXT];
        (void)snprintf(map, sizeof map, "%s/movingai/%s.map", run->shared, MOVING_AI_NAMES[i]);
        (void)snprintf(scenario, sizeof scenario, "%s/movingai/%s.map.scen", run->shared, MOVING_AI_NAMES[i]);
        run->stages[i] = read_stage(MOVING_AI_NAMES[i], map, scenario);
        if (strcmp(MOVING_AI_NAMES[i], "icecrown") == 0)
            run->crowded = &run->stages[i];
    }
}

static void print_usage(FILE *to)
{
    (void)fputs(USAGE, to);
    for (int32_t i = 0; i < TOPIC_COUNT; i++)
        (void)fprintf(to, "  %s\n", TOPICS[i].name);
}

static int usage(void)
{
    print_usage(stderr);
    return EXIT_BAD_INPUT;
}

static bool is_chosen(const char *name, const char *only)
{
    if (!only)
        return true;
    const size_t length = strlen(only);
    return strncmp(name, only, length) == 0 && (name[length] == '\0' || name[length] == '-');
}

/* Either argument may be null. */
static int table_command(const char *shared, const char *only)
{
    int32_t first = 0;
    while (!is_chosen(TOPICS[first].name, only))
        if (++first == TOPIC_COUNT)
            return usage();
    if (!shared)
        shared = access(SHARED_DIR "/movingai", R_OK) == 0 ? SHARED_DIR : "generated";
    bench run = {.shared = strcmp(shared, "generated") == 0 ? NULL : shared};
    load_stages(&run);
    printf("One thread's processor time, on %d %s maps. Ratios are to a plain A* and Dijkstra in the same run.\n\n",
           run.stage_count, run.shared ? "Moving AI" : "generated");
    if (first > 0)
        estimate_baseline(&run);
    print_heading();
    for (int32_t i = first; i < TOPIC_COUNT; i++)
        if (is_chosen(TOPICS[i].name, only))
            TOPICS[i].print_rows(&run);
    printf("\nQ, the baseline's mean query, is %.0f us. F, its mean field, is %.0f us.\n", run.query * 1e6,
           run.field * 1e6);
    for (int32_t i = 0; i < run.stage_count; i++)
        destroy_stage(&run.stages[i]);
    return 0;
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "table";
    if (strcmp(command, "table") == 0 && argc <= 4)
        return table_command(argc > 2 ? argv[2] : NULL, argc > 3 ? argv[3] : NULL);
    if ((strcmp(command, "astar") == 0 || strcmp(command, "field") == 0) && argc == 4)
        return route_command(strcmp(command, "field") == 0, argv[2], argv[3]);
    if (strcmp(command, "crowd") == 0)
        return crowd_command(argc - 2, argv + 2);
    if (strcmp(command, "--help") != 0)
        return usage();
    print_usage(stdout);
    return 0;
}
