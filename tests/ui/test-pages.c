/* Pages are kept, with their place and their art. */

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
  GtkWidget *page;
  GtkWidget *row;
  guint n_renders;

  activate ("show", "rules");
  page = get_page ();
  row =
      yut_test_app_find (yut_test_app_find (page, GTK_TYPE_VIEWPORT, NULL), GTK_TYPE_BUTTON, NULL);
  scroll = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT)));
  gtk_widget_grab_focus (row);
  gtk_adjustment_set_value (scroll, 40);
  yut_test_app_settle (window);

  activate ("lesson", "odds");
  g_assert_true (get_page () != page);
  n_renders = yut_test_app_count_renders ();
  activate ("back", NULL);

  g_assert_true (get_page () == page);
  g_assert_true (gtk_widget_is_focus (row));
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 40);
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
test_recent_games_fills_a_tall_window (void)
{
  static const guint n_games = 70;
  GtkAdjustment *scroll;
  GtkWidget *list;

  for (guint i = 0; i < n_games; i++)
    yut_game_throw (yut_test_app_start_game (window, YUT_PRESET_CLASSIC, 1));

  gtk_widget_set_size_request (GTK_WIDGET (window), 360, 4000);
  activate ("show", "recent");
  list = yut_test_app_find (get_page (), GTK_TYPE_LIST_VIEW, NULL);
  scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  YUT_TEST_WAIT_FOR (gtk_adjustment_get_page_size (scroll) > 3600);
  YUT_TEST_WAIT_FOR (
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list))))
      >= n_games);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 0);
}

/* As when Undo brings a person back, with their lesson on show or still sliding away. */
static void
test_the_learner_changes_under_a_lesson (void)
{
  static const char *const ways_in[][2] = { { "lesson", "stacking" }, { "check", NULL } };
  YutSession *session = yut_window_get_session (window);
  YutPeople *people = yut_session_get_people (session);
  YutPerson *both[] = { yut_people_get_learner (people), yut_people_add (people, "Mina") };

  for (guint i = 0; i < 4 * G_N_ELEMENTS (ways_in); i++)
    {
      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", i % 2 == 1, NULL);
      activate (ways_in[i / 4][0], ways_in[i / 4][1]);
      if (i % 4 >= 2)
        yut_window_show_page (window, "people");
      yut_people_set_learner (people, both[(i + 1) % 2]);
      activate ("show", "home");
      g_assert_null (yut_session_get_lesson (session));
      g_assert_null (yut_session_get_quiz (session));
    }

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  yut_people_remove (people, both[1]);
}

static void
hold_controls (GtkWidget *widget, GPtrArray *held)
{
  if (GTK_IS_SWITCH (widget))
    g_ptr_array_add (held, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hold_controls (child, held);
}

/* GTK may hold a widget for a while after its page has gone, and the model still drives it. */
static void
test_a_switch_may_outlive_its_page (void)
{
  static const char *const pages[] = { "sticks-options", "cards",       "players",
                                       "new-game",       "preferences", "tournament" };

  yut_test_app_start_game (window, YUT_PRESET_CLASSIC, YUT_MAX_PIECES);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func (g_object_unref);
      GtkWidget *page;

      activate ("show", pages[i]);
      page = get_page ();
      g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
      hold_controls (page, held);
      g_assert_cmpuint (held->len, >, 0);
      for (guint n = 0; n < 2; n++)
        {
          g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "language",
                                          g_variant_new_string (n == 0 ? "ko" : "en"));
          yut_test_app_settle (window);
        }
      YUT_TEST_WAIT_FOR (page == NULL);

      for (guint n = 0; n < 2 * held->len; n++)
        gtk_switch_set_active (held->pdata[n / 2], !gtk_switch_get_active (held->pdata[n / 2]));
    }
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
  g_test_add_func ("/pages/recent-games-fills-a-tall-window",
                   test_recent_games_fills_a_tall_window);
  g_test_add_func ("/pages/the-learner-changes-under-a-lesson",
                   test_the_learner_changes_under_a_lesson);
  g_test_add_func ("/pages/a-switch-may-outlive-its-page", test_a_switch_may_outlive_its_page);

  return g_test_run ();
}
