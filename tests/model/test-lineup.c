/* Names, and the teams that they are dealt into. */

#include "yut-lineup.h"
#include "yut-name.h"
#include "yut-names.h"
#include "yut-settings.h"
#include "yut-words.h"

static YutLineup *
new_teams (const char *list)
{
  YutLineup *lineup = yut_lineup_new ();
  g_auto (GStrv) names = yut_names_split (list);

  yut_lineup_arrange (lineup, 2, TRUE);
  for (guint i = 0; names[i] != NULL; i++)
    g_assert_nonnull (yut_lineup_add_name (lineup, names[i]));

  return lineup;
}

/* As “A C/B D”. */
static char *
describe (YutLineup *lineup)
{
  g_auto (YutSetup) setup = { 0 };
  GString *text = g_string_new (NULL);

  yut_lineup_write (lineup, &setup);
  for (guint side = 0; side < setup.n_sides; side++)
    for (guint rank = 0; rank < yut_setup_count_members (&setup, side); rank++)
      {
        g_autofree char *name = yut_words_player (&setup, yut_setup_player (&setup, side, rank));

        g_string_append_printf (text, rank > 0 ? " %s" : "/%s", name);
      }

  return g_string_free (g_string_erase (text, 0, 1), FALSE);
}

static void
assert_teams (YutLineup *lineup, const char *expected)
{
  g_autofree char *teams = describe (lineup);

  g_assert_cmpstr (teams, ==, expected);
}

static void
test_a_pasted_list_is_split (void)
{
  g_auto (GStrv) names = yut_names_split (" 할머니,,Uncle Bo ;아빠、엄마\r\nMina\t, ");

  g_assert_cmpstrv (names,
                    ((const char *[]){ "할머니", "Uncle Bo", "아빠", "엄마", "Mina", NULL }));
}

static void
test_names_fill_vacant_places_and_then_the_smaller_team (void)
{
  g_autoptr (YutLineup) lineup = new_teams ("A,B,C");

  assert_teams (lineup, "A C/B Blue 2");
  yut_lineup_add (lineup, 0, YUT_PLAYER_STRONG);
  yut_lineup_add_name (lineup, "D");
  yut_lineup_add_name (lineup, "E");
  assert_teams (lineup, "A C Red 3/B D E");
}

static void
test_a_team_has_one_to_fifteen (void)
{
  g_autoptr (YutLineup) lineup =
      new_teams ("A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,a1,b1,c1,d1,e1,f1,g1,h1,i1,j1,k1,l1,m1,n1");

  g_assert_null (yut_lineup_add_name (lineup, "Q"));
  g_assert_false (yut_lineup_has_room (lineup, 0));

  yut_lineup_clear (lineup);
  yut_lineup_remove (lineup, yut_lineup_add_name (lineup, "A"));
  yut_lineup_move (lineup, yut_lineup_add_name (lineup, "B"), 1);
  assert_teams (lineup, "Red/Blue 1 Blue 2 B");
}

static void
test_members_are_moved_by_hand (void)
{
  g_autoptr (YutLineup) lineup = new_teams ("A,B,C,D,E,F,G");

  yut_lineup_move (lineup, yut_lineup_find (lineup, "B"), 0);
  yut_lineup_move_up (lineup, yut_lineup_find (lineup, "B"));
  yut_lineup_remove (lineup, yut_lineup_find (lineup, "C"));
  assert_teams (lineup, "A E B G/D F");
}

static void
test_nobody_is_lost_to_another_seating (void)
{
  g_autoptr (YutLineup) lineup = new_teams ("A,B,C,D,E,F,G");

  yut_lineup_arrange (lineup, 3, FALSE);
  assert_teams (lineup, "A/B/C");
  yut_lineup_arrange (lineup, 4, TRUE);
  assert_teams (lineup, "A E/B F/C G/D Yellow 2");
  yut_lineup_arrange (lineup, 2, TRUE);
  assert_teams (lineup, "A C E G/B D F");
}

