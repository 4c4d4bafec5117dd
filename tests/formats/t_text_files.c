/* SLK tables and the text profiles of types and speed limits, as tools and people write them. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/speed_limits.h"
#include "formats/type_table.h"
#include "support/test.h"

#define HEAD "ID;PWXL\nC;X1;Y1;K\"unitID\"\nC;X2;K\"spd\"\nC;X3;K\"movetp\"\n"
#define ROW "C;X1;Y2;K\"hfoo\"\nC;X3;K\"foot\"\n"

static wc3loco_bytes bytes_of(const char *text)
{
    return (wc3loco_bytes){(const uint8_t *)text, strlen(text)};
}

/* The footman's speed, or -1 if it is blank. */
static float speed_in(const char *slk)
{
    type_table table = {0};
    wc3loco_error error;
    if (wc3loco__read_slk_types(bytes_of(slk), FAMILY_UNIT, &table, &error) != WC3LOCO_OK)
        fail_msg("line %d: %s\n%s", error.line, error.cause, slk);
    const type_id footman = type_id_at("hfoo");
    assert_true(wc3loco__has_field(&table, footman, FIELD_MOVE_TYPE));
    assert_string_equal(wc3loco__get_text(&table, footman, FIELD_MOVE_TYPE), "foot");
    const bool blank = !wc3loco__has_field(&table, footman, FIELD_SPEED);
    const float speed = blank ? -1 : wc3loco__get_number(&table, footman, FIELD_SPEED);
    wc3loco__release_type_table(&table);
    return speed;
}

TEST(a_table_gives_the_same_values_however_it_was_saved)
{
    static const char *const files[] = {
        HEAD ROW "C;X2;K270\nE\n",
        "\xEF\xBB\xBF" HEAD ROW "C;X2;K270\r\nE",
        "\n" HEAD ROW "\n\n  C; X2 ; K270 \t\rE\r\x1A",
        HEAD ROW "c;k\"270\";y2;x2\ne\n",
        HEAD ROW "F;P0;X2\nC;K2.7E+2\nE\nC;K1\n",
        HEAD ROW "P;Pa;;X9\xFF\nB;X1;Y1\nC;X2\nC;K270;E\"a\"&R1C1;Anote;;Y7\x1B :\nE\n",
        HEAD ROW "C;X9;K\"a;Y5;b\"\nC;K\"a;;Y5\"\nC;X2;K270\nC;X1;Y3;K\"not an id\"\nC;X2;Kjunk\nE\n",
        "ID\nC;X1;Y2;K270\nC;X2;K\"foot \"\nC;X7;K\"hfoo\"\nC;Y1;K\"UNITID\"\nC;X2;K\"MoveTp\"\nC;X1;K\" spd\"\nE\n",
        "ID\nC;X2;Y1;K\"spd\"\nC;Y2;K270\nC;X1;Y3;K\"note\"\nC;X2;Kjunk\n"
        "C;X3;Y2;K\"foot\"\nC;X4;K\"hfoo\"\nC;Y1;K\"unitID\"\nC;X3;K\"movetp\"\nE\n",
        "ID\nC;X1;Y1;K\"serpent\"\nC;X2;K\"spd\"\nC;X3;K\"movetp\"\n" ROW "C;X2;K270\nE\n"};
    for (size_t i = 0; i < COUNT(files); i++)
        assert_near(speed_in(files[i]), 270, 0);
}

TEST(dashes_blanks_and_absent_cells_hold_no_value)
{
    static const char *const values[] = {"K\"-\"", "K\" - \"", "K\"_\"", "K\" \"", "K\"\"", "K", "K#VALUE!", "Anote"};
    for (size_t i = 0; i < COUNT(values); i++) {
        char slk[256];
        (void)snprintf(slk, sizeof slk, HEAD ROW "C;X2;%s\nE\n", values[i]);
        assert_near(speed_in(slk), -1, 0);
    }
    assert_near(speed_in(HEAD ROW "C;X2;KTRUE\nE\n"), 1, 0);
    assert_near(speed_in(HEAD ROW "C;X2;KFALSE\nE\n"), 0, 0);
}

typedef struct faulty_file {
    const char *text;
    wc3loco_status status;
    int32_t line;
    const char *cause;
} faulty_file;

