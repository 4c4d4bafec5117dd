/* Terrain from W3E and WPM files. */
#include <string.h>

#include "support/file_writer.h"
#include "support/test.h"

static file_writer w3e, wpm;

/* Two tiles from west to east: a ramp from level 2 up to 3, with water at its foot. */
static wc3loco_terrain_files write_files(int32_t version, char tileset)
{
    w3e.size = wpm.size = 0;
    put_w3e_header(&w3e, version, tileset, 3, 2, xy(-128, 256));
    for (int32_t i = 0; i < 6; i++)
        put_w3e_vertex(&w3e, version, (stored_vertex){-41, 402, i % 3 == 2 ? 3 : 2, i == 0, true});
    put_wpm_header(&wpm, 8, 4);
    for (uint32_t i = 0; i < 32; i++)
        put_u8(&wpm, i == 9 ? 0x0A : 0x40);
    wc3loco_terrain_files files = wc3loco_default_terrain_files();
    files.w3e = written(&w3e);
    files.wpm = written(&wpm);
    return files;
}

static wc3loco_terrain_sample sample_of(const wc3loco_terrain_files *files, float x, float y)
{
    wc3loco_terrain *terrain = NULL;
    wc3loco_terrain_sample sample;
    assert_ok(wc3loco_read_terrain(files, &terrain, NULL));
    assert_ok(wc3loco_sample_terrain(terrain, xy(x, y), &sample));
    wc3loco_destroy_terrain(terrain);
    return sample;
}

static wc3loco_error refusal(const wc3loco_terrain_files *files, wc3loco_status status, const char *file)
{
    wc3loco_terrain *terrain = NULL;
    wc3loco_error error;
    assert_int_equal(wc3loco_read_terrain(files, &terrain, NULL), status);
    assert_int_equal(wc3loco_read_terrain(files, &terrain, &error), status);
    assert_null(terrain);
    assert_int_equal(error.status, status);
    assert_string_equal(error.file, file);
    assert_true(strlen(error.cause) > 0);
    return error;
}

TEST(both_versions_give_heights_ramps_water_and_cells)
{
    for (int32_t version = 11; version <= 12; version++) {
        const wc3loco_terrain_files files = write_files(version, 'L');
        assert_near(sample_of(&files, -128, 300).ground, -10.25, 0);
        assert_near(sample_of(&files, 0, 300).ground, -10.25 + 64, 0);
        assert_near(sample_of(&files, 128, 300).ground, -10.25 + 128, 0);
        assert_int_equal(sample_of(&files, 100, 300).cliff_level, 3);
        assert_true(sample_of(&files, -1, 300).has_water);
        assert_false(sample_of(&files, 1, 300).has_water);
        assert_int_equal(sample_of(&files, -80, 300).wpm, 0x0A);
        assert_int_equal(sample_of(&files, -80, 270).wpm, 0x40);
    }
}

TEST(each_tileset_has_its_water_offset_unless_the_host_gives_one)
{
    const double offsets[] = {-76.8, -76.8, -96, -192, -89.6, -89.6};
    for (size_t i = 0; i < COUNT(offsets); i++) {
        wc3loco_terrain_files files = write_files(11, "AGDOLZ"[i]);
        assert_near(sample_of(&files, 0, 300).water, 100.5 + offsets[i], 0.001);
        files.has_water_offset = true;
        files.water_offset = 7;
        assert_near(sample_of(&files, 0, 300).water, 107.5, 0);
    }
}

TEST(a_file_cut_off_anywhere_is_refused)
{
    const wc3loco_terrain_files whole = write_files(12, 'L');
    wc3loco_terrain_files files = whole;
    for (files.w3e.size = 0; files.w3e.size < w3e.size; files.w3e.size++)
        assert_in_range(refusal(&files, WC3LOCO_TRUNCATED, "war3map.w3e").offset, 0, files.w3e.size);
    for (files.wpm.size = 0; files.wpm.size < wpm.size; files.wpm.size++)
        assert_in_range(refusal(&files, WC3LOCO_TRUNCATED, "war3map.wpm").offset, 0, files.wpm.size);
}

TEST(a_bad_header_field_is_named_by_its_offset)
{
    enum { NOT_A_NUMBER = 0x7FC00000 };
    const struct {
        file_writer *file;
        size_t offset;
        int32_t value;
        wc3loco_status status;
        int64_t blamed;
    } cases[] = {{&w3e, 0, 0, WC3LOCO_WRONG_FORMAT, 0},
                 {&w3e, 4, 10, WC3LOCO_UNSUPPORTED_VERSION, 4},
                 {&w3e, 4, 11, WC3LOCO_DAMAGED, W3E_VERTICES_AT + 6 * 7},
                 {&w3e, 13, -1, WC3LOCO_TRUNCATED, 17},
                 {&w3e, W3E_EXTENT_AT, 1, WC3LOCO_DAMAGED, W3E_EXTENT_AT},
                 {&w3e, W3E_EXTENT_AT, 1025, WC3LOCO_TRUNCATED, W3E_VERTICES_AT},
                 {&w3e, W3E_EXTENT_AT, 1026, WC3LOCO_LIMIT_EXCEEDED, W3E_EXTENT_AT},
                 {&w3e, W3E_EXTENT_AT + 8, NOT_A_NUMBER, WC3LOCO_DAMAGED, W3E_EXTENT_AT},
                 {&wpm, 0, 0, WC3LOCO_WRONG_FORMAT, 0},
                 {&wpm, 4, 1, WC3LOCO_UNSUPPORTED_VERSION, 4},
                 {&wpm, 8, -8, WC3LOCO_DAMAGED, 8},
                 {&wpm, 8, 4, WC3LOCO_MISMATCH, 8},
                 {&wpm, 12, INT32_MAX, WC3LOCO_LIMIT_EXCEEDED, 8}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const wc3loco_terrain_files files = write_files(12, 'L');
        patch_i32(cases[i].file, cases[i].offset, cases[i].value);
        const char *name = cases[i].file == &w3e ? "war3map.w3e" : "war3map.wpm";
        assert_int_equal(refusal(&files, cases[i].status, name).offset, cases[i].blamed);
    }
}

TEST(bad_arguments_and_oversized_files_are_refused_unread)
{
    (void)refusal(NULL, WC3LOCO_INVALID_ARGUMENT, "");
    wc3loco_terrain_files files = write_files(11, 'L');
    files.w3e.size = WC3LOCO_MAX_FILE_BYTES + 1;
    (void)refusal(&files, WC3LOCO_LIMIT_EXCEEDED, "war3map.w3e");
    files.w3e.data = NULL;
    (void)refusal(&files, WC3LOCO_INVALID_ARGUMENT, "");
    files = write_files(11, 'L');
    files.has_water_offset = true;
    files.water_offset = NAN;
    (void)refusal(&files, WC3LOCO_INVALID_ARGUMENT, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(both_versions_give_heights_ramps_water_and_cells),
        RUN(each_tileset_has_its_water_offset_unless_the_host_gives_one),
        RUN(a_file_cut_off_anywhere_is_refused),
        RUN(a_bad_header_field_is_named_by_its_offset),
        RUN(bad_arguments_and_oversized_files_are_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
