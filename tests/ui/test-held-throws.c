/* Whenever a move is due, the throws that the screen names are exactly those held. */

#include "yut-game-panel.h"
#include "yut-item-grid.h"
#include "yut-test-app.h"
#include "yut-test-support.h"
#include "yut-token-tray.h"
#include "yut-words.h"

#define N_GAMES 10

static YutWindow *window;

/* Each throw's count is the largest that a label gives it, as in “Gae ×2”. */
static void
read_throws (GtkWidget *widget, guint named[YUT_N_THROWS])
{
  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return;

  for (YutThrow result = 0; result < YUT_N_THROWS && GTK_IS_LABEL (widget); result++)
    {
      const char *text = gtk_label_get_text (GTK_LABEL (widget));
      const char *times = strstr (text, "×");
      guint count = times != NULL ? g_ascii_strtoull (times + strlen ("×"), NULL, 10) : 1;

      if (g_str_has_prefix (text, yut_words_throw (result)))
        named[result] = MAX (named[result], count);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    read_throws (child, named);
}

static void
check_cards_fit (void)
{
  GtkWidget *cards = yut_test_app_find (window, YUT_TYPE_ITEM_GRID, "cards");

  if (cards != NULL)
    g_assert_cmpint (gtk_widget_get_width (cards), <=,
                     gtk_widget_get_width (gtk_widget_get_ancestor (cards, YUT_TYPE_GAME_PANEL)));
}

static void
check_screen (YutGame *game)
{
  guint named[YUT_N_THROWS] = { 0 };

  g_assert_cmpint (yut_game_get_awaits (game), ==, YUT_AWAITS_MOVE);
  yut_test_app_wait_for_frame (window);
  check_cards_fit ();
  /* Many cards can leave the tokens no room, but they name their throws too. */
  if (yut_test_app_find (window, YUT_TYPE_TOKEN_TRAY, NULL) == NULL
      && yut_move_selection_get_moves (yut_game_get_selection (game))->length > 4)
    return;

  read_throws (yut_test_app_find (window, YUT_TYPE_TOKEN_TRAY, NULL), named);
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    g_assert_cmpuint (named[result], ==,
                      yut_record_get_position (yut_game_get_record (game))->held[result]);

  g_assert_cmpuint (named[YUT_THROW_NAK], ==, 0);
}

static YutGame *
open_family_game (const char *events)
{
  g_autofree char *text = g_strconcat (
      "yutnori 1\nrules family,nak=5\nplayer person\nplayer person\nposition y,y,y,2/y,y,y,9 1 - 1\n",
      events, "end\n", NULL);

  return yut_test_app_open_game (window, text);
}

static void
test_a_spent_throw (void)
{
  check_screen (open_family_game ("throw mo\nthrow geol\nmove geol y 3\n"));
}

static void
test_a_nak_after_yut (void)
{
  check_screen (open_family_game ("throw yut\nthrow nak\n"));
}

static void
test_many_moves (void)
{
  GSettings *settings = yut_session_get_settings (yut_window_get_session (window));
  YutGame *game;

  g_settings_set_boolean (settings, "show-risk", TRUE);
  game = yut_test_app_open_game (window, "yutnori 1\nrules family\nplayer person\nplayer person\n"
                                         "position y,y,3,8/y,y,y,12 1 gae,yut,mo 0\nend\n");
  yut_test_app_settle (window);
  check_screen (game);
  g_assert_nonnull (yut_test_app_find (window, YUT_TYPE_ITEM_GRID, "paired"));
  for (guint i = 0; yut_move_selection_get_card (yut_game_get_selection (game), i) != NULL; i++)
    g_assert_cmpint (yut_event_find_runner (yut_move_card_get_event (yut_move_selection_get_card (
                                                yut_game_get_selection (game), i)),
                                            &yut_game_get_setup (game)->rules),
                     !=, YUT_RUNNER_ONLY);

  yut_game_move (game, yut_move_selection_get_moves (yut_game_get_selection (game))->moves[0]);
  check_screen (game);
  g_assert_null (yut_test_app_find (window, YUT_TYPE_ITEM_GRID, "paired"));
  g_settings_reset (settings, "show-risk");
}

static void
assert_prompt (const char *expected)
{
  GtkWidget *label = yut_test_app_find (window, GTK_TYPE_LABEL, "what");

  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (label)), ==, expected);
}

static void
test_while_something_moves (void)
{
  YutGame *game = open_family_game ("throw mo\n");
  YutMove move;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  yut_test_app_settle (window);
  yut_game_throw (game);
  assert_prompt ("Red throws again!");

  game = open_family_game ("throw mo\nthrow geol\n");
  yut_test_app_settle (window);
  move = yut_move_selection_get_moves (yut_game_get_selection (game))->moves[0];
  yut_game_move (game, move);
  yut_game_undo (game);
  assert_prompt ("Red, choose a move");
  check_screen (game);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_the_family_lesson (void)
{
  YutSession *session = yut_window_get_session (window);
  YutGame *game;

  yut_session_start_lesson (session, &yut_lesson_family);
  yut_window_show_page (window, "lesson");
  yut_lesson_go_to (yut_session_get_lesson (session), 1);
  game = yut_play_attempt_get_game (
      YUT_PLAY_ATTEMPT (yut_lesson_get_attempt (yut_session_get_lesson (session))));

  yut_game_throw (game);
  yut_game_throw (game);
  check_screen (game);
  yut_game_move (game, yut_play_attempt_find_move (YUT_PLAY_ATTEMPT (yut_lesson_get_attempt (
                                                       yut_session_get_lesson (session))),
                                                   yut_game_get_position (game)));
  check_screen (game);
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  YutSession *session = yut_window_get_session (window);
  guint n_with_several = 0;

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_auto (YutSetup) setup =
          i % 2 == 0 ? yut_test_random_setup (rand) : yut_test_random_party (rand);
      YutGame *game;

      setup.rules.banking |= i % 3 != 0;
      yut_session_start_game (session, &setup);
      yut_window_show_page (window, "game");
      game = yut_session_get_game (session);

      for (guint step = 0; step < 100 && yut_game_get_awaits (game) != YUT_AWAITS_NOTHING; step++)
        {
          const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));

          if (list->length == 0)
            {
              yut_game_throw (game);
              continue;
            }

          check_screen (game);
          n_with_several += yut_position_count_held (yut_game_get_position (game)) > 1;
          if (g_rand_int_range (rand, 0, 10) == 0)
            yut_game_undo (game);
          else
            yut_game_move (game, list->moves[g_rand_int_range (rand, 0, (gint32) list->length)]);
        }
      yut_test_app_settle (window);
    }

  g_assert_cmpuint (n_with_several, >, N_GAMES);
}

int
main (int argc, char **argv)
{
  window = yut_test_app_start ();
  g_test_init (&argc, &argv, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_test_add_func ("/held-throws/a-spent-throw", test_a_spent_throw);
  g_test_add_func ("/held-throws/a-nak-after-yut", test_a_nak_after_yut);
  g_test_add_func ("/held-throws/many-moves", test_many_moves);
  g_test_add_func ("/held-throws/while-something-moves", test_while_something_moves);
  g_test_add_func ("/held-throws/the-family-lesson", test_the_family_lesson);
  g_test_add_func ("/held-throws/random-games", test_random_games);

  return g_test_run ();
}
