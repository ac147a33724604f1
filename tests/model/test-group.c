/* People, class lists and the knock-out, in a session. */

#include "yut-class-lists.h"
#include "yut-test-session.h"
#include "yut-test-support.h"

static YutPeople *
get_people (const YutTestHome *home)
{
  return yut_session_get_people (home->session);
}

static YutTournament *
get_tournament (const YutTestHome *home)
{
  return yut_session_get_tournament (home->session);
}

static gboolean
has_started (const YutTestHome *home)
{
  gboolean is_started;

  g_object_get (yut_session_get_course (home->session), "started", &is_started, NULL);
  return is_started;
}

static void
test_each_person_has_their_own_progress (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutLessonPlan plan = yut_course_plan (yut_session_get_course (home.session), yut_lessons[0]);
  g_autoptr (YutPerson) first = NULL;

  yut_course_mark_done (yut_session_get_course (home.session), &plan, 0, TRUE);
  g_settings_set_value (home.settings, "practice-levels", g_variant_new_parsed ("{'sticks': <4>}"));
  yut_people_set_learner (get_people (&home), yut_people_add (get_people (&home), "Mina"));
  yut_test_home_restart (&home);
  g_assert_false (has_started (&home));
  g_assert_cmpint (
      yut_practice_get_level (yut_session_get_practice (home.session), YUT_SKILL_STICKS), ==, -1);
  g_assert_cmpstr (yut_draft_get_setup (yut_session_get_draft (home.session))->names[0], ==,
                   "Mina");

  first = g_list_model_get_item (yut_people_get_list (get_people (&home)), 0);
  yut_people_remove (get_people (&home), first);
  g_assert_null (g_settings_get_user_value (home.settings, "finished-steps"));
  yut_people_put_back (get_people (&home), first, 0);
  yut_people_set_learner (get_people (&home), first);
  g_assert_true (has_started (&home));
  g_assert_cmpint (
      yut_practice_get_level (yut_session_get_practice (home.session), YUT_SKILL_STICKS), ==, 4);
}

static void
test_tips_are_those_of_whoever_plays (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutPerson *mina = yut_people_add (get_people (&home), "Mina");
  g_autoptr (GVariant) seen = NULL;

  yut_game_enter_result (
      yut_test_home_open (
          &home,
          "yutnori 3\nrules family\nsticks real\nplayer person mina\nplayer casual\nposition y,3/y,y 1 - 1\nend\n"),
      YUT_THROW_BACKDO);
  yut_tips_dismiss (yut_referee_get_tips (yut_session_get_referee (home.session)));
  seen = g_settings_get_user_value (yut_person_get_progress (mina), "seen-tips");
  g_assert_nonnull (seen);
  g_assert_null (g_settings_get_user_value (home.settings, "seen-tips"));
}

static void
test_statistics_follow_a_new_name (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutHistory *history = yut_session_get_history (home.session);
  YutPerson *mina = yut_people_add (get_people (&home), "Mina");
  g_autoptr (GListModel) names = NULL;
  g_autofree char *name = NULL;
  g_autofree char *deeds = NULL;

  yut_test_home_open (
      &home,
      "yutnori 3\nrules classic\nplayer casual\nplayer person Mina\nthrow do\nmove do y 1\nthrow do\nmove do y 1\nthrow mo\nend\n");
  yut_people_set_face (get_people (&home), mina, YUT_FACE_BABY);
  g_assert_false (yut_people_check_name (get_people (&home), NULL, " MINA", NULL));
  yut_people_rename (get_people (&home), mina, "민아");
  g_assert_cmpint (yut_people_get_face (get_people (&home), mina), ==, YUT_FACE_BABY);

  yut_history_load (history);
  YUT_TEST_WAIT_FOR (!yut_history_is_loading (history));
  g_object_get (history, "names", &names, NULL);
  g_object_get (yut_list_peek (names, 0), "name", &name, "deeds", &deeds, NULL);
  g_assert_cmpstr (name, ==, "민아");
  g_assert_cmpstr (deeds, ==, "Captures: 1 · Throws: 2 · Yut or Mo: 1");
}

