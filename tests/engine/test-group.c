/* Decks and knock-out tables. */

#include "yut-bracket.h"
#include "yut-cards.h"

#define CLEAN "사과\tapple\n# <b>%s & \"more\"\n"

static char *
read_cards (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards = yut_cards_parse (text, strlen (text), &error);

  return cards != NULL ? yut_cards_to_text (cards) : g_strdup (error->message);
}

static void
assert_cards (const char *text, const char *pattern)
{
  g_autofree char *result = read_cards (text);

  if (!g_pattern_match_simple (pattern, result))
    g_test_fail_printf ("“%s” is not “%s”", result, pattern);
}

static void
test_a_deck_as_people_save_it (void)
{
  g_autofree char *decomposed = g_utf8_normalize (CLEAN, -1, G_NORMALIZE_NFD);

  assert_cards ("\"Say \"\"hi\"\"\"\t\"Hi!\"", "Say \"hi\"\t\"Hi!\"\n");
  assert_cards ("a\t\"b\"\"\tc\"", "a\tb\" · c\n");
  assert_cards ("\xef\xbb\xbf\"Sing\r\n\"\"Arirang\"\"\"\t\"a\n\nb\"\r\nc",
                "Sing \"Arirang\"\ta b\nc\n");
  assert_cards ("\"a\nb\"\tc\r\n\xbb\xe7\n", "Line 3: *not UTF-8*");
  assert_cards ("\"Sing\nSay \"hi\"", "\"\"\"Sing\"\nSay \"hi\"\n");
  assert_cards ("\"\"\"Sing\"\n5\"", "\"\"\"Sing\"\n5\"\n");
  assert_cards (CLEAN, CLEAN);
  assert_cards (decomposed, CLEAN);
  assert_cards ("\xef\xbb\xbf\r\n  사과\u00a0\t apple\t\t\r\n\t\r\n\r\n#  <b>%s & \"more\"\t",
                CLEAN);
  assert_cards ("사과\tsagwa\tapple\rb", "사과\tsagwa · apple\nb\n");
  assert_cards ("a\n\xbb\xe7\xb0\xfa\n", "Line 2: *not UTF-8*");
}

static void
test_a_deck_has_limits (void)
{
  g_autoptr (GString) text = g_string_new ("\n");

  for (guint i = 0; i < YUT_MAX_CARD_LENGTH; i++)
    g_string_append (text, "윷");
  assert_cards (text->str, "윷*윷\n");
  assert_cards (g_string_append (text, "\ta")->str, "Line 2: *300 characters*301");

  g_string_assign (text, "\n");
  for (guint i = 1; i <= YUT_MAX_CARDS; i++)
    g_string_append_printf (text, "%u\n", i);
  assert_cards (text->str, "1\n*\n1000\n");
  while (text->len <= YUT_DECK_MAX_BYTES)
    g_string_append (text, "one more\n");
  assert_cards (text->str, "Line 1002: *1,000 cards*");
}

static YutBracket *
draw (guint n_teams, GRand *rand)
{
  YutBracket *bracket = yut_bracket_new ();

  bracket->plays_for_third = TRUE;
  for (guint team = 0; team < n_teams; team++)
    {
      g_autofree char *name = g_strdup_printf ("Team %u", team);

      g_assert_true (yut_bracket_add_team (bracket, name, NULL));
    }
  g_assert_true (yut_bracket_draw (bracket, rand, NULL));

  return bracket;
}

static void
test_every_size_reaches_a_champion (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint n_teams = YUT_FEWEST_ENTRANTS; n_teams <= YUT_MAX_ENTRANTS; n_teams++)
    {
      g_autoptr (YutBracket) bracket = draw (n_teams, rand);
      g_autoptr (YutBracket) again = NULL;
      g_autofree char *text = NULL;
      guint losses[YUT_MAX_ENTRANTS] = { 0 };
      guint n_games = 0;

      for (int next; (next = yut_bracket_find_next (bracket, 0)) != YUT_NO_FIXTURE;)
        {
          YutBracketPart part =
              yut_bracket_get_part (bracket, yut_bracket_find_part (bracket, next));
          guint above = MAX (next, YUT_FINAL);

          for (guint round = 1; round < part.n_rounds && above != part.root; round++)
            above /= 2;
          g_assert_cmpuint (above, ==, part.root);

          g_assert_cmpuint (yut_bracket_get_number (bracket, next), ==, ++n_games);
          yut_bracket_set_winner (bracket, next,
                                  yut_bracket_get_team (bracket, next, g_rand_boolean (rand)));
          losses[yut_bracket_get_loser (bracket, next)] += next != YUT_THIRD_PLACE;
        }

      g_assert_cmpuint (n_games, ==, n_teams == 3 ? 2 : n_teams);
      g_assert_cmpint (yut_bracket_get_placed (bracket, 3), !=, YUT_NO_TEAM);
      for (int team = 0; team < (int) n_teams; team++)
        g_assert_cmpuint (losses[team], ==, team != yut_bracket_get_placed (bracket, 1));

      text = yut_bracket_to_string (bracket);
      again = yut_bracket_parse (text, strlen (text), NULL);
      g_assert_cmpmem (again->winners, sizeof again->winners, bracket->winners,
                       sizeof bracket->winners);
    }
}

