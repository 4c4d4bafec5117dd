#include <inttypes.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "support/geometry.h"
#include "support/output.h"

typedef struct map_facts {
    char tileset[2];
    size_t unwalkable, unflyable, swimmable, unbuildable;
    size_t obstacles, gates;
    wc3loco_world_info world;
    wc3loco_map_report report;
    wc3loco_map_info info;
} map_facts;

static map_facts gather_facts(const cli_run *run)
{
    const char tileset = run->info.tileset;
    map_facts facts = {.tileset = {(char)(tileset > ' ' && tileset <= '~' ? tileset : '?')}};
    for (int32_t row = 0; row < run->info.height; row++)
        for (int32_t column = 0; column < run->info.width; column++) {
            wc3loco_terrain_sample sample = {0};
            wc3loco_sample_terrain(run->terrain, cell_centre(run->info.origin, column, row), &sample);
            facts.unwalkable += !sample.walkable;
            facts.unflyable += !sample.flyable;
            facts.swimmable += sample.swimmable;
            facts.unbuildable += !sample.buildable;
        }
    /* The world also holds, switched off, what each destructable will leave behind. */
    wc3loco_obstacle_state obstacle;
    for (wc3loco_obstacle_id id = {0}; wc3loco_next_obstacle(run->world, &id);)
        facts.obstacles += wc3loco_get_obstacle(run->world, id, &obstacle) == WC3LOCO_OK && obstacle.enabled;
    wc3loco_gate_def gate;
    for (wc3loco_gate_id id = {0}; wc3loco_next_gate(run->world, &id);)
        facts.gates += wc3loco_get_gate(run->world, id, &gate) == WC3LOCO_OK && gate.enabled;
    wc3loco_get_map_info(run->map, &facts.info);
    wc3loco_get_world_info(run->world, &facts.world);
    wc3loco_get_map_report(run->map, &facts.report);
    return facts;
}

