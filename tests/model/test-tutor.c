#include "yut-test-support.h"
#include "yut-tutor.h"

/* Taking the stack home leaves the other piece to be captured. */
#define POSITION "classic 19+19,29,h/9,23+23,h 1 gae 0"
#define BLUNDER 0
#define BEST 1

static YutMove
get_move (YutGame *game, guint index)
{
  return yut_move_selection_get_moves (yut_game_get_selection (game))->moves[index];
}

static guint
count_events (YutGame *game)
{
  return yut_record_get_length (yut_game_get_record (game));
}

static YutTutor *
watch (YutGame *game, gboolean is_enabled)
{
  YutTutor *tutor = yut_tutor_new (game);

  g_object_set (tutor, "enabled", is_enabled, NULL);
  yut_game_run (game, 0);

  return tutor;
}

/* A task holds a reference until its answer has been taken or dropped. */
static void
wait_for_tasks (YutTutor *tutor)
{
  while (G_OBJECT (tutor)->ref_count > 1)
    g_main_context_iteration (NULL, FALSE);
}

static void
test_a_blunder_is_asked_about_once (void)
{
  g_autoptr (YutGame) game = yut_game_new (yut_test_record_new (POSITION, YUT_PLAYER_PERSON));
  g_autoptr (YutTutor) tutor = watch (game, TRUE);

  yut_game_move (game, get_move (game, BLUNDER));
  wait_for_tasks (tutor);
  g_assert_nonnull (yut_tutor_get_warning (tutor));
  g_assert_cmpuint (count_events (game), ==, 0);

  yut_game_move_lit (game);
  g_assert_cmpuint (count_events (game), ==, 1);
  g_assert_null (yut_tutor_get_warning (tutor));
}

static void
test_a_good_move_goes_through (void)
{
  g_autoptr (YutGame) game = yut_game_new (yut_test_record_new (POSITION, YUT_PLAYER_PERSON));
  g_autoptr (YutTutor) tutor = watch (game, TRUE);

  yut_game_move (game, get_move (game, BEST));
  wait_for_tasks (tutor);
  g_assert_cmpuint (count_events (game), ==, 1);

  /* Once the moves have been judged, it does not even wait. */
  yut_game_undo (game);
  wait_for_tasks (tutor);
  yut_game_move (game, get_move (game, BEST));
  g_assert_cmpuint (count_events (game), ==, 1);
}

static void
test_it_is_silent_when_off (void)
{
  g_autoptr (YutGame) game = yut_game_new (yut_test_record_new (POSITION, YUT_PLAYER_PERSON));
  g_autoptr (YutTutor) tutor = watch (game, FALSE);

  yut_game_move (game, get_move (game, BLUNDER));
  g_assert_cmpuint (count_events (game), ==, 1);
  g_assert_null (yut_tutor_get_warning (tutor));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tutor/a-blunder-is-asked-about-once", test_a_blunder_is_asked_about_once);
  g_test_add_func ("/tutor/a-good-move-goes-through", test_a_good_move_goes_through);
  g_test_add_func ("/tutor/it-is-silent-when-off", test_it_is_silent_when_off);

  return g_test_run ();
}
