#include "yut-test-support.h"
#include "yut-text.h"

#define HEADER "yutnori 1\nrules classic\nplayer person 할머니\nplayer scorer\n"
#define GAME HEADER "throw mo\nmove mo y 5\nthrow geol\nmove geol 5 23\nend\n"
#define PARTY "yutnori 2\nrules family\n"
#define SIDE "side 4\n"
#define THREE "member person\nmember person\nmember person\n"
#define GAME_END "y,y,y,23@22/y,y,y,y 2 - 1"

static void
assert_loads (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (YutRecord) record = yut_record_parse (data, length, &error);

  g_assert_no_error (error);
  yut_test_assert_position (yut_record_get_position (record), GAME_END);
  g_assert_cmpstr (yut_record_get_setup (record)->names[0], ==, "할머니");
}

static void
test_untidy (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \t\n\n" },
    { "\n", "\n# a note\n" },
    { " ", "   " },
    { " ", "\u3000" },
    { "yutnori", "\xef\xbb\xbfYutnori" },
    { "geol", "걸" },
    { "move mo y", "MOVE Mo Y" },
    { "end\n", "end" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (GAME);

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 0), >, 0);
      assert_loads (text->str, text->len);
    }
}

static void
test_other_encodings_are_refused (void)
{
  static const char *const cases[][2] = {
    { "CP949", "Line 3: *Save it as UTF-8*" },
    { "UTF-16", "Line 1: *Save it as UTF-8*" },
    { "UTF-16LE", "Line 1: *Save it as UTF-8*" },
    { "UTF-16BE", "Line 1: *Save it as UTF-8*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      gsize length;
      g_autofree char *text = g_convert (GAME, -1, cases[i][0], "UTF-8", NULL, &length, NULL);

      g_assert_null (yut_record_parse (text, length, &error));
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

static void
test_bad (void)
{
  static const struct
  {
    const char *text;
    YutError code;
    const char *message;

  } cases[] = {
    { "", YUT_ERROR_INVALID, "The file is empty" },
    { "hello\n", YUT_ERROR_INVALID, "Line 1: This is not a saved game*" },
    { "yutnori 4\nsomething new\n", YUT_ERROR_NEWER_FORMAT, "Line 1: *newer version*" },
    { "yutnori 1\nend\n", YUT_ERROR_INVALID, "Line 2: *which rules*" },
    { "yutnori 1\nrules classic\nplayer person\nend\n", YUT_ERROR_INVALID,
      "Line 3: *number of players*" },
    { HEADER "throw mo\n", YUT_ERROR_INVALID, "*cut short after line 5" },
    { HEADER "pieces 5\nend\n", YUT_ERROR_INVALID, "Line 5: “5” is out of range for pieces*" },
    { HEADER "first 3\nend\n", YUT_ERROR_INVALID, "Line 5: *who starts*" },
    { HEADER "rules exact\nend\n", YUT_ERROR_INVALID, "Line 5: “rules” is out of place" },
    { HEADER "position y/y/y 1 - 1\nend\n", YUT_ERROR_INVALID,
      "Line 5: *does not fit the position" },
    { HEADER "position y,33/y 1 - 1\n\nthrow do\nend\n", YUT_ERROR_INVALID,
      "Line 5: “33” is not a point*" },
    { "yutnori 2\nrules family,trap=20\n", YUT_ERROR_INVALID, "Line 2: *start corner*" },
    { PARTY "member person\n", YUT_ERROR_INVALID, "Line 3: This member has no side*" },
    { PARTY SIDE THREE THREE THREE THREE THREE THREE, YUT_ERROR_INVALID,
      "Line 19: *too many members*" },
    { PARTY SIDE SIDE THREE "end\n", YUT_ERROR_INVALID, "Line 3: This side has no members" },
    { PARTY SIDE THREE "end\n", YUT_ERROR_INVALID, "Line 3: *2 to 4 sides, not 1" },
    { PARTY SIDE SIDE SIDE SIDE SIDE, YUT_ERROR_INVALID, "Line 7: *2 to 4 sides, not 5" },
    { PARTY "side Tigers\n", YUT_ERROR_INVALID, "Line 3: *pieces*" },
    { PARTY SIDE THREE SIDE THREE "first 3\nend\n", YUT_ERROR_INVALID, "Line 11: *who starts*" },
    { "yutnori 2\nrules family,teams=yes\n" SIDE THREE SIDE THREE "end\n", YUT_ERROR_INVALID,
      "Line 2: *teams=yes*" },
    { HEADER SIDE, YUT_ERROR_INVALID, "Line 5: *either players, or sides*" },
    { HEADER "score 1 0\nend\n", YUT_ERROR_INVALID, "Line 5: *no match" },
    { HEADER "score 1 0 0\nmatch five\nend\n", YUT_ERROR_INVALID, "Line 5: *each side" },
    { HEADER "match three\nscore 2 0\nend\n", YUT_ERROR_INVALID, "Line 6: *already over" },
    { HEADER "thr\xffow\n", YUT_ERROR_INVALID, "Line 5: *not UTF-8*" },
    { HEADER "throw backdo\nend\n", YUT_ERROR_ILLEGAL, "Line 5: *do not have that throw" },
    { HEADER "move do y 1\nend\n", YUT_ERROR_ILLEGAL, "Line 5: A throw is due*" },
    { HEADER "throw do\nthrow do\nend\n", YUT_ERROR_ILLEGAL, "Line 6: A move is due*" },
    { HEADER "throw do\nmove do y 2\nend\n", YUT_ERROR_ILLEGAL, "Line 6: *do not allow that move" },
    { GAME "throw do\n", YUT_ERROR_INVALID, "Line 10: “throw” is out of place" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (yut_record_parse (cases[i].text, strlen (cases[i].text), &error));
      g_assert_error (error, YUT_ERROR, (int) cases[i].code);
      if (!g_pattern_match_simple (cases[i].message, error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, cases[i].message);
    }
}

static void
test_every_cut_is_noticed (void)
{
  for (gsize length = 0; length < strlen (GAME) - 1; length++)
    g_assert_null (yut_record_parse (GAME, length, NULL));
}

static void
test_size_limit (void)
{
  g_autoptr (GString) text = g_string_new (GAME);
  g_autoptr (GError) error = NULL;

  while (text->len < YUT_RECORD_MAX_BYTES)
    g_string_append_c (text, '\n');
  assert_loads (text->str, text->len);

  g_string_append_c (text, '\n');
  g_assert_null (yut_record_parse (text->str, text->len, &error));
  g_assert_error (error, YUT_ERROR, YUT_ERROR_TOO_LARGE);
}

static void
test_names_survive (void)
{
  g_autofree char *long_name = g_strnfill (5000, 'W');
  const char *const names[] = { "<b>&", "%s %n", "a;b=c, d", "🐴 # 말", "end", long_name };
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_auto (YutSetup) setup = { 0 };
      g_autoptr (YutRecord) record = NULL;
      g_autoptr (YutRecord) loaded = NULL;
      g_autofree char *text = NULL;

      yut_setup_init (&setup, &rules, 2);
      yut_setup_set_name (&setup, 0, names[i]);
      yut_setup_set_name (&setup, 1, " two\nlines ");
      record = yut_record_new (&setup, 0, NULL);
      text = yut_record_to_string (record);
      loaded = yut_record_parse (text, strlen (text), NULL);
      g_assert_cmpstr (yut_record_get_setup (loaded)->names[0], ==, names[i]);
      g_assert_cmpstr (yut_record_get_setup (loaded)->names[1], ==, "two lines");
    }
}

static void
test_only_seats_in_use_have_people (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, &rules, 2);
  setup.kinds[0] = YUT_PLAYER_MASTER;
  g_assert_true (yut_setup_has_person (&setup));
  setup.kinds[1] = YUT_PLAYER_CASUAL;
  g_assert_false (yut_setup_has_person (&setup));
  yut_setup_set_team_sizes (&setup, 2, (const guint[]){ 2, 2 });
  g_assert_true (yut_setup_has_person (&setup));
}

static void
test_house_rules (void)
{
  YutRules rules;

  g_assert_true (yut_rules_parse ("family,backdo=no,flat=60,teams=yes", &rules, NULL));
  for (YutOption option = 0; option <= YUT_N_OPTIONS; option++)
    g_assert_cmpint (yut_rules_is_house_rule (&rules, option), ==, option == YUT_OPTION_BACKDO);
}

static void
test_match (void)
{
  static const char text[] =
      "yutnori 2\nrules classic\nmatch three 7\nscore 0 1\nplayer person\nplayer person\nposition 19/18 1 gae 0\nmove gae 19 h\nend\n";
  g_autoptr (YutRecord) record = yut_record_parse (text, strlen (text), NULL);
  g_autoptr (YutRecord) decider = NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_auto (YutSetup) next = { 0 };
  g_auto (YutSetup) rematch = { 0 };
  YutMatch match;

  yut_record_init_next_setup (record, &next);
  g_assert_cmpuint (next.first_seat, ==, 1);
  g_assert_cmpuint (next.match.id, ==, 7);
  g_assert_cmpuint (next.match.wins[0], ==, 1);
  g_assert_cmpuint (next.match.wins[1], ==, 1);

  yut_record_truncate (record, 0);
  g_assert_cmpuint (yut_record_get_match (record).wins[0], ==, 0);

  decider = yut_record_new (&next, 1, NULL);
  while (yut_record_get_winner (decider) == YUT_NO_SIDE)
    yut_test_step (decider, rand);
  match = yut_record_get_match (decider);
  g_assert_cmpint (yut_match_winner (&match), ==, yut_record_get_winner (decider));

  yut_record_init_next_setup (decider, &rematch);
  g_assert_cmpuint (rematch.first_seat, ==, 0);
  g_assert_cmpuint (rematch.match.kind, ==, YUT_MATCH_BEST_OF_THREE);
  g_assert_cmpuint (yut_match_count_games (&rematch.match), ==, 0);
}

static void
test_a_branch_stands_as_its_game_did (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint game = 0; game < 20; game++)
    {
      g_auto (YutSetup) setup = { 0 };
      g_autoptr (YutRecord) record = NULL;
      YutRules rules;

      g_assert_true (yut_rules_parse ("family,places=yes", &rules, NULL));
      yut_setup_init (&setup, &rules, 4);
      setup.n_pieces = 1;
      for (record = yut_record_new (&setup, game, NULL);
           yut_record_get_phase (record) != YUT_PHASE_OVER; yut_test_step (record, rand))
        {
          g_autoptr (YutRecord) branch =
              yut_record_branch (record, yut_record_get_length (record), 99);

          g_assert_true (yut_position_equal (yut_record_get_position (branch),
                                             yut_record_get_position (record)));
          for (guint side = 0; side < setup.n_sides; side++)
            g_assert_cmpuint (yut_record_get_place (branch, side), ==,
                              yut_record_get_place (record, side));
        }
    }
}

static void
test_every_member_of_uneven_teams_opens_a_game (void)
{
  static const char text[] =
      "yutnori 2\nrules classic\nside 4\nmember person A\nmember person B\nmember person C\nside 4\nmember person X\nmember person Y\nend\n";
  g_autoptr (YutRecord) record = yut_record_parse (text, strlen (text), NULL);
  g_autoptr (GString) openers = g_string_new (NULL);

  for (guint game = 0; game < 6; game++)
    {
      g_auto (YutSetup) next = { 0 };

      g_string_append (openers,
                       yut_record_get_setup (record)->names[yut_record_get_player (record)]);
      yut_record_init_next_setup (record, &next);
      yut_record_free (record);
      record = yut_record_new (&next, game, NULL);
    }

  g_assert_cmpstr (openers->str, ==, "AXBYCX");
}

static void
test_the_next_game_begins_with_those_left_out (void)
{
  static const char text[] =
      "yutnori 2\nrules classic\nside 4\nmember person A\nmember person B\nmember person C\nside 4\nmember person X\nmember person Y\n"
      "throw do\nmove do y 1\nthrow gae\nmove gae y 2\nthrow geol\nmove geol y 3\nend\n";
  g_autoptr (YutRecord) record = yut_record_parse (text, strlen (text), NULL);
  g_auto (YutSetup) next = { 0 };

  yut_record_init_next_setup (record, &next);
  g_assert_cmpstr (next.names[yut_setup_player (&next, 0, 0)], ==, "C");
  g_assert_cmpstr (next.names[yut_setup_player (&next, 1, 0)], ==, "Y");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/the-next-game-begins-with-those-left-out",
                   test_the_next_game_begins_with_those_left_out);
  g_test_add_func ("/record/untidy", test_untidy);
  g_test_add_func ("/record/other-encodings-are-refused", test_other_encodings_are_refused);
  g_test_add_func ("/record/bad", test_bad);
  g_test_add_func ("/record/every-cut-is-noticed", test_every_cut_is_noticed);
  g_test_add_func ("/record/size-limit", test_size_limit);
  g_test_add_func ("/record/names-survive", test_names_survive);
  g_test_add_func ("/record/only-seats-in-use-have-people", test_only_seats_in_use_have_people);
  g_test_add_func ("/record/match", test_match);
  g_test_add_func ("/record/house-rules", test_house_rules);
  g_test_add_func ("/record/a-branch-stands-as-its-game-did", test_a_branch_stands_as_its_game_did);
  g_test_add_func ("/record/every-member-of-uneven-teams-opens-a-game",
                   test_every_member_of_uneven_teams_opens_a_game);
  return g_test_run ();
}
