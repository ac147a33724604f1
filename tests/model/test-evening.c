/* A game in a group, through undo and a restart. */

#include "yut-test-session.h"
#include "yut-test-support.h"

#define TWO "yutnori 3\nrules classic\nseed 5\nplayer person A\nplayer person B\n"
#define ALL_CARDS "cards words 1 2 3 4 5\n"

static gint64 now;

static gint64
get_now (void)
{
  return now;
}

static YutGame *
get_game (const YutTestHome *home)
{
  return yut_session_get_game (home->session);
}

static const YutRecord *
get_record (const YutTestHome *home)
{
  return yut_game_get_record (get_game (home));
}

static YutHand *
get_hand (const YutTestHome *home)
{
  return yut_referee_get_hand (yut_session_get_referee (home->session));
}

static void
test_changes_survive_undo_and_a_restart (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  const YutSetup *setup;

  yut_test_home_open (
      &home, TWO "match five 7\nscore 2 1\nthrow do\nmove do y 1\nthrow gae\nmove gae y 2\nend\n");
  g_assert_true (yut_session_add_latecomer (home.session, 0, "C"));
  yut_session_set_away (home.session, 0, TRUE);
  yut_session_set_away (home.session, 1, TRUE);
  yut_session_set_real_sticks (home.session, TRUE);
  yut_game_undo (get_game (&home));
  yut_game_undo (get_game (&home));
  yut_test_home_restart (&home);

  setup = yut_record_get_setup (get_record (&home));
  g_assert_cmpstr (setup->names[yut_record_get_player (get_record (&home))], ==, "C");
  g_assert_false (setup->is_away[1]);
  g_assert_true (setup->real_sticks);
  g_assert_cmpuint (setup->match.wins[0], ==, 2);

  yut_game_redo (get_game (&home));
  yut_game_redo (get_game (&home));
  g_assert_cmpuint (yut_record_get_event (get_record (&home), 1)->player, ==, 0);
  g_assert_cmpint (yut_game_get_awaits (get_game (&home)), ==, YUT_AWAITS_RESULT);
}

static void
test_an_entry_is_corrected_after_its_move (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutGame *game = yut_test_home_open (
      &home,
      "yutnori 3\nrules classic\nsticks real\nplayer person\nplayer casual\nthrow do\nmove do y 1\nthrow gae\nmove gae y 2\nend\n");

  g_assert_cmpint (yut_game_get_last_entry (game)->result, ==, YUT_THROW_DO);
  yut_game_take_back_entry (game);
  yut_game_enter_result (game, YUT_THROW_GEOL);
  yut_test_assert_position (yut_game_get_position (game), "y,y,y,y/y,y,y,y 1 geol 0");
}

static void
test_only_too_hard_a_throw_differs (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();

  yut_test_home_open (&home, TWO "end\n");
  g_assert_false (yut_hand_wind_up (get_hand (&home)));
  g_settings_set_boolean (home.settings, YUT_BY_HAND_KEY, TRUE);
  for (guint held = 0; held <= 2000; held += 100)
    {
      YutThrow seeded =
          yut_record_peek_throw (yut_game_get_record (yut_test_home_open (&home, TWO "end\n")));

      g_assert_true (yut_hand_wind_up (get_hand (&home)));
      yut_hand_let_go (get_hand (&home), yut_hand_find_strength (held));
      g_assert_cmpint (yut_record_get_last_event (get_record (&home))->result, ==,
                       held < 1200 ? seeded : YUT_THROW_NAK);
      g_assert_cmpuint (yut_record_count_throws (get_record (&home)), ==, 1);
    }

  yut_hand_excuse (home.settings, yut_record_get_setup (get_record (&home)), 0, TRUE);
  yut_test_home_open (&home, TWO "end\n");
  g_assert_false (yut_hand_wind_up (get_hand (&home)));
}

static void
test_a_hard_nak_stands (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutGame *game = yut_test_home_open (&home, TWO "throw do\nmove do y 1\nend\n");

  yut_game_throw_too_hard (game);
  yut_game_undo (game);
  yut_game_move_lit (game);
  g_assert_false (yut_game_can_redo (game));
  yut_test_home_restart (&home);

  yut_game_throw (get_game (&home));
  g_assert_cmpint (yut_record_get_last_event (get_record (&home))->source, ==, YUT_SOURCE_TOO_HARD);
  g_assert_cmpint (yut_record_peek_throw (get_record (&home)), ==,
                   yut_throw_from_seed (yut_record_get_rules (get_record (&home)), 5, 2));
}

static char *
dup_front (const YutTestHome *home)
{
  char *front;

  g_object_get (yut_session_get_dealer (home->session), "front", &front, NULL);
  return front;
}

static void
test_a_deck_does_not_repeat_until_it_runs_out (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (YutTestHome) home = yut_test_home_new ();
  g_autofree char *last = NULL;

  for (guint i = 0; i < 60; i++)
    {
      g_autofree char *front = NULL;
      g_autofree char *again = NULL;

      yut_game_move_lit (yut_test_home_open (&home, TWO ALL_CARDS "throw gae\nend\n"));
      front = dup_front (&home);
      yut_test_home_restart (&home);
      again = dup_front (&home);
      g_assert_cmpstr (again, ==, front);
      g_assert_cmpstr (front, !=, last);
      g_free (last);
      last = g_strdup (front);

      if (i == 30)
        g_hash_table_remove_all (seen);
      g_assert_true (g_hash_table_add (seen, g_steal_pointer (&front)));
    }
}