static void assert_fault(wc3loco_status status, const wc3loco_error *error, const faulty_file *expected)
{
    assert_int_equal(status, expected->status);
    assert_int_equal(error->line, expected->line);
    if (!strstr(error->cause, expected->cause))
        fail_msg("\"%s\" lacks \"%s\"", error->cause, expected->cause);
}

TEST(a_faulty_table_names_the_line_and_the_cause)
{
    static const faulty_file files[] = {
        {"unitID,spd\nhfoo,270\n", WC3LOCO_WRONG_FORMAT, 1, "SYLK"},
        {"\r\n", WC3LOCO_WRONG_FORMAT, 0, "empty"},
        {HEAD ROW, WC3LOCO_TRUNCATED, 6, "last record"},
        {HEAD ROW "C;X2;K270,5\nE\n", WC3LOCO_DAMAGED, 7, "\"270,5\" in row 2, column 2"},
        {HEAD ROW "C;X2;K\x1B[2J\nE\n", WC3LOCO_DAMAGED, 7, "\"?[2J\""},
        {HEAD "C;X0;K1\nE\n", WC3LOCO_DAMAGED, 5, "X0"},
        {HEAD "F;Y99999999999\nE\n", WC3LOCO_DAMAGED, 5, "Y99999999999"},
        {HEAD "C;X4;K\"open\nE\n", WC3LOCO_DAMAGED, 5, "quote"},
        {HEAD "C;X4;K\"SPD\"\nE\n", WC3LOCO_DAMAGED, 5, "second column"},
        {"ID\nC;X1;Y1;K\"My units\"\nC;Y2;K\"unitID\"\nE\n", WC3LOCO_WRONG_FORMAT, 3, "row 1"},
        {"ID\nC;X1;Y1;K\"My units\"\nE\n", WC3LOCO_WRONG_FORMAT, 2, "row 1"}};
    for (size_t i = 0; i < COUNT(files); i++) {
        type_table table = {0};
        wc3loco_error error;
        assert_fault(wc3loco__read_slk_types(bytes_of(files[i].text), FAMILY_UNIT, &table, &error), &error, &files[i]);
        wc3loco__release_type_table(&table);
    }
}

TEST(numbers_agree_with_the_c_library)
{
    uint64_t seed = 4;
    for (int i = 0; i < 5000; i++) {
        char text[64];
        const double value = random_between(&seed, -1000, 1000);
        const int decimals = random_below(&seed, 9);
        (void)snprintf(text, sizeof text, i % 2 ? "%.*f" : "%+.*E", decimals, value);
        float number = 0;
        assert_true(wc3loco__parse_number(span_of(text), &number));
        assert_near(number, (float)strtod(text, NULL), 0);
    }
    static const char *const others[] = {"", "-", ".", "e5", "1e", "1.2.3", "1 000", "0x10", "nan", "inf", "1e39"};
    for (size_t i = 0; i < COUNT(others); i++)
        assert_false(wc3loco__parse_number(span_of(others[i]), &(float){0}));
}

#define LONG_TEXT "1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,1.00,"

TEST(speed_limits_are_the_same_however_they_were_typed)
{
    static const char *const files[] = {
        "[Misc]\nMinUnitSpeed=0\nMaxUnitSpeed=522\n",
        "\xEF\xBB\xBF[Misc]\r\nMinUnitSpeed=-1 # None.\r\nMaxUnitSpeed=522.0",
        "// [Other]\r [ misc ] // Ours.\rA=1\r  minunitspeed = 0 ; Slow.\r\tMAXUNITSPEED=\"522\"// Fast.\r",
        "[Misc]\nMinUnitSpeed: 0\nMaxUnitSpeed=522\nMaxUnitSpeed:hd=1\n",
        "[Misc]\nMaxUnitSpeed=1\njunk\nMinUnitSpeed=0\nMaxUnitSpeed=522\n[Other]\nMaxUnitSpeed=x\n",
        "[Misc]\nA=" LONG_TEXT LONG_TEXT LONG_TEXT "\nMinUnitSpeed=0 //" LONG_TEXT LONG_TEXT "\nMaxUnitSpeed=522\n"};
    for (size_t i = 0; i < COUNT(files); i++) {
        speed_limits limits = {.values = {150, 400, 25, 400}};
        assert_ok(wc3loco__read_speed_limits(bytes_of(files[i]), &limits, NULL));
        assert_memory_equal(limits.values, ((float[]){0, 522, 25, 400}), sizeof limits.values);
        assert_memory_equal(limits.given, ((bool[]){true, true, false, false}), sizeof limits.given);
    }
}

