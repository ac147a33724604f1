/* Recent Games and the statistics. */

#include <sys/stat.h>
#include <utime.h>

#include "yut-session.h"
#include "yut-settings.h"
#include "yut-test-support.h"

static YutSession *
new_session (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);

  return yut_session_new (settings, yut_test_get_folder ());
}

static guint
count_games (YutSession *session)
{
  YutHistory *history = yut_session_get_history (session);

  yut_history_load (history);
  YUT_TEST_WAIT_FOR (!yut_history_is_loading (history));

  return g_list_model_get_n_items (yut_history_get_games (history));
}

static YutSavedGame *
get_listed (YutSession *session, guint index)
{
  return yut_list_peek (yut_history_get_games (yut_session_get_history (session)), index);
}

static void
test_no_game_is_lost_or_doubled (void)
{
  g_autoptr (YutSession) session = new_session ();
  g_autoptr (YutSaves) saves = yut_saves_new (yut_test_get_folder ());
  g_auto (GStrv) paths = NULL;

  for (guint i = 0; i < 3; i++)
    {
      yut_session_start_draft (session);
      yut_game_throw (yut_session_get_game (session));
    }
  g_assert_cmpuint (count_games (session), ==, 3);

  paths = yut_saves_list (saves);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_assert_true (yut_session_open_game (session, paths[i], NULL));
      yut_game_move_lit (yut_session_get_game (session));
      g_assert_cmpuint (count_games (session), ==, 3);
    }

  g_assert_true (yut_session_delete_game (session, get_listed (session, 0), NULL));
  g_assert_null (yut_session_get_game (session));
  g_assert_cmpuint (count_games (session), ==, 2);
}

/* The main loop never runs, so nothing here can have been written by it. */
static void
test_saves_are_written_in_order_before_the_end (void)
{
  g_autoptr (YutSaves) saves = yut_saves_new (yut_test_get_folder ());
  g_autoptr (GPtrArray) played = g_ptr_array_new_with_free_func (g_free);
  YutSession *session = new_session ();
  g_auto (YutSetup) setup = { 0 };
  g_auto (GStrv) paths = NULL;

  yut_setup_init (&setup, &yut_preset_info (YUT_PRESET_FAMILY)->rules, 2);
  for (guint i = 0; i < 5; i++)
    {
      YutGame *game;

      yut_session_start_game (session, &setup);
      game = yut_session_get_game (session);
      for (guint step = 0; step < 8; step++)
        {
          yut_game_throw (game);
          yut_game_move_lit (game);
        }
      yut_game_undo (game);
      g_ptr_array_add (played, yut_record_to_string (yut_game_get_record (game)));
    }
  g_object_unref (session);

  paths = yut_saves_list (saves);
  g_assert_cmpuint (g_strv_length (paths), ==, played->len);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *text = NULL;
      guint index;

      g_assert_true (g_file_get_contents (paths[i], &text, NULL, NULL));
      g_assert_true (g_ptr_array_find_with_equal_func (played, text, g_str_equal, &index));
      g_assert_cmpint (yut_saves_is_current (saves, paths[i]), ==, index + 1 == played->len);
    }
}

