/* Pages are kept, with their place and their art. */

#include "yut-lesson-tile.h"
#include "yut-page.h"
#include "yut-test-app.h"
#include "yut-test-support.h"

static YutWindow *window;

static void
activate (const char *action, const char *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action,
                                  parameter != NULL ? g_variant_new_string (parameter) : NULL);
  yut_test_app_settle (window);
}

static GtkWidget *
get_page (void)
{
  return yut_test_app_find (window, YUT_TYPE_PAGE, NULL);
}

static void
test_back_finds_a_page_as_it_was_left (void)
{
  GtkAdjustment *scroll;
  GtkWidget *course;
  GtkWidget *row;
  guint n_renders;

  activate ("show", "course");
  course = get_page ();
  row = yut_test_app_find (course, YUT_TYPE_LESSON_TILE, NULL);
  scroll = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT)));
  gtk_widget_grab_focus (row);
  gtk_adjustment_set_value (scroll, 500);
  yut_test_app_settle (window);

  activate ("lesson", "stacking");
  g_assert_true (get_page () != course);
  n_renders = yut_test_app_count_renders ();
  activate ("back", NULL);

  g_assert_true (get_page () == course);
  g_assert_true (gtk_widget_is_focus (row));
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 500);
  g_assert_cmpuint (yut_test_app_count_renders (), ==, n_renders);
}

static void
test_only_a_language_makes_a_page_again (void)
{
  GtkWidget *page;

  yut_test_app_start_game (window, YUT_PRESET_CLASSIC, YUT_MAX_PIECES);
  page = get_page ();
  g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
  activate ("show", "home");
  yut_test_app_start_game (window, YUT_PRESET_NYOUT, 1);
  g_assert_true (get_page () == page);

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "language",
                                  g_variant_new_string ("en"));
  yut_test_app_settle (window);
  g_assert_null (page);
}

static void
test_released_actions_still_work (void)
{
  YutGame *game = yut_test_app_open_game (
      window, "yutnori 1\nrules classic\nsticks real\nplayer person\nplayer person\nend\n");
  YutCoach *coach = yut_guide_get_coach (yut_session_get_guide (yut_window_get_session (window)));
  GtkWidget *board = gtk_window_get_focus (GTK_WINDOW (window));

  gtk_widget_activate_action (board, "table.result", "u", YUT_THROW_GAE);
  g_assert_cmpuint (yut_game_get_position (game)->held[YUT_THROW_GAE], ==, 1);
  gtk_widget_activate_action (board, "table.hint", NULL);
  YUT_TEST_WAIT_FOR (yut_coach_get_hint (coach) != NULL);
  gtk_widget_activate_action (board, "game.undo", NULL);
  g_assert_cmpuint (yut_record_get_length (yut_game_get_record (game)), ==, 0);
}

int
main (int argc, char **argv)
{
  window = yut_test_app_start ();
  g_test_init (&argc, &argv, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_test_add_func ("/pages/back-finds-a-page-as-it-was-left",
                   test_back_finds_a_page_as_it_was_left);
  g_test_add_func ("/pages/only-a-language-makes-a-page-again",
                   test_only_a_language_makes_a_page_again);
  g_test_add_func ("/pages/released-actions-still-work", test_released_actions_still_work);

  return g_test_run ();
}
