/* A map's info and regions, a campaign's list of maps, and models. */
#include <stdlib.h>

#include "formats/mdx.h"
#include "formats/w3f.h"
#include "formats/w3i.h"
#include "formats/w3r.h"
#include "support/current_files.h"
#include "support/test.h"

static const wc3loco_allocator HEAP = {0};
static file_writer file;

static wc3loco_status try_info(void)
{
    w3i_file info;
    const wc3loco_status status = wc3loco__read_w3i(written(&file), &HEAP, &info, NULL);
    wc3loco__release_w3i(&HEAP, &info);
    return status;
}

/* "?" if the map names none. */
static void assert_likeliest(const w3i_file *info, random_choice choice, const char *expected)
{
    type_id type = type_id_at("?\0\0");
    (void)wc3loco__likeliest_type(info, &choice, &type);
    char letters[5];
    spell_type_id(type, letters);
    assert_string_equal(letters, expected);
}

TEST(every_version_of_the_info_is_read_and_may_break_off_after_its_players)
{
    static const int32_t versions[][2] = {{18, 6052}, {23, 6009}, {24, 6011}, {25, 6059}, {26, 6071}, {27, 6071},
                                          {28, 6072}, {31, 6114}, {32, 6116}, {33, 6116}, {39, 6139}, {39, 6140}};
    for (size_t i = 0; i < COUNT(versions); i++) {
        file.size = 0;
        const size_t players_end = put_w3i(&file, (written_info){versions[i][0], versions[i][1], .lua = true});
        w3i_file info;
        assert_ok(wc3loco__read_w3i(written(&file), &HEAP, &info, NULL));
        assert_memory_equal(info.margins, ((int32_t[]){1, 2, 3, 4}), sizeof info.margins);
        assert_point(info.camera_bounds.max, 1280, 1280);
        assert_true(info.start_count == 2 && info.starts[1].player == 5 && info.has_lua == (versions[i][0] >= 28));
        assert_point(info.starts[1].position, 1792, 1280);
        assert_likeliest(&info, (random_choice){RANDOM_FROM_GROUP, 1, 0, 0}, "hgry");
        assert_likeliest(&info, (random_choice){RANDOM_FROM_GROUP, 1, 1, 0}, "hhou");
        assert_likeliest(&info, (random_choice){RANDOM_FROM_GROUP, 0, 0, 0}, "");
        assert_likeliest(&info, (random_choice){RANDOM_FROM_GROUP, 0, 2, 0}, "?");
        assert_likeliest(&info, (random_choice){RANDOM_FROM_LIST, 0, 0, type_id_at("YYU:")}, "?");
        wc3loco__release_w3i(&HEAP, &info);
        while (file.size-- > 0)
            assert_int_equal(try_info(), file.size >= players_end ? WC3LOCO_OK : WC3LOCO_TRUNCATED);
    }
    file.size = 0;
    (void)put_w3i(&file, (written_info){.version = 40});
    assert_int_equal(try_info(), WC3LOCO_UNSUPPORTED_VERSION);
}

TEST(the_set_the_melee_flag_and_the_data_version_pick_the_tables)
{
    static const struct {
        written_info info;
        const char *folder;
    } cases[] = {{{.version = 18, .data_set = 2}, "Custom_V0"},
                 {{.version = 18, .melee = true, .data_set = 1}, "Melee_V0"},
                 {{.version = 25}, "Custom_V1"},
                 {{.version = 25, .melee = true}, ""},
                 {{.version = 25, .melee = true, .data_set = -1}, ""},
                 {{.version = 25, .melee = true, .data_set = 1}, "Custom_V1"},
                 {{.version = 25, .data_set = 2}, ""},
                 {{.version = 31, .data_set = 1}, "Custom_V0"},
                 {{.version = 31, .data_set = 2}, "Melee_V0"},
                 {{.version = 33, .data_set = 1, .data_version = 2}, "Custom_V1"},
                 {{.version = 39, .data_set = 1, .data_version = 1}, "Custom_V1"},
                 {{.version = 39, .data_set = 1, .data_version = 2}, ""}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        file.size = 0;
        (void)put_w3i(&file, cases[i].info);
        w3i_file info;
        assert_ok(wc3loco__read_w3i(written(&file), &HEAP, &info, NULL));
        assert_string_equal(wc3loco__data_set_name(info.tables), cases[i].folder);
        wc3loco__release_w3i(&HEAP, &info);
    }
}

