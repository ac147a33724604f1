#include "yut-game-input.h"
#include "yut-test-support.h"

static YutGame *
new_game (const char *notation, YutPlayerKind opponent)
{
  YutGame *game = yut_game_new (yut_test_record_new (notation, opponent));

  yut_game_run (game, 0);
  return game;
}

static guint
length_of (YutGame *game)
{
  return yut_record_get_length (yut_game_get_record (game));
}

static void
assert_at (YutGame *game, const char *position)
{
  yut_test_assert_position (yut_record_get_position (yut_game_get_record (game)), position);
}

/* The computer's task holds a reference until its answer has been taken or dropped. */
static void
wait_until_idle (YutGame *game)
{
  while (G_OBJECT (game)->ref_count > 1 || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
}

static void
test_undo_returns_to_the_decision (void)
{
  g_autoptr (YutGame) game = new_game ("classic y,y,y,y/y,y,y,y 1 do 0", YUT_PLAYER_SCORER);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_false (yut_game_can_undo (game));
  yut_game_move_lit (game);
  YUT_TEST_WAIT_FOR (yut_game_get_awaits (game) == YUT_AWAITS_THROW);
  yut_game_throw (game);
  before = yut_record_to_string (yut_game_get_record (game));

  yut_game_undo (game);
  assert_at (game, "y,y,y,y/y,y,y,y 1 do 0");
  yut_game_redo (game);
  after = yut_record_to_string (yut_game_get_record (game));
  g_assert_cmpstr (after, ==, before);
  g_assert_false (yut_game_can_redo (game));
}

static void
test_no_undo_after_the_computers_opening (void)
{
  g_autoptr (YutGame) game = new_game ("classic y,y/y,y 2 - 1", YUT_PLAYER_SCORER);

  YUT_TEST_WAIT_FOR (yut_game_get_awaits (game) == YUT_AWAITS_THROW);
  yut_game_throw (game);
  g_assert_cmpuint (length_of (game), >, 2);
  g_assert_false (yut_game_can_undo (game));
}

static void
test_undo_keeps_stored_throws (void)
{
  for (YutThrow result = YUT_THROW_DO; result <= YUT_THROW_MO; result++)
    {
      YutRecord *record = yut_test_record_new ("classic y,y/y,y 1 do 0", YUT_PLAYER_PERSON);
      g_autoptr (YutGame) game = NULL;

      yut_record_add_move (
          record, (YutMove){ .result = YUT_THROW_DO, .group.size = 1, .to.point = 1 }, NULL);
      yut_record_add_throw (record, result, NULL);
      game = yut_game_new (record);
      yut_game_undo (game);
      yut_game_move_lit (game);
      yut_game_throw (game);
      g_assert_cmpint (yut_record_get_event (record, 1)->result, ==, result);
    }
}

static void
test_late_answers_are_dropped (void)
{
  void (*const interruptions[]) (YutGame *) = { yut_game_undo, yut_game_stop };

  /* While the computer waits to throw, waits to move, and thinks. */
  for (guint hurried = 0; hurried < 3; hurried++)
    for (guint i = 0; i < G_N_ELEMENTS (interruptions); i++)
      {
        g_autoptr (YutGame) game = new_game ("classic y,y/y,y 1 do 0", YUT_PLAYER_SCORER);
        guint length;

        yut_game_move_lit (game);
        for (guint press = 0; press < hurried; press++)
          yut_game_throw (game);
        g_assert_cmpuint (length_of (game), ==, hurried > 0 ? 2 : 1);

        interruptions[i](game);
        length = length_of (game);
        wait_until_idle (game);
        g_assert_cmpuint (length_of (game), ==, length);
      }
}

static void
test_undo_forgets_the_selection (void)
{
  g_autoptr (YutGame) game = new_game ("family y,7,12/y,y,y 1 do,geol 0", YUT_PLAYER_PERSON);

  yut_game_move_lit (game);
  yut_game_pick_up (game, 12);
  yut_game_undo (game);
  yut_game_drop (game, 13);
  assert_at (game, "y,7,12/y,y,y 1 do,geol 0");
}

static void
test_an_only_move_plays_itself_but_not_after_undo (void)
{
  g_autoptr (YutGame) game = new_game ("classic y,y/y,y 1 do 0", YUT_PLAYER_PERSON);

  wait_until_idle (game);
  g_assert_cmpuint (length_of (game), ==, 0);

  yut_game_set_plays_only_move (game, TRUE);
  YUT_TEST_WAIT_FOR (length_of (game) == 1);

  yut_game_undo (game);
  wait_until_idle (game);
  g_assert_cmpuint (length_of (game), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/undo-returns-to-the-decision", test_undo_returns_to_the_decision);
  g_test_add_func ("/game/no-undo-after-the-computers-opening",
                   test_no_undo_after_the_computers_opening);
  g_test_add_func ("/game/undo-keeps-stored-throws", test_undo_keeps_stored_throws);
  g_test_add_func ("/game/late-answers-are-dropped", test_late_answers_are_dropped);
  g_test_add_func ("/game/undo-forgets-the-selection", test_undo_forgets_the_selection);
  g_test_add_func ("/game/an-only-move-plays-itself-but-not-after-undo",
                   test_an_only_move_plays_itself_but_not_after_undo);
  return g_test_run ();
}
