/* The files of placed objects, and of a map's changes to types. */
#include <stdlib.h>

#include "formats/placements.h"
#include "formats/type_table.h"
#include "support/file_writer.h"
#include "support/test.h"

static const placed_layout LAYOUTS[] = {{7, 9, false}, {7, 10, false}, {8, 9, true},  {8, 11, false}, {8, 11, true},
                                        {12, 9, true}, {12, 11, true}, {13, 9, true}, {13, 11, true}};
static const placed_object OBJECTS[] = {{"LTlt", {1, -2, 3}, 4.5f, 7, 100, NULL},
                                        {"hfoo", {-9000, 0.5f, 0}, 9, 0, 0, NULL},
                                        {"B000", {0, 0, -192}, 0, 70000, 255, NULL},
                                        {"sloc", {64, 64, 64}, -1, 2, 27, NULL}};

static file_writer file;

static void write_objects(placement_file kind, placed_layout layout)
{
    file.size = 0;
    (kind == DOODAD_FILE ? put_doodads : put_units)(&file, layout, OBJECTS, COUNT(OBJECTS));
}

static void assert_objects_read(placement_file kind)
{
    placed_records records;
    assert_ok(wc3loco__read_placements(written(&file), kind, &(wc3loco_allocator){0}, &records, NULL));
    assert_int_equal(records.count, COUNT(OBJECTS));
    for (size_t i = 0; i < COUNT(OBJECTS); i++) {
        const placed_record *record = &records.items[i];
        assert_int_equal(record->type, type_id_at(OBJECTS[i].type));
        assert_memory_equal(&record->position, &OBJECTS[i].position, sizeof record->position);
        assert_near(record->facing, OBJECTS[i].facing, 0);
        assert_int_equal(record->editor_id, OBJECTS[i].editor_id);
        assert_int_equal(kind == DOODAD_FILE ? record->life : record->owner, OBJECTS[i].life_or_owner);
    }
    free(records.items);
}

static int64_t refused_at(placement_file kind, wc3loco_status status)
{
    placed_records records;
    wc3loco_error error;
    assert_int_equal(wc3loco__read_placements(written(&file), kind, &(wc3loco_allocator){0}, &records, &error), status);
    return error.offset;
}

TEST(every_layout_is_read_to_its_last_byte)
{
    for (placement_file kind = DOODAD_FILE; kind <= UNIT_FILE; kind++) {
        for (size_t i = 0; i < COUNT(LAYOUTS); i++) {
            write_objects(kind, LAYOUTS[i]);
            assert_objects_read(kind);
            while (file.size-- > 0)
                assert_in_range(refused_at(kind, WC3LOCO_TRUNCATED), 0, file.size);
        }
    }
}

TEST(a_stray_last_byte_is_ignored_but_a_stray_record_is_not)
{
    write_objects(UNIT_FILE, LAYOUTS[0]);
    put_u8(&file, 0);
    assert_objects_read(UNIT_FILE);
    patch_i32(&file, 12, COUNT(OBJECTS) - 1);
    (void)refused_at(UNIT_FILE, WC3LOCO_DAMAGED);
}

TEST(a_count_is_checked_against_the_file_before_anything_is_allocated)
{
    write_objects(DOODAD_FILE, LAYOUTS[0]);
    patch_i32(&file, 12, -1);
    assert_int_equal(refused_at(DOODAD_FILE, WC3LOCO_TRUNCATED), 12);
}

TEST(beta_versions_and_impossible_positions_are_refused)
{
    write_objects(DOODAD_FILE, (placed_layout){7, 7, false});
    assert_int_equal(refused_at(DOODAD_FILE, WC3LOCO_UNSUPPORTED_VERSION), 4);
    write_objects(DOODAD_FILE, LAYOUTS[0]);
    patch_i32(&file, 16 + 42 + 8, 0x7FC00000);
    assert_int_equal(refused_at(DOODAD_FILE, WC3LOCO_DAMAGED), 16 + 42);
}

static void write_changes(int32_t version)
{
    file.size = 0;
    put_i32(&file, version);
    put_i32(&file, 1);
    put_change(&file, version, "hfoo", NULL, 2);
    put_text_field(&file, "unam", "A name");
    put_integer_field(&file, "umvs", 300);
    put_i32(&file, 1);
    put_change(&file, version, "hfoo", "h000", 2);
    put_text_field(&file, "umvt", "fly");
    put_real_field(&file, "umvh", 12.5f);
}

static wc3loco_status try_changes(void)
{
    type_table table = {0};
    const wc3loco_status status = wc3loco__read_overrides(written(&file), FAMILY_UNIT, &table, NULL);
    wc3loco__release_type_table(&table);
    return status;
}

TEST(changes_are_read_to_their_last_byte_in_all_three_versions)
{
    for (int32_t version = 1; version <= 3; version++) {
        write_changes(version);
        type_table table = {0};
        assert_ok(wc3loco__read_overrides(written(&file), FAMILY_UNIT, &table, NULL));
        assert_near(wc3loco__get_number(&table, type_id_at("hfoo"), FIELD_SPEED), 300, 0);
        assert_int_equal(wc3loco__get_base(&table, type_id_at("h000")), type_id_at("hfoo"));
        assert_string_equal(wc3loco__get_text(&table, type_id_at("h000"), FIELD_MOVE_TYPE), "fly");
        assert_near(wc3loco__get_number(&table, type_id_at("h000"), FIELD_MOVE_HEIGHT), 12.5, 0);
        wc3loco__release_type_table(&table);
        while (file.size-- > 0)
            assert_int_equal(try_changes(), WC3LOCO_TRUNCATED);
    }
}

TEST(changes_with_a_wrong_version_or_value_are_refused)
{
    write_changes(4);
    assert_int_equal(try_changes(), WC3LOCO_UNSUPPORTED_VERSION);
    write_changes(2);
    patch_i32(&file, file.size - 8, 0x7F800000);
    assert_int_equal(try_changes(), WC3LOCO_DAMAGED);
    file.size -= 16;
    put_text_field(&file, "umvh", "high");
    assert_int_equal(try_changes(), WC3LOCO_DAMAGED);
    write_changes(2);
    patch_i32(&file, file.size - 12, 4);
    assert_int_equal(try_changes(), WC3LOCO_DAMAGED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_layout_is_read_to_its_last_byte),
        RUN(a_stray_last_byte_is_ignored_but_a_stray_record_is_not),
        RUN(a_count_is_checked_against_the_file_before_anything_is_allocated),
        RUN(beta_versions_and_impossible_positions_are_refused),
        RUN(changes_are_read_to_their_last_byte_in_all_three_versions),
        RUN(changes_with_a_wrong_version_or_value_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