static void
test_a_pipe_is_refused (void)
{
  g_autoptr (YutSession) session = new_session ();
  g_autofree char *path = g_build_filename (yut_test_get_folder (), "pipe.yut", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (mkfifo (path, 0600), ==, 0);
  g_assert_false (yut_session_open_game (session, path, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
}

static void
test_statistics (void)
{
  static const char *const games[] = {
    "rules classic\npieces 1\nplayer person\nplayer casual\n"
    "throw do\nmove do y 1\nthrow do\nmove do y 1\nthrow do\nmove do 1 2\n"
    "throw mo\nmove mo y 5\nthrow geol\nmove geol 5 23\nthrow do\nmove do 2 3\n"
    "throw yut\nmove yut 23@22 h\n",
    "rules family\nsticks real\nplayer person\nplayer person\nthrow gae\n",
  };
  YutStatistics statistics = { 0 };
  const YutTally *people = &statistics.tallies[YUT_BY_PEOPLE];

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *text = g_strconcat ("yutnori 1\n", games[i], "end\n", NULL);
      g_autoptr (YutRecord) record = yut_record_parse (text, strlen (text), NULL);

      yut_statistics_add (&statistics, record);
    }

  g_assert_cmpuint (statistics.scores[YUT_PRESET_CLASSIC][YUT_PLAYER_CASUAL].won, ==, 1);
  g_assert_cmpuint (statistics.scores[YUT_PRESET_FAMILY][YUT_PLAYER_PERSON].finished, ==, 0);
  g_assert_cmpuint (statistics.tallies[YUT_BY_COMPUTER].captures, ==, 1);
  g_assert_cmpuint (statistics.tallies[YUT_BY_COMPUTER].throws[YUT_THROW_DO], ==, 3);
  g_assert_cmpuint (people->captures, ==, 0);
  g_assert_cmpuint (people->n_throws, ==, 4);
  g_assert_cmpfloat_with_epsilon (people->expected[YUT_THROW_GAE], 4 * 0.375, 1e-9);
}

/* One piece each, and the side that throws first wins. */
static void
write_won_game (const char *name, const char *header, guint first, time_t time)
{
  g_autofree char *folder = g_build_filename (yut_test_get_folder (), "games", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = g_strdup_printf (
      "yutnori 2\nrules classic\nfirst %u\n%sthrow mo\nmove mo y 5\nthrow mo\nmove mo 5 25\nthrow mo\nmove mo 25 19\nthrow gae\nmove gae 19 h\nend\n",
      first, header);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_assert_cmpint (utime (path, &(struct utimbuf){ time, time }), ==, 0);
}

static void
assert_text (gpointer list, guint index, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (yut_list_peek (list, index), property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

#define TEAMS "side 1 Tigers\nmember person Mina\nmember person Jun\nside 1\nmember person Sam\n"

static void
test_matches_and_names (void)
{
  g_autoptr (YutSession) session = new_session ();
  YutHistory *history = yut_session_get_history (session);
  GListModel *games = yut_history_get_games (history);
  g_autoptr (GListModel) names = NULL;
  gboolean is_unfinished;

  write_won_game ("1.yut", "match three 9\n" TEAMS, 1, 100);
  write_won_game ("2.yut", "pieces 1\nplayer person MINA\nplayer master Jun\n", 2, 200);
  write_won_game ("3.yut", "match three 9\nscore 1 0\n" TEAMS, 2, 300);
  write_won_game ("4.yut", "match three 9\nscore 1 1\n" TEAMS, 1, 400);
  write_won_game ("5.yut", TEAMS, 1, 350);
  g_assert_cmpuint (count_games (session), ==, 5);

  assert_text (games, 0, "match-title", "Tigers won the best of three");
  assert_text (games, 0, "match-score", "Tigers (Mina, Jun): 2 wins\nSam: 1 win");
  assert_text (games, 1, "match-title", NULL);
  assert_text (games, 2, "title", "Game 1");
  assert_text (games, 3, "title", "Tigers (Mina, Jun)\nSam");
  assert_text (games, 4, "title", "MINA · Jun");

  g_object_get (history, "names", &names, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (names), ==, 3);
  assert_text (names, 0, "figure", "Won 3 of 4 games");
  assert_text (names, 1, "name", "Mina");
  assert_text (names, 1, "figure", "Won 3 of 5 games");
  assert_text (names, 2, "figure", "Won 1 of 4 games");

  g_assert_true (yut_session_delete_game (session, get_listed (session, 0), NULL));
  assert_text (games, 0, "match-score", "Tigers (Mina, Jun): 1 win\nSam: 1 win");
  g_object_get (yut_list_peek (games, 0), "unfinished", &is_unfinished, NULL);
  g_assert_true (is_unfinished);
}

static void
start_named_game (YutSession *session, const char *name)
{
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, &yut_preset_info (YUT_PRESET_CLASSIC)->rules, 2);
  yut_setup_set_name (&setup, 0, name);
  yut_session_start_game (session, &setup);
  yut_game_throw (yut_session_get_game (session));
}

static void
test_actions_follow_a_game_that_has_moved (void)
{
  g_autoptr (YutSession) session = new_session ();
  g_autoptr (YutSavedGame) ara = NULL;
  g_autoptr (GError) error = NULL;

  start_named_game (session, "Ara");
  g_assert_cmpuint (count_games (session), ==, 1);
  ara = g_object_ref (get_listed (session, 0));

  start_named_game (session, "Bom");
  g_assert_true (yut_session_play_back (session, ara, NULL));
  g_assert_cmpstr (
      yut_record_get_setup (yut_review_get_record (yut_session_get_review (session)))->names[0], ==,
      "Ara");
  g_assert_true (yut_session_resume_game (session, ara, NULL));
  g_assert_cmpstr (yut_game_get_setup (yut_session_get_game (session))->names[0], ==, "Ara");

  start_named_game (session, "Dal");
  g_assert_true (yut_session_delete_game (session, ara, NULL));
  g_assert_cmpstr (yut_game_get_setup (yut_session_get_game (session))->names[0], ==, "Dal");
  g_assert_false (yut_session_delete_game (session, ara, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  g_assert_cmpuint (count_games (session), ==, 2);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpstr (yut_saved_game_get_setup (get_listed (session, i))->names[0], !=, "Ara");
}

/* With real sticks and one piece, Mo four times wins, and Do wins nothing. */
static void
win_next_game (YutSession *session, int winner)
{
  YutGame *game;

  yut_session_start_next_game (session);
  game = yut_session_get_game (session);
  while (yut_game_get_awaits (game) != YUT_AWAITS_NOTHING)
    {
      gboolean is_winner = (int) yut_position_side (yut_game_get_position (game)) == winner;

      yut_game_enter_result (game, is_winner ? YUT_THROW_MO : YUT_THROW_DO);
      yut_game_move_lit (game);
    }
}

/* The place in the list of the only game that can be resumed. */
static guint
find_unfinished (YutSession *session)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = count_games (session); i-- > 0;)
    {
      gboolean is_unfinished;

      g_object_get (get_listed (session, i), "unfinished", &is_unfinished, NULL);
      if (is_unfinished)
        g_array_append_val (found, i);
    }
  g_assert_cmpuint (found->len, ==, 1);

  return g_array_index (found, guint, 0);
}

static void
test_a_forked_match_can_be_resumed (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "data/faults/forked-match.yut", NULL);
  g_autoptr (YutSession) session = new_session ();
  GListModel *games = yut_history_get_games (yut_session_get_history (session));
  guint fork;

  g_assert_true (yut_session_open_game (session, path, NULL));
  win_next_game (session, 1);
  win_next_game (session, 1);
  g_assert_false (yut_session_has_unfinished_game (session));

  /* Before its first throw, and once it is over. */
  for (guint round = 0; round < 2; round++)
    {
      g_assert_true (yut_session_open_game (session, path, NULL));
      if (round == 0)
        yut_session_start_next_game (session);
      else
        win_next_game (session, 1);
      start_named_game (session, "Dal");
      g_assert_cmpuint (count_games (session), ==, 5);
      g_assert_true (yut_session_delete_game (session, get_listed (session, 0), NULL));

      fork = find_unfinished (session);
      assert_text (games, fork, "title", "Game 2");
      assert_text (games, fork, "match-score",
                   round == 0 ? "Ara: 1 win\nBom: 0 wins" : "Ara: 1 win\nBom: 1 win");
      assert_text (games, fork == 0 ? 1 : 0, "match-title", "Bom won the best of three");
      g_assert_true (yut_session_resume_game (session, get_listed (session, fork), NULL));
      g_assert_true (yut_session_has_unfinished_game (session));
      g_assert_true (yut_session_delete_game (session, get_listed (session, fork), NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/no-game-is-lost-or-doubled", test_no_game_is_lost_or_doubled);
  g_test_add_func ("/history/saves-are-written-in-order-before-the-end",
                   test_saves_are_written_in_order_before_the_end);
  g_test_add_func ("/history/a-pipe-is-refused", test_a_pipe_is_refused);
  g_test_add_func ("/history/statistics", test_statistics);
  g_test_add_func ("/history/matches-and-names", test_matches_and_names);
  g_test_add_func ("/history/actions-follow-a-game-that-has-moved",
                   test_actions_follow_a_game_that_has_moved);
  g_test_add_func ("/history/a-forked-match-can-be-resumed", test_a_forked_match_can_be_resumed);

  return g_test_run ();
}