static void
test_a_shuffle_is_even_and_fair (void)
{
  g_autoptr (YutLineup) lineup = new_teams ("A,B,C,D,E,F,G");
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  YutMember *first = yut_lineup_find (lineup, "A");
  YutMember *last = yut_lineup_find (lineup, "G");
  guint together = 0;

  yut_lineup_move (lineup, yut_lineup_find (lineup, "B"), 0);
  for (guint i = 0; i < 700; i++)
    {
      yut_lineup_shuffle (lineup, rand);
      g_assert_cmpuint (yut_team_get_size (yut_lineup_get_team (lineup, 0)), ==, 4);
      g_assert_cmpuint (yut_team_get_size (yut_lineup_get_team (lineup, 1)), ==, 3);
      together += yut_member_get_side (first) == yut_member_get_side (last);
    }

  /* Nine of the 21 pairs are partners. */
  g_assert_cmpfloat_with_epsilon (together, 300, 50);
  for (char name[] = "A"; name[0] <= 'G'; name[0]++)
    g_assert_nonnull (yut_lineup_find (lineup, name));
}

static void
test_people_are_remembered_and_forgotten (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (YutLineup) lineup = new_teams ("A,B,C,Robot");
  g_auto (YutSetup) setup = { 0 };
  g_auto (GStrv) known = NULL;

  g_settings_set_strv (settings, YUT_KNOWN_NAMES_KEY, (const char *[]){ "Z", "C", NULL });
  g_object_set (yut_lineup_find (lineup, "Robot"), "kind", YUT_PLAYER_CASUAL, NULL);
  yut_lineup_write (lineup, &setup);
  yut_names_remember (settings, &setup);
  yut_names_forget (settings, "B");

  known = g_settings_get_strv (settings, YUT_KNOWN_NAMES_KEY);
  g_assert_cmpstrv (known, ((const char *[]){ "A", "C", "Z", NULL }));
}

static void
test_names_differ_in_more_than_case_form_and_spaces (void)
{
  g_autoptr (YutLineup) lineup = yut_lineup_new ();
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data/faults/names.txt", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) names = NULL;
  guint n_added = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  names = yut_names_split (text);
  yut_lineup_arrange (lineup, 2, TRUE);
  for (guint i = 0; names[i] != NULL; i++)
    if (yut_lineup_find (lineup, names[i]) == NULL)
      n_added += yut_lineup_add_name (lineup, names[i]) != NULL;

  g_assert_cmpuint (n_added, ==, 3);
}

static void
test_a_right_to_left_name_turns_nothing_else (void)
{
  g_autofree char *hebrew = yut_name_dup_isolated ("שרה");
  g_autofree char *hangul = yut_name_dup_isolated ("할머니");

  g_assert_cmpstr (hebrew, ==, "\xE2\x80\x8E\xE2\x81\xA8שרה" YUT_NAME_END);
  g_assert_cmpstr (hangul, ==, "할머니");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lineup/a-pasted-list-is-split", test_a_pasted_list_is_split);
  g_test_add_func ("/lineup/names-fill-vacant-places-and-then-the-smaller-team",
                   test_names_fill_vacant_places_and_then_the_smaller_team);
  g_test_add_func ("/lineup/a-team-has-one-to-fifteen", test_a_team_has_one_to_fifteen);
  g_test_add_func ("/lineup/members-are-moved-by-hand", test_members_are_moved_by_hand);
  g_test_add_func ("/lineup/nobody-is-lost-to-another-seating",
                   test_nobody_is_lost_to_another_seating);
  g_test_add_func ("/lineup/a-shuffle-is-even-and-fair", test_a_shuffle_is_even_and_fair);
  g_test_add_func ("/lineup/people-are-remembered-and-forgotten",
                   test_people_are_remembered_and_forgotten);
  g_test_add_func ("/lineup/names-differ-in-more-than-case-form-and-spaces",
                   test_names_differ_in_more_than_case_form_and_spaces);
  g_test_add_func ("/lineup/a-right-to-left-name-turns-nothing-else",
                   test_a_right_to_left_name_turns_nothing_else);

  return g_test_run ();
}