static void
test_anyone_can_get_a_bye (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_byes[3] = { 0 };

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (YutBracket) bracket = draw (3, rand);

      n_byes[bracket->teams[bracket->winners[2]].name[strlen ("Team ")] - '0']++;
    }
  for (guint team = 0; team < 3; team++)
    g_assert_cmpfloat_with_epsilon (n_byes[team], 1000, 100);
}

static void
test_a_correction_voids_what_depends_on_it (void)
{
  g_autoptr (YutBracket) bracket = draw (8, NULL);

  for (int next; (next = yut_bracket_find_next (bracket, 0)) != YUT_NO_FIXTURE;)
    yut_bracket_set_winner (bracket, next, yut_bracket_get_team (bracket, next, 0));
  g_assert_cmpuint (yut_bracket_find_dependents (bracket, YUT_FINAL), ==, 0);
  g_assert_cmpuint (yut_bracket_find_dependents (bracket, 5), ==,
                    YUT_FIXTURE_BIT (2) | YUT_FIXTURE_BIT (YUT_FINAL)
                        | YUT_FIXTURE_BIT (YUT_THIRD_PLACE));

  yut_bracket_set_winner (bracket, 5, 2);
  g_assert_cmpint (bracket->winners[YUT_FINAL], ==, 0);
  yut_bracket_set_winner (bracket, 5, 3);
  g_assert_cmpint (yut_bracket_find_next (bracket, 0), ==, 2);
  g_assert_cmpint (yut_bracket_get_team (bracket, 2, 1), ==, 3);
  g_assert_cmpint (yut_bracket_get_placed (bracket, 1), ==, YUT_NO_TEAM);
  g_assert_cmpint (yut_bracket_get_placed (bracket, 3), ==, YUT_NO_TEAM);
  g_assert_cmpint (bracket->winners[3], ==, 4);
}

static void
test_damaged_files (void)
{
#define TABLE "yutnori-knockout 1\nteam A\nteam B\nteam C\n"
  static const char *const cases[][2] = {
    { "yutnori-knockout 2\nnew\n", "Line 1: *newer version*" },
    { TABLE, "*cut short after line 4" },
    { TABLE "won 2 1\nend\n", "Line 5: Game 2 does not have two teams" },
    { TABLE "won 1 1\nend\n", "Line 5: That team is not in game 1" },
    { TABLE "won 1 2\nwon 1 3\nend\n", "Line 6: Game 1 has two results" },
    { "yutnori-knockout 1\nteam A\nend\n", "Line 3: *at least three teams" },
    { "yutnori-deck 2\nnew\n", "Line 1: *newer version*" },
    { "yutnori-deck 1\nname A\ncard a\n", "*cut short after line 3" },
    { "yutnori-deck 1\ncard a\nend\n", "Line 2: “card” is out of place" },
    { "yutnori-deck 1\nname A\nend\n", "The deck has no cards" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *name = NULL;

      if (g_str_has_prefix (cases[i][0], "yutnori-deck"))
        g_assert_null (yut_cards_parse_deck (cases[i][0], strlen (cases[i][0]), &name, &error));
      else
        g_assert_null (yut_bracket_parse (cases[i][0], strlen (cases[i][0]), &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/group/a-deck-as-people-save-it", test_a_deck_as_people_save_it);
  g_test_add_func ("/group/a-deck-has-limits", test_a_deck_has_limits);
  g_test_add_func ("/group/every-size-reaches-a-champion", test_every_size_reaches_a_champion);
  g_test_add_func ("/group/anyone-can-get-a-bye", test_anyone_can_get_a_bye);
  g_test_add_func ("/group/a-correction-voids-what-depends-on-it",
                   test_a_correction_voids_what_depends_on_it);
  g_test_add_func ("/group/damaged-files", test_damaged_files);

  return g_test_run ();
}
