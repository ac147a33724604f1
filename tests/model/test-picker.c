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
  YutPicker *picker = yut_game_get_picker (game);

  yut_picker_point_at (picker, 7);
  g_assert_cmpuint (yut_picker_get_shown (picker)->to.point, ==, 9);
  yut_picker_point_at (picker, YUT_HOME);
  g_assert_cmpuint (yut_picker_get_shown (picker)->to.point, ==, 2);
  yut_picker_point_at (picker, 7);
  g_assert_true (yut_picker_press (picker, 7));
}

static void
test_arrows_reach_every_move (void)
{
  g_autoptr (YutGame) game = yut_game_new (yut_test_record_new (
      "family,shortcuts=optional,stacking=optional y,5,7/y,y,y 1 gae,mo 0", YUT_PLAYER_PERSON));
  YutPicker *picker = yut_game_get_picker (game);
  const YutMoveList *list = yut_picker_get_moves (picker);

  g_assert_cmpuint (list->length, ==, 10);
  for (guint i = 0; i <= list->length; i++)
    {
      g_assert_true (yut_picker_get_shown (picker) == &list->moves[i % list->length]);
      yut_picker_step (picker, 1);
    }
}

static void
test_a_task_shows_no_move_unasked (void)
{
  g_autoptr (YutGame) game =
      yut_game_new (yut_test_record_new ("classic y,7/y,y 1 gae 0", YUT_PLAYER_PERSON));
  YutPicker *picker = yut_game_get_picker (game);

  yut_picker_set_reticent (picker, TRUE);
  yut_picker_point_at (picker, YUT_YARD);
  g_assert_false (yut_picker_is_blank (picker));
  yut_picker_point_at (picker, YUT_HOME);
  g_assert_true (yut_picker_is_blank (picker));

  yut_game_move_shown (game);
  g_assert_false (yut_picker_is_blank (picker));
  g_assert_cmpuint (yut_record_get_length (yut_game_get_record (game)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picker/taps", test_taps);
  g_test_add_func ("/picker/pointing-previews", test_pointing_previews);
  g_test_add_func ("/picker/arrows-reach-every-move", test_arrows_reach_every_move);
  g_test_add_func ("/picker/a-task-shows-no-move-unasked", test_a_task_shows_no_move_unasked);
  return g_test_run ();
}