TEST(regions_are_read_to_their_last_byte_in_both_versions)
{
    for (int32_t version = 5; version <= 7; version += 2) {
        file.size = 0;
        put_w3r(&file, version);
        map_regions regions;
        assert_ok(wc3loco__read_w3r(written(&file), &HEAP, &regions, NULL));
        assert_true(regions.count == 2 && regions.items[0].id == 7 && regions.items[1].id == 0);
        assert_string_equal(regions.items[1].name, "Far bank");
        assert_point(regions.items[1].area.min, 1792, 448);
        assert_point(regions.items[1].area.max, 1920, 576);
        wc3loco__release_regions(&HEAP, &regions);
        while (file.size-- > 0) {
            assert_int_equal(wc3loco__read_w3r(written(&file), &HEAP, &regions, NULL), WC3LOCO_TRUNCATED);
            wc3loco__release_regions(&HEAP, &regions);
        }
    }
}

TEST(a_campaign_lists_its_maps_in_all_three_versions)
{
    for (int32_t version = 1; version <= 3; version++) {
        file.size = 0;
        put_w3f(&file, version);
        wc3loco_campaign_map maps[2];
        size_t count = 0;
        assert_ok(wc3loco__read_w3f(written(&file), maps, 2, &count, NULL));
        assert_int_equal(count, 2);
        assert_string_equal(maps[1].name, "Two.w3x");
        while (file.size-- > 0)
            assert_int_equal(wc3loco__read_w3f(written(&file), NULL, 0, &count, NULL), WC3LOCO_TRUNCATED);
    }
}

TEST(a_model_keeps_the_geosets_that_show_at_full_detail_while_it_stands)
{
    static const written_geoset geosets[] = {{.west_z = 1},
                                             {.west_z = 2, .flags = 4},
                                             {.west_z = 3, .fade = ALWAYS_HIDDEN},
                                             {.west_z = 4, .fade = HIDDEN_STANDING},
                                             {.west_z = 5, .fade = SHOWN_STANDING},
                                             {.west_z = 6, .detail = 1}};
    for (int32_t version = 800; version <= 1800; version += 100) {
        file.size = 0;
        put_mdx(&file, version, geosets, COUNT(geosets));
        mesh model;
        assert_ok(wc3loco__read_mdx(written(&file), &HEAP, &model, NULL));
        assert_int_equal(model.count, version == 800 ? 6 : 4);
        assert_true(model.triangles[0].corners[0].z == 1 && model.triangles[2].corners[0].z == 5);
        free(model.triangles);
    }
}

static wc3loco_status try_model(void)
{
    mesh model;
    const wc3loco_status status = wc3loco__read_mdx(written(&file), &HEAP, &model, NULL);
    free(model.triangles);
    return status;
}

TEST(a_model_that_is_cut_off_or_names_a_missing_vertex_is_refused)
{
    file.size = 0;
    put_mdx(&file, 800, &(written_geoset){.west_z = 0}, 1);
    size_t indices = 0;
    while (memcmp(file.data + indices, "PVTX", 4) != 0)
        indices++;
    file.data[indices + 8] = 6;
    assert_int_equal(try_model(), WC3LOCO_DAMAGED);
    file.size = indices;
    assert_int_equal(try_model(), WC3LOCO_TRUNCATED);
    file.data[0] = '/';
    assert_int_equal(try_model(), WC3LOCO_WRONG_FORMAT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_version_of_the_info_is_read_and_may_break_off_after_its_players),
        RUN(the_set_the_melee_flag_and_the_data_version_pick_the_tables),
        RUN(regions_are_read_to_their_last_byte_in_both_versions),
        RUN(a_campaign_lists_its_maps_in_all_three_versions),
        RUN(a_model_keeps_the_geosets_that_show_at_full_detail_while_it_stands),
        RUN(a_model_that_is_cut_off_or_names_a_missing_vertex_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