static void
test_a_class_list_as_a_teacher_has_it (void)
{
  static const char *const lists[] = { "김민수\n이서연\n김민수",
                                       "1\t김민수\r\n2\t이서연\r\n\r\n3\t김민수\r\n",
                                       "1. 김민수\n2.이서연\n3) 김민수 ",
                                       "1 김민수\n2번 이서연\n3 김민수", "김민수, 이서연,김민수," };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_auto (GStrv) names = yut_class_lists_parse (lists[i], NULL);

      g_assert_cmpstrv (names, ((const char *[]){ "김민수", "이서연", "김민수 2", NULL }));
    }
}

static void
test_a_class_is_dealt_into_enough_teams (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutDraft *draft = yut_session_get_draft (home.session);

  for (guint count = 1; count <= YUT_MAX_PLAYERS; count++)
    {
      const YutSetup *setup = yut_draft_get_setup (draft);
      g_auto (GStrv) names = NULL;

      g_string_append_printf (text, "Pupil %u\n", count);
      names = yut_class_lists_parse (text->str, NULL);
      yut_lineup_deal_names (yut_draft_get_lineup (draft), (const char *const *) names, rand);
      g_assert_cmpuint (setup->n_sides, ==, MAX ((count + 14) / 15, 2));
      g_assert_cmpuint (setup->team_sizes[0] - setup->team_sizes[setup->n_sides - 1], <=, 1);
      for (guint i = 0; i < count; i++)
        g_assert_nonnull (yut_lineup_find (yut_draft_get_lineup (draft), names[i]));
    }
  g_assert_null (yut_class_lists_parse (g_string_append (text, "More")->str, NULL));
}

static void
begin (YutTestHome *home, const char *teams)
{
  g_autoptr (YutBracket) entrants = yut_tournament_read_entrants (teams, NULL);

  g_object_set (yut_session_get_draft (home->session), "pieces", 1, "nak", 5, NULL);
  g_assert_true (yut_session_begin_tournament (home->session, entrants, NULL));
}

static const YutBracket *
reload (const YutTestHome *home)
{
  yut_tournament_load (get_tournament (home));

  return yut_tournament_get_bracket (get_tournament (home));
}

static void
play_out (YutGame *game)
{
  while (yut_game_get_awaits (game) != YUT_AWAITS_NOTHING)
    yut_game_go_on (game);
}

static void
test_a_game_on_screen_decides_its_fixture (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  const YutRecord *record;
  YutGame *game;

  begin (&home, "A: a1, a2\r\n\r\nB\tb1\tb2\tb3\nC\n D ");
  g_assert_true (yut_session_play_fixture (home.session, 2, NULL));
  yut_game_throw (yut_session_get_game (home.session));
  g_assert_true (yut_session_play_fixture (home.session, 3, NULL));
  yut_test_home_restart (&home);

  reload (&home);
  g_assert_true (yut_session_play_fixture (home.session, 2, NULL));
  game = yut_session_get_game (home.session);
  record = yut_game_get_record (game);
  g_assert_cmpuint (yut_record_get_length (record), ==, 1);
  g_assert_cmpuint (yut_record_get_rules (record)->nak_percent, ==, 5);

  play_out (game);
  g_assert_cmpint (reload (&home)->winners[2], ==, yut_record_get_winner (record));
  yut_game_undo (game);
  g_assert_cmpint (reload (&home)->winners[2], ==, YUT_NO_TEAM);

  /* A result by hand has the last word. */
  yut_game_redo (game);
  g_assert_true (yut_tournament_set_winner (get_tournament (&home), 2, YUT_NO_TEAM, NULL));
  yut_test_home_restart (&home);
  g_assert_cmpint (reload (&home)->winners[2], ==, YUT_NO_TEAM);
}

