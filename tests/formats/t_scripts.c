/* What a map's script creates, in the forms that editors and optimisers write. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/script.h"
#include "support/test.h"

enum { JASS, LUA };

#define FUNCTION(name, body) "function " name " takes nothing returns nothing\n" body "endfunction\n"
#define MAIN(body) FUNCTION("main", body)

/* In these tests, x numbers the creations. */
#define J(x) "call CreateUnit(Player(0),'hfoo'," #x ",0,0)\n"
#define L(x) " CreateUnit(Player(0),FourCC('hfoo')," #x ",0,0) "

static script_objects found;

static void read_script(int language, const char *text)
{
    free(found.items);
    const script_file script = {{(const uint8_t *)text, strlen(text)}, language == LUA, 24};
    assert_ok(wc3loco__read_script(&script, &(wc3loco_allocator){0}, &found));
}

static void assert_created(int language, const char *text, const char *expected)
{
    read_script(language, text);
    char list[128] = "";
    for (size_t i = 0; i < found.count; i++)
        (void)snprintf(list + strlen(list), sizeof list - strlen(list), "%s%g", i > 0 ? " " : "",
                       found.items[i].record.position.x);
    if (strcmp(list, expected) != 0)
        fail_msg("\"%s\" and not \"%s\" from:\n%s", list, expected, text);
}

TEST(one_creation_is_the_same_in_every_spelling)
{
    static const struct {
        int language;
        const char *text;
    } scripts[] = {
        {JASS, MAIN("    call CreateUnit( Player(PLAYER_NEUTRAL_PASSIVE), 'hfoo', - 64.0, 0.5, 90.000 )\n")},
        {JASS, MAIN("set u=BlzCreateUnitWithSkin(Player(27),1751543663,-64.,.5,90,'hpea')\n")},
        {JASS, MAIN("local unit u=CreateUnit(Player($1B),$68666F6F,(-$40),(.5),0132)\n")},
        {JASS, MAIN("set units[i+1]=CreateUnit(GetTriggerPlayer(),0x68666f6f,-0X40,+.5,90.)\n")},
        {JASS, "\xEF\xBB\xBFglobals\rconstant integer K='hfoo' // 'hpea'\rreal array a\rreal X=-64\rendglobals\r"
               "function main takes nothing returns nothing\rcall CreateUnit(p,K,X,.5,90)\rendfunction"},
        {LUA, "function main()\r\nlocal p = Player(PLAYER_NEUTRAL_PASSIVE)\r\nlocal u\r\n"
              "u = BlzCreateUnitWithSkin(p, FourCC(\"hfoo\"), -64.0, 0.5, 90.000, FourCC(\"hfoo\"))\r\nend\r\n"},
        {LUA, "local c,k=CreateUnit,FourCC'hfoo'main=function()local x<const>,y=-6.4e1,5E-1;t.u=c(p,k,x,y,090)end"},
        {LUA, "do function main()CreateUnit(Player(0x1b),1751543663,-64,.5,90)end end"}};
    for (size_t i = 0; i < COUNT(scripts); i++) {
        assert_created(scripts[i].language, scripts[i].text, "-64");
        const placed_record *record = &found.items[0].record;
        assert_true(record->type == type_id_at("hfoo") && record->owner == 27 && record->position.y == 0.5f);
        assert_near(record->facing, DEGREES(90), 1e-6);
    }
}

TEST(the_walk_enters_plain_calls_in_order_and_follows_nothing_else)
{
    /* clang-format off */
    assert_created(JASS, FUNCTION("a", J(1) "call ExecuteFunc(\"a\")\n") FUNCTION("b", J(2)) FUNCTION("config", J(9))
                   MAIN("call b()\ncall ExecuteFunc(\"a\")\ncall b( )\n" "call TimerStart(t,0,false,function a)\n"
                        "call config(1)\nset x=config()\ncall main()\n" J(3)),
                   "2 1 2 3");
    assert_created(LUA, "function a()" L(1) "a() end local function b()" L(2) "end function t.c()" L(9) "end " L(8)
                   "function main() b() ExecuteFunc('a') t.c() t:b() c() b(1) x=b() TimerStart(t,0,false,b)" L(3) "end",
                   "2 1 3");
    assert_created(LUA, "function main()" L(1) "end local old=main function main() old()" L(2) "end", "1 2");
    assert_created(JASS, FUNCTION("Main", J(1)), "");
    /* clang-format on */
    assert_false(found.has_main);
}

