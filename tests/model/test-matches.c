#include "yut-prompt-words.h"
#include "yut-session.h"
#include "yut-settings.h"
#include "yut-test-support.h"

static YutSession *
new_session (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  YutSession *session = yut_session_new (settings, yut_test_get_folder ());

  yut_session_set_seed (session, 3);

  return session;
}

/* Three against two, with one piece each. */
static void
start_match (YutSession *session, YutMatchKind kind)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, &rules, 2);
  yut_setup_set_team_sizes (&setup, 2, (guint[]){ 3, 2 });
  yut_setup_set_name (&setup, yut_setup_player (&setup, 0, 1), "Mina");
  yut_setup_set_team_name (&setup, 0, "Tigers");
  setup.n_pieces = 1;
  setup.first_seat = 0;
  setup.match.kind = kind;
  yut_session_start_game (session, &setup);
}

static const YutMatch *
get_match (YutSession *session)
{
  return &yut_game_get_standings (yut_session_get_game (session))->match;
}

static void
step (YutGame *game)
{
  if (yut_game_get_awaits (game) == YUT_AWAITS_THROW)
    yut_game_throw (game);
  else
    yut_game_move_lit (game);
}

static void
finish_game (YutSession *session)
{
  while (yut_game_get_awaits (yut_session_get_game (session)) != YUT_AWAITS_NOTHING)
    step (yut_session_get_game (session));
}

static void
test_a_match_is_played_out (void)
{
  g_autoptr (YutSession) session = new_session ();
  guint64 id;

  start_match (session, YUT_MATCH_BEST_OF_FIVE);
  id = get_match (session)->id;
  for (guint played = 0; yut_session_has_unfinished_game (session); played++)
    {
      yut_session_start_next_game (session);
      g_assert_cmpuint (get_match (session)->id, ==, id);
      g_assert_cmpuint (yut_match_count_games (get_match (session)), ==, played);
      g_assert_cmpuint (yut_game_get_position (yut_session_get_game (session))->seat, ==,
                        played % 2);
      finish_game (session);
    }
  g_assert_cmpuint (MAX (get_match (session)->wins[0], get_match (session)->wins[1]), ==, 3);

  yut_session_start_next_game (session);
  g_assert_cmpuint (yut_match_count_games (get_match (session)), ==, 0);
  g_assert_cmpuint (get_match (session)->id, !=, id);
  g_assert_cmpuint (get_match (session)->id, !=, 0);
}

static void
test_a_match_outlasts_the_session (void)
{
  g_autoptr (YutSession) first = new_session ();
  g_autoptr (YutSession) second = new_session ();
  g_autofree char *kept_at = NULL;

  start_match (first, YUT_MATCH_TALLY);
  finish_game (first);
  yut_session_flush (first);

  g_assert_true (yut_session_restore (second, &kept_at, NULL));
  g_assert_true (yut_session_has_unfinished_game (second));
  g_assert_cmpuint (yut_match_count_games (get_match (second)), ==, 1);
  yut_game_undo (yut_session_get_game (second));
  g_assert_cmpuint (yut_match_count_games (get_match (second)), ==, 0);

  /* The same seed makes another match. */
  start_match (second, YUT_MATCH_TALLY);
  g_assert_cmpuint (get_match (second)->id, !=, get_match (first)->id);
}

static void
test_trying_again_leaves_the_match (void)
{
  g_autoptr (YutSession) session = new_session ();
  g_autoptr (YutRecord) record = NULL;
  g_autofree char *prompt = NULL;
  guint place = 0;

  start_match (session, YUT_MATCH_BEST_OF_THREE);
  finish_game (session);
  record = yut_record_copy (yut_game_get_record (yut_session_get_game (session)));
  while (yut_record_get_setup (record)->names[yut_record_get_player_at (record, place)] == NULL)
    place++;

  yut_session_try_again (session, record, place);
  prompt = yut_narrate_prompt (yut_game_get_record (yut_session_get_game (session)));
  g_assert_cmpstr (prompt, ==, "Mina’s turn!");
  g_assert_cmpint (get_match (session)->kind, ==, YUT_MATCH_ONE_GAME);
  finish_game (session);
  g_assert_false (yut_session_has_unfinished_game (session));
}

static void
test_the_next_player_plays_next (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_turns = 0;

  for (guint seed = 0; seed < 60; seed++)
    {
      g_auto (YutSetup) setup = yut_test_random_party (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, seed, NULL);

      while (yut_record_get_phase (record) != YUT_PHASE_OVER)
        {
          YutStandings standings = yut_standings_at (record, yut_record_get_length (record));
          guint seat = yut_record_get_position (record)->seat;

          yut_test_step (record, rand);
          if (standings.next_player != YUT_NO_PLAYER
              && yut_record_get_position (record)->seat != seat)
            {
              g_assert_cmpuint (yut_record_get_player (record), ==, standings.next_player);
              n_turns++;
            }
        }
    }

  g_assert_cmpuint (n_turns, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/matches/a-match-is-played-out", test_a_match_is_played_out);
  g_test_add_func ("/matches/a-match-outlasts-the-session", test_a_match_outlasts_the_session);
  g_test_add_func ("/matches/trying-again-leaves-the-match", test_trying_again_leaves_the_match);
  g_test_add_func ("/matches/the-next-player-plays-next", test_the_next_player_plays_next);

  return g_test_run ();
}