static void
test_a_card_holds_the_game_and_changes_nothing (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutGame *game = yut_test_home_open (
      &home,
      "yutnori 3\nrules classic\nplayer person\nplayer casual\n" ALL_CARDS "throw gae\nend\n");
  YutDealer *dealer = yut_session_get_dealer (home.session);

  yut_game_run (game, 0);
  yut_game_move_lit (game);
  yut_game_throw (game);
  g_assert_true (yut_dealer_has_dealt (dealer));
  yut_dealer_put_away (dealer, TRUE);
  yut_test_assert_position (yut_game_get_position (game), "y,y,y,2/y,y,y,y 2 - 1");
  g_assert_cmpuint (yut_record_get_notes (get_record (&home))->cards_done[0], ==, 1);

  /* The computer stops on a card space too. */
  YUT_TEST_WAIT_FOR (yut_game_get_awaits (game) != YUT_AWAITS_COMPUTER);
  g_assert_cmpint (yut_game_get_awaits (game), ==, YUT_AWAITS_THROW);
}

static void
assert_clock (YutGameClock *clock, guint seconds_later, const char *expected)
{
  g_autofree char *text = NULL;

  now += (gint64) seconds_later * G_USEC_PER_SEC;
  yut_game_clock_tick (clock);
  g_object_get (clock, "text", &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_the_clock_runs_only_on_screen (void)
{
  g_autoptr (YutGameClock) clock = yut_game_clock_new (get_now);
  g_auto (YutTestHome) home = yut_test_home_new ();

  yut_game_clock_set_game (clock, yut_test_home_open (&home, TWO "limit 2\nend\n"));
  assert_clock (clock, 100, "2:00");
  yut_game_clock_set_on_screen (clock, TRUE);
  assert_clock (clock, 31, "1:29");
  assert_clock (clock, 2, "1:27");
  yut_game_clock_set_on_screen (clock, FALSE);
  assert_clock (clock, 1000, "1:27");

  yut_test_home_restart (&home);
  yut_game_clock_set_game (clock, get_game (&home));
  yut_game_clock_set_on_screen (clock, TRUE);
  assert_clock (clock, 86, "0:01");
  assert_clock (clock, 1, "Last Round");
  yut_game_throw_too_hard (get_game (&home));
  yut_game_throw_too_hard (get_game (&home));
  assert_clock (clock, 0, "Extra Round");
}

static void
test_sticks_only_borrows_rules_and_keeps_its_own (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutDraft *draft = yut_session_get_draft (home.session);
  g_autofree YutRules *kept = NULL;
  g_autofree YutRules *own = NULL;

  g_object_set (draft, "flat", 70, "nak", 12, NULL);
  yut_shelf_keep (yut_draft_get_shelf (draft), "Gran");
  yut_loose_sticks_follow (yut_session_get_loose_sticks (home.session),
                           yut_shelf_find (yut_draft_get_shelf (draft), "Gran"));
  yut_test_home_restart (&home);

  g_object_get (yut_session_get_loose_sticks (home.session), "rules", &kept, NULL);
  g_assert_true (kept->flat_percent == 70 && kept->nak_percent == 12 && !kept->backdo);
  yut_loose_sticks_follow (yut_session_get_loose_sticks (home.session), NULL);
  g_object_get (yut_session_get_loose_sticks (home.session), "rules", &own, NULL);
  g_assert_true (own->flat_percent == 60 && own->nak_percent == 0 && own->backdo);
}

static void
test_sticks_only_passes_the_turn (void)
{
  g_auto (YutTestHome) home = yut_test_home_new ();
  YutLooseSticks *sticks = yut_session_get_loose_sticks (home.session);
  guint turn = 0;

  g_object_set (yut_loose_sticks_get_order (sticks), "shown", TRUE, "names", "A, B, C", NULL);
  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *name = NULL;

      yut_loose_sticks_throw (sticks);
      name = yut_turn_order_dup_name (yut_loose_sticks_get_order (sticks), 0);
      g_assert_cmpint (name[0], ==, 'A' + turn % 3);
      turn += !yut_throw_earns_another (yut_loose_sticks_land (sticks).event.result);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/evening/changes-survive-undo-and-a-restart",
                   test_changes_survive_undo_and_a_restart);
  g_test_add_func ("/evening/an-entry-is-corrected-after-its-move",
                   test_an_entry_is_corrected_after_its_move);
  g_test_add_func ("/evening/only-too-hard-a-throw-differs", test_only_too_hard_a_throw_differs);
  g_test_add_func ("/evening/a-hard-nak-stands", test_a_hard_nak_stands);
  g_test_add_func ("/evening/a-deck-does-not-repeat-until-it-runs-out",
                   test_a_deck_does_not_repeat_until_it_runs_out);
  g_test_add_func ("/evening/a-card-holds-the-game-and-changes-nothing",
                   test_a_card_holds_the_game_and_changes_nothing);
  g_test_add_func ("/evening/the-clock-runs-only-on-screen", test_the_clock_runs_only_on_screen);
  g_test_add_func ("/evening/sticks-only-borrows-rules-and-keeps-its-own",
                   test_sticks_only_borrows_rules_and_keeps_its_own);
  g_test_add_func ("/evening/sticks-only-passes-the-turn", test_sticks_only_passes_the_turn);

  return g_test_run ();
}