TEST(comments_strings_branches_and_loops_create_nothing)
{
    /* clang-format off */
    assert_created(JASS, MAIN("//" J(9) "call Say(\"\\\"\n" J(9) "endfunction\")\n" J(1)
                              "if(a==1)then\nloop\n" J(9) "endloop\nelseif b then\n" J(9) "else\n" J(9) "endif\n"
                              "debug " J(9) "debug if a then\n" J(9) "debug endif\n" J(2)
                              "call RemoveUnit(CreateUnit(p,'hfoo',9,0,0))\n"),
                   "1 2");
    assert_created(LUA, "function b()" L(9) "end function main() --" L(9) "\n--[==[ ]]\n" L(9) "]==] s=[[" L(9) "]]"
                   "s=\"end\"" L(1) "if a then" L(9) "elseif b then do" L(9) "end end for i=1,2 do" L(9) "end "
                   "while b() do" L(9) "end repeat" L(9) "until b() f(function()" L(9) "return end,{a=function() end})"
                   "local function g()" L(9) "return 1 end x=a and" L(9) L(2) "end",
                   "1 2");
    /* clang-format on */
}

TEST(a_return_at_any_depth_ends_its_function)
{
    assert_created(JASS, FUNCTION("a", J(1) "if x then\nloop\nreturn\nendloop\nendif\n" J(9)) MAIN("call a()\n" J(2)),
                   "1 2");
    assert_created(JASS, MAIN(J(1) "return\n" J(9)), "1");
    assert_created(LUA, "function a()" L(1) "if x then return end" L(9) "end function main() a()" L(2) "end", "1 2");
}

TEST(a_variable_is_known_until_anything_else_may_have_set_it)
{
    /* clang-format off */
    assert_created(JASS, "globals\nreal x=1\nendglobals\n" FUNCTION("a", "local real x=2\n" J(x) "set x=9\n")
                   FUNCTION("b", "set x=3\n") FUNCTION("c", "local real x\n" J(x))
                   MAIN(J(x) "call a()\n" J(x) "call b()\ncall c()\n" J(x) "set x=x+1\n" J(x) J(1+1) J(y)
                        "set x=4\nif x==4 then\nendif\n" J(x) "loop\nset x=9\nendloop\n" J(x)),
                   "1 2 1 3 4");
    assert_created(LUA, "x=1 function unused() x=9 end function a(x)" L(x) "end "
                   "function main()" L(x) "a() x,y=2,x" L(y) L(x) "if a then x,z=9,9 end" L(x) L(y)
                   "y=GetRandomReal(0,1)" L(y) "local x=3 f(function() x=9 end)" L(x) "end",
                   "1 1 2 1");
    /* clang-format on */
}

TEST(each_form_of_destructable_gives_its_z_facing_scale_and_variation)
{
    read_script(JASS, MAIN("call CreateDestructable('LTlt',1,2,180,1.5,3)\n"
                           "call CreateDeadDestructableZ('LTlt',1,2,-7,180,1.5,3)\n"
                           "call BlzCreateDestructableZWithSkin('LTlt',1,2,-7,180,1.5,3,'LTlt')\n"
                           "call BlzCreateDeadDestructableZWithSkinPitchRollColor('LTlt',1,2,-7,180,8,9,1.5,3,0,c)\n"
                           "call CreateDestructableLoc('LTlt',1,2,180,1.5,3)\n"
                           "call CreateBlightedGoldmine(Player(PLAYER_NEUTRAL_AGGRESSIVE),1,2,180)\n"));
    assert_int_equal(found.count, 5);
    for (size_t i = 0; i < 4; i++) {
        const script_object *tree = &found.items[i];
        assert_true(tree->is_destructable && tree->has_z == (i > 0) && (tree->record.life == 0) == (i % 2 == 1));
        assert_true(tree->record.position.z == (i > 0 ? -7 : 0) && tree->record.position.y == 2);
        assert_true(tree->record.scale.z == 1.5f && tree->record.variation == 3);
        assert_near(tree->record.facing, DEGREES(180), 1e-6);
    }
    assert_true(found.items[4].record.type == type_id_at("ugol") && found.items[4].record.owner == 24);
}