TEST(a_faulty_speed_limit_names_the_line_and_the_cause)
{
    static const faulty_file files[] = {
        {"[Misc]\nMinUnitSpeed=1\nMaxUnitSpeed=522,5\n", WC3LOCO_DAMAGED, 3, "\"522,5\""},
        {"[Misc]\nMaxUnitSpeed 522\nA=1\n", WC3LOCO_DAMAGED, 2, "not a setting"},
        {"[Misc]\nMaxUnitSpeed", WC3LOCO_DAMAGED, 2, "not a setting"},
        {"MaxUnitSpeed=522\n", WC3LOCO_DAMAGED, 1, "[Misc]"},
        {"[Misc\nMaxUnitSpeed=522\n", WC3LOCO_DAMAGED, 1, "bracket"},
        {"[Misc]\nMaxUnitSpeed=" LONG_TEXT LONG_TEXT LONG_TEXT, WC3LOCO_DAMAGED, 2, "not a speed"}};
    for (size_t i = 0; i < COUNT(files); i++) {
        speed_limits limits = {0};
        wc3loco_error error;
        assert_fault(wc3loco__read_speed_limits(bytes_of(files[i].text), &limits, &error), &error, &files[i]);
        assert_false(limits.given[MIN_UNIT_SPEED]);
    }
}

TEST(a_profile_gives_the_classic_value_or_else_the_first_plain_one)
{
    static const char *const files[] = {
        "[hfoo]\nmodelScale=1.5\n",
        "\xEF\xBB\xBF// Skins\r\n\r\n [hfoo] // Footman\r\nno setting\r\n MODELSCALE = \"1.5\" // Tall",
        "[hfoo]\rmodelScale:hd=9\rmodelScale:de=9\rmodelScale:custom,V1=9\rmodelScale=1.5\rmodelScale=9\r",
        "[hfoo]\nmodelScale=9\n[Hfoo]\nmodelScale:sd=9\n[hfoo]\nmodelScale:SD=1.5\nmodelScale:sd=9\n",
        "modelScale=9\n[hfoo2]\nmodelScale=9\n[hfoo]\nmodelScale:sd=-\nmodelScale=\nmodelScale=1.5\n"};
    for (size_t i = 0; i < COUNT(files); i++) {
        type_table table = {0};
        assert_ok(wc3loco__read_profile_types(bytes_of(files[i]), FAMILY_UNIT, &table, NULL));
        assert_near(wc3loco__get_number(&table, type_id_at("hfoo"), FIELD_MODEL_SCALE), 1.5, 0);
        wc3loco__release_type_table(&table);
    }
    type_table table = {0};
    wc3loco_error error;
    assert_fault(wc3loco__read_profile_types(bytes_of("[hfoo]\nmodelScale=1,5\n"), FAMILY_UNIT, &table, &error), &error,
                 &(faulty_file){.status = WC3LOCO_DAMAGED, .line = 2, .cause = "\"1,5\" is not a number"});
}

TEST(utf16_is_refused_and_not_taken_for_an_empty_file)
{
    const uint8_t text[] = {0xFF, 0xFE, '[', 0, 'M', 0, 'i', 0, 's', 0, 'c', 0, ']', 0};
    wc3loco_error error;
    assert_fault(wc3loco__read_speed_limits((wc3loco_bytes){text, sizeof text}, &(speed_limits){0}, &error), &error,
                 &(faulty_file){.status = WC3LOCO_WRONG_FORMAT, .cause = "UTF-8"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_table_gives_the_same_values_however_it_was_saved),
        RUN(dashes_blanks_and_absent_cells_hold_no_value),
        RUN(a_faulty_table_names_the_line_and_the_cause),
        RUN(numbers_agree_with_the_c_library),
        RUN(speed_limits_are_the_same_however_they_were_typed),
        RUN(a_faulty_speed_limit_names_the_line_and_the_cause),
        RUN(a_profile_gives_the_classic_value_or_else_the_first_plain_one),
        RUN(utf16_is_refused_and_not_taken_for_an_empty_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
