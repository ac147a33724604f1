/* Neither widgets nor memory pile up. A leak checker cannot see these: they stay reachable. */

#include <malloc.h>

#include "yut-test-app.h"
#include "yut-test-support.h"

#define WARM_UP 24
#define ROUNDS 100

/* GTK's and Pango's caches drift by about this much. A leaked page would be many times more. */
#define MOST_BYTES_IN_A_ROUND 2048

static YutWindow *window;
static GHashTable *live_widgets;

static void
widget_gone_cb (gpointer data, GObject *widget)
{
  g_hash_table_remove (live_widgets, widget);
}

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (g_hash_table_add (live_widgets, widget))
    g_object_weak_ref (widget, widget_gone_cb, NULL);

  return TRUE;
}

static void
play_a_game (guint round)
{
  YutGame *game = yut_test_app_start_game (window, round % YUT_N_PRESETS, 1);

  while (yut_game_get_awaits (game) != YUT_AWAITS_NOTHING)
    yut_test_app_step (game);
}

static void
switch_language (guint round)
{
  static const char *const pages[] = {
    "game", "lesson", "home", "new-game", "preferences", "moves"
  };

  if (round % 2 == 0)
    yut_window_show_page (window, pages[round / 2 % G_N_ELEMENTS (pages)]);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "language",
                                  g_variant_new_string (round % 2 == 0 ? "ko" : "en"));
}

static void
repeat (void (*action) (guint round), guint times)
{
  for (guint round = 0; round < times; round++)
    {
      action (round);
      yut_test_app_wait_for_frame (window);
    }

  yut_window_show_page (window, "home");
  yut_test_app_wait_for_frame (window);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_growth (gconstpointer action)
{
  gssize bytes;
  guint widgets;

  repeat (action, WARM_UP);
  widgets = g_hash_table_size (live_widgets);
  bytes = (gssize) mallinfo2 ().uordblks;

  repeat (action, ROUNDS);
  bytes = (gssize) mallinfo2 ().uordblks - bytes;
  g_test_message ("%u widgets before and %u after; %" G_GSSIZE_FORMAT " bytes more", widgets,
                  g_hash_table_size (live_widgets), bytes);

  g_assert_cmpuint (widgets, >, 0);
  g_assert_cmpuint (g_hash_table_size (live_widgets), ==, widgets);
  g_assert_cmpint (bytes / ROUNDS, <, MOST_BYTES_IN_A_ROUND);
}

int
main (int argc, char **argv)
{
  YutSession *session;

  window = yut_test_app_start ();
  g_test_init (&argc, &argv, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  live_widgets = g_hash_table_new (NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_hook, NULL,
                              NULL);

  session = yut_window_get_session (window);
  play_a_game (0);
  yut_session_start_review (session, yut_game_get_record (yut_session_get_game (session)));
  yut_session_start_lesson (session, &yut_lesson_stacking);

  g_test_add_data_func ("/growth/games", play_a_game, test_growth);
  g_test_add_data_func ("/growth/language-switches", switch_language, test_growth);

  return g_test_run ();
}