TEST(a_gate_follows_its_variable_and_leads_to_the_centre_of_a_rect)
{
    read_script(LUA, "function r() q=Rect(-64,0,192,100) end function main() r()"
                     "u=" L(1) "WaygateSetDestination(u,GetRectCenterX(q),GetRectCenterY(q)) WaygateActivate(u,true)"
                               "u=" L(2) "WaygateSetDestination(u,5,6) u=" L(3) "WaygateActivate(u,true) end");
    assert_true(found.count == 3 && found.items[0].is_gate && found.items[0].gate_is_active);
    assert_point(found.items[0].destination, 64, 50);
    assert_true(found.items[1].is_gate && !found.items[1].gate_is_active && !found.items[2].is_gate);
}

/* Function 0 has `innermost`, and each other calls the one before it `calls` times. */
static void read_tower(int height, int calls, const char *innermost)
{
    static char text[1 << 14];
    int length = snprintf(text, sizeof text, "function f0() %s end ", innermost);
    for (int i = 1; i < height; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "function f%d()", i);
        for (int call = 0; call < calls; call++)
            length += snprintf(text + length, sizeof text - (size_t)length, "f%d()", i - 1);
        length += snprintf(text + length, sizeof text - (size_t)length, "end ");
    }
    (void)snprintf(text + length, sizeof text - (size_t)length, "function main()" L(1) "f%d() end", height - 1);
    read_script(LUA, text);
}

TEST(past_a_limit_the_walk_keeps_what_it_has_and_names_the_limit)
{
    read_tower(MAX_SCRIPT_DEPTH - 1, 1, L(2));
    assert_true(found.limit == WITHIN_LIMITS && found.count == 2);
    read_tower(MAX_SCRIPT_DEPTH, 1, L(2));
    assert_true(found.limit == TOO_DEEP && found.count == 1);
    read_tower(16, 2, L(2));
    assert_true(found.limit == TOO_MANY_OBJECTS && found.count == MAX_SCRIPT_OBJECTS);
    char spaces[4096] = "";
    read_tower(60, 2, memset(spaces, ' ', sizeof spaces - 1));
    assert_true(found.limit == TOO_MUCH_WORK && found.count == 1);
}

TEST(brackets_of_any_depth_are_stepped_over)
{
    enum { DEPTH = 100000 };
    static char text[2 * DEPTH + 128] = "function main() x=";
    char *end = text + strlen(text);
    memset(end, '(', DEPTH);
    memset(end + DEPTH, ')', DEPTH);
    static const char rest[] = ";" L(1) "end";
    memcpy(end + DEPTH + DEPTH, rest, sizeof rest);
    assert_created(LUA, text, "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(one_creation_is_the_same_in_every_spelling),
        RUN(the_walk_enters_plain_calls_in_order_and_follows_nothing_else),
        RUN(comments_strings_branches_and_loops_create_nothing),
        RUN(a_return_at_any_depth_ends_its_function),
        RUN(a_variable_is_known_until_anything_else_may_have_set_it),
        RUN(each_form_of_destructable_gives_its_z_facing_scale_and_variation),
        RUN(a_gate_follows_its_variable_and_leads_to_the_centre_of_a_rect),
        RUN(past_a_limit_the_walk_keeps_what_it_has_and_names_the_limit),
        RUN(brackets_of_any_depth_are_stepped_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