static void set_count(json_t *object, const char *key, size_t count)
{
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

/* A map's texts can be in an old code page, which JSON cannot hold. */
static json_t *text_json(const char *text)
{
    json_t *valid = json_string(text);
    if (valid)
        return valid;
    char *plain = format_text("%s", text);
    keep_ascii(plain);
    valid = json_string(plain);
    free(plain);
    return valid;
}

static json_t *area_json(wc3loco_rect area)
{
    return json_pack("[oooo]", number_json(area.min.x), number_json(area.min.y), number_json(area.max.x),
                     number_json(area.max.y));
}

static void set_info(json_t *answer, const wc3loco_map_info *info)
{
    json_t *starts = json_array();
    for (size_t i = 0; i < info->start_count; i++)
        json_array_append_new(starts, point_json(info->starts[i].position));
    json_t *regions = json_array();
    for (size_t i = 0; i < info->region_count; i++)
        json_array_append_new(regions, json_pack("{so so}", "name", text_json(info->regions[i].name), "area",
                                                 area_json(info->regions[i].area)));
    json_object_update_new(answer, json_pack("{so so so ss}", "playable", area_json(info->playable), "starts", starts,
                                             "regions", regions, "data_set", info->data_set));
}

static void print_facts_json(const cli_run *run, const map_facts *facts)
{
    json_t *answer = json_pack("{s[ii] so ss}", "cells", run->info.width, run->info.height, "origin",
                               point_json(run->info.origin), "tileset", facts->tileset);
    set_count(answer, "unwalkable", facts->unwalkable);
    set_count(answer, "unflyable", facts->unflyable);
    set_count(answer, "swimmable", facts->swimmable);
    set_count(answer, "unbuildable", facts->unbuildable);
    set_count(answer, "obstacles", facts->obstacles);
    set_count(answer, "decks", facts->world.deck_count);
    set_count(answer, "units", facts->world.unit_count);
    set_count(answer, "destructables", facts->report.destructables);
    set_count(answer, "buildings", facts->report.buildings);
    set_count(answer, "doodad_records", facts->report.doodad_records);
    set_count(answer, "unit_records", facts->report.unit_records);
    set_count(answer, "left_out", facts->report.left_out);
    set_count(answer, "guessed_textures", facts->report.guessed_textures);
    set_count(answer, "items", facts->report.items);
    set_count(answer, "from_script", facts->report.from_script);
    set_count(answer, "modelled_decks", facts->report.modelled_decks);
    set_count(answer, "gates", facts->gates);
    set_info(answer, &facts->info);
    json_t *notes = json_array();
    for (size_t i = 0; i < facts->report.note_count; i++)
        json_array_append_new(notes, text_json(facts->report.notes[i]));
    json_object_set_new(answer, "notes", notes);
    print_json(answer);
}

static void print_info(const wc3loco_map_info *info)
{
    printf("playable     %g,%g to %g,%g\n", (double)info->playable.min.x, (double)info->playable.min.y,
           (double)info->playable.max.x, (double)info->playable.max.y);
    printf("starts      %s", info->start_count == 0 ? " none" : "");
    for (size_t i = 0; i < info->start_count; i++)
        printf(" %g,%g", (double)info->starts[i].position.x, (double)info->starts[i].position.y);
    printf("\nregions      %zu\ndata set     %s\n", info->region_count, info->data_set[0] ? info->data_set : "base");
}

static void print_facts(const cli_run *run, const map_facts *facts)
{
    const wc3loco_rect bounds = run_bounds(run);
    const wc3loco_map_report *report = &facts->report;
    printf("cells        %" PRId32 " x %" PRId32 "\n", run->info.width, run->info.height);
    printf("origin       %g,%g (the far corner is %g,%g)\n", (double)bounds.min.x, (double)bounds.min.y,
           (double)bounds.max.x, (double)bounds.max.y);
    printf("tileset      %s\n", facts->tileset);
    printf("unwalkable   %zu\nunflyable    %zu\n", facts->unwalkable, facts->unflyable);
    printf("swimmable    %zu\nunbuildable  %zu\n", facts->swimmable, facts->unbuildable);
    printf("obstacles    %zu\ndecks        %zu\n", facts->obstacles, facts->world.deck_count);
    printf("units        %zu\n", facts->world.unit_count);
    printf("records      %zu of doodads, %zu of units\n", report->doodad_records, report->unit_records);
    printf("added        %zu destructables, %zu buildings\n", report->destructables, report->buildings);
    printf("left out     %zu\nguessed      %zu textures\n", report->left_out, report->guessed_textures);
    printf("from script  %zu\nway gates    %zu\n", report->from_script, facts->gates);
    print_info(&facts->info);
}

static const char *kind_of(const cli_run *run, const wc3loco_map_object *object)
{
    wc3loco_deck_state deck;
    if (wc3loco_get_deck(run->world, object->deck, &deck) == WC3LOCO_OK)
        return deck.elevator ? "elevator" : "deck";
    return kind_text(object->kind);
}

static void list_objects(const cli_run *run, bool json)
{
    if (!json)
        printf("%-12s %-12s %10s %10s %8s  %s\n", "name", "kind", "x", "y", "z", "alive");
    wc3loco_map_object object;
    for (size_t i = 0; wc3loco_get_map_object(run->map, i, &object) == WC3LOCO_OK; i++) {
        char *name = object_name(&object);
        const wc3loco_vec3 at = object.position;
        if (json)
            print_json(json_pack("{ss ss so so so sb}", "name", name, "kind", kind_of(run, &object), "x",
                                 number_json(at.x), "y", number_json(at.y), "z", number_json(at.z), "alive",
                                 object.alive));
        else
            printf("%-12s %-12s %10.1f %10.1f %8.1f  %s\n", name, kind_of(run, &object), (double)at.x, (double)at.y,
                   (double)at.z, object.alive ? "yes" : "no");
        free(name);
    }
}

bool answer_info(const cli_run *run, const cli_options *options)
{
    if (options->has[OPTION_OBJECTS]) {
        list_objects(run, options->has[OPTION_JSON]);
    } else {
        const map_facts facts = gather_facts(run);
        (options->has[OPTION_JSON] ? print_facts_json : print_facts)(run, &facts);
    }
    return !options->png || answer_render(run, options);
}
