#include "yut-game.h"
#include "yut-test-support.h"

static void
test_taps (void)
{
  static const struct
  {
    const char *position;
    YutPoint taps[2];
    const char *after;
  } cases[] = {
    /* A piece, then the same piece or its end. */
    { "classic y,7/y,y 1 gae 0", { 7, 7 }, "y,9/y,y 2 - 1" },
    { "classic y,7/y,9 1 gae 0", { 7, 9 }, "y,9/y,y 1 - 1" },
    { "classic y,7,9/y,y,y 1 gae 0", { 7, 9 }, "y,9+9/y,y,y 2 - 1" },
    { "classic y,7/y,y 1 gae 0", { 9, 9 }, "y,9/y,y 2 - 1" },
    /* A piece that stands where the first move on show ends can still be picked. */
    { "classic y,2/y,y 1 gae 0", { 2, 2 }, "y,4/y,y 2 - 1" },
    { "classic y,2/y,y 1 gae 0", { YUT_HOME, YUT_YARD }, "2+2/y,y 2 - 1" },
    /* A choice of route or hitch is never made by a tap on the piece. */
    { "exact 5/y 1 gae 0", { 5, 5 }, "5/y 1 gae 0" },
    { "exact 5/y 1 gae 0", { 7, 7 }, "7/y 2 - 1" },
    { "nyout 1,3/y,y 1 gae 0", { 1, 3 }, "1,3/y,y 1 gae 0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutGame) game =
          yut_game_new (yut_test_record_new (cases[i].position, YUT_PLAYER_PERSON));

      yut_game_press (game, cases[i].taps[0]);
      g_assert_cmpuint (yut_record_get_length (yut_game_get_record (game)), ==, 0);
      yut_game_press (game, cases[i].taps[1]);
      yut_test_assert_position (yut_record_get_position (yut_game_get_record (game)),
                                cases[i].after);
    }
}

static void
test_pointing_previews (void)
{
  g_autoptr (YutGame) game =
      yut_game_new (yut_test_record_new ("classic y,7/y,y 1 gae 0", YUT_PLAYER_PERSON));
  YutMoveSelection *selection = yut_game_get_selection (game);

  yut_move_selection_point_at (selection, 7);
  g_assert_cmpuint (yut_move_selection_get_shown (selection)->to.point, ==, 9);
  yut_move_selection_point_at (selection, YUT_HOME);
  g_assert_cmpuint (yut_move_selection_get_shown (selection)->to.point, ==, 2);
  yut_move_selection_point_at (selection, 7);
  g_assert_true (yut_move_selection_press (selection, 7));
}

static void
test_arrows_reach_every_move (void)
{
  g_autoptr (YutGame) game = yut_game_new (yut_test_record_new (
      "family,shortcuts=optional,stacking=optional y,5,7/y,y,y 1 gae,mo 0", YUT_PLAYER_PERSON));
  YutMoveSelection *selection = yut_game_get_selection (game);
  const YutMoveList *list = yut_move_selection_get_moves (selection);

  g_assert_cmpuint (list->length, ==, 10);
  for (guint i = 0; i <= list->length; i++)
    {
      g_assert_true (yut_move_selection_get_shown (selection) == &list->moves[i % list->length]);
      yut_move_selection_step (selection, 1);
    }
}

static void
test_a_task_shows_no_move_unasked (void)
{
  g_autoptr (YutGame) game =
      yut_game_new (yut_test_record_new ("classic y,7/y,y 1 gae 0", YUT_PLAYER_PERSON));
  YutMoveSelection *selection = yut_game_get_selection (game);

  yut_move_selection_set_reticent (selection, TRUE);
  yut_move_selection_point_at (selection, YUT_YARD);
  g_assert_false (yut_move_selection_is_blank (selection));
  yut_move_selection_point_at (selection, YUT_HOME);
  g_assert_true (yut_move_selection_is_blank (selection));

  yut_game_move_shown (game);
  g_assert_false (yut_move_selection_is_blank (selection));
  g_assert_cmpuint (yut_record_get_length (yut_game_get_record (game)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/move-selection/taps", test_taps);
  g_test_add_func ("/move-selection/pointing-previews", test_pointing_previews);
  g_test_add_func ("/move-selection/arrows-reach-every-move", test_arrows_reach_every_move);
  g_test_add_func ("/move-selection/a-task-shows-no-move-unasked",
                   test_a_task_shows_no_move_unasked);
  return g_test_run ();
}