static void
test_a_renamed_team_keeps_its_results (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  g_autofree char *taken = NULL;

  begin (&home, "A\nB\nC\nD");
  taken = g_strdup (reload (&home)->teams[0].name);
  g_assert_true (yut_tournament_set_winner (get_tournament (&home), 2, 1, NULL));
  g_assert_false (yut_tournament_rename (get_tournament (&home), 1, taken, NULL));
  g_assert_false (yut_tournament_rename (get_tournament (&home), 1, " ", NULL));
  g_assert_false (yut_tournament_rename (get_tournament (&home), 4, "E", NULL));
  g_assert_true (yut_tournament_rename (get_tournament (&home), 1, " 까치 #1 ", NULL));

  yut_test_home_restart (&home);
  g_assert_cmpint (reload (&home)->winners[2], ==, 1);
  g_assert_cmpstr (reload (&home)->teams[1].name, ==, "까치 #1");
}

static void
test_a_kill_after_the_winning_move_loses_no_result (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  g_autofree char *path = g_strdup (yut_tournament_get_path (get_tournament (&home)));
  g_autofree char *before = NULL;

  begin (&home, "A, B, C, D");
  g_assert_true (yut_session_play_fixture (home.session, 2, NULL));
  g_assert_true (g_file_get_contents (path, &before, NULL, NULL));
  play_out (yut_session_get_game (home.session));
  g_assert_true (g_file_set_contents (path, before, -1, NULL));

  yut_test_home_restart (&home);
  g_assert_cmpint (reload (&home)->winners[2], !=, YUT_NO_TEAM);
}

static void
assert_holds (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *found = NULL;

  g_assert_true (g_file_get_contents (path, &found, NULL, NULL));
  g_assert_cmpstr (found, ==, text);
}

static void
test_a_newer_file_is_never_overwritten (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  g_autoptr (YutBracket) entrants = yut_tournament_read_entrants ("A, B, C", NULL);
  g_autoptr (GArray) cards = yut_cards_parse ("a", 1, NULL);
  YutDecks *decks = yut_session_get_decks (home.session);
  YutDeck *deck = yut_decks_keep (decks, "mine", "Mine", cards, NULL);

  begin (&home, "A, B, C, D");
  g_assert_true (g_file_set_contents (yut_tournament_get_path (get_tournament (&home)),
                                      "yutnori-knockout 2\n", -1, NULL));
  g_assert_false (yut_tournament_set_winner (get_tournament (&home), 2, 0, NULL));
  g_assert_false (yut_session_begin_tournament (home.session, entrants, NULL));
  g_assert_nonnull (strstr (yut_tournament_get_problem (get_tournament (&home)), "newer version"));
  g_assert_true (yut_tournament_end (get_tournament (&home), NULL));
  assert_holds (home.folder, "unreadable-1.knockout", "yutnori-knockout 2\n");

  g_assert_true (g_file_set_contents (yut_deck_get_path (deck), "yutnori-deck 2\n", -1, NULL));
  g_assert_null (yut_decks_keep (decks, "mine", "Mine", cards, NULL));
  assert_holds (home.folder, "decks/mine.deck", "yutnori-deck 2\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/group/each-person-has-their-own-progress",
                   test_each_person_has_their_own_progress);
  g_test_add_func ("/group/tips-are-those-of-whoever-plays", test_tips_are_those_of_whoever_plays);
  g_test_add_func ("/group/statistics-follow-a-new-name", test_statistics_follow_a_new_name);
  g_test_add_func ("/group/a-class-list-as-a-teacher-has-it",
                   test_a_class_list_as_a_teacher_has_it);
  g_test_add_func ("/group/a-class-is-dealt-into-enough-teams",
                   test_a_class_is_dealt_into_enough_teams);
  g_test_add_func ("/group/a-game-on-screen-decides-its-fixture",
                   test_a_game_on_screen_decides_its_fixture);
  g_test_add_func ("/group/a-renamed-team-keeps-its-results",
                   test_a_renamed_team_keeps_its_results);
  g_test_add_func ("/group/a-kill-after-the-winning-move-loses-no-result",
                   test_a_kill_after_the_winning_move_loses_no_result);
  g_test_add_func ("/group/a-newer-file-is-never-overwritten",
                   test_a_newer_file_is_never_overwritten);

  return g_test_run ();
}
