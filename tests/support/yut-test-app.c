#include "yut-test-app.h"

#include "yut-application.h"
#include "yut-language.h"
#include "yut-test-support.h"

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

YutWindow *
yut_test_app_start (void)
{
  static GApplication *application;
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);
  YutWindow *window;
  int status;

  yut_language_init ();
  application = yut_application_new ();
  g_signal_emit_by_name (application, "handle-local-options", options, &status);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_application_activate (application);

  window = YUT_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
  g_settings_set_boolean (yut_session_get_settings (yut_window_get_session (window)), "sound",
                          FALSE);
  yut_session_set_seed (yut_window_get_session (window), 1);
  yut_test_app_wait_for_frame (window);

  return window;
}

void
yut_test_app_wait_for_frame (YutWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean is_painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag_cb), &is_painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  YUT_TEST_WAIT_FOR (is_painted);
  g_signal_handler_disconnect (clock, handler);
}

YutGame *
yut_test_app_start_game (YutWindow *window, YutPreset preset, guint n_pieces)
{
  YutRules rules = yut_rules_for_preset (preset);
  g_auto (YutSetup) setup = { 0 };

  yut_setup_init (&setup, &rules, 2);
  setup.n_pieces = n_pieces;
  yut_session_start_game (yut_window_get_session (window), &setup);
  yut_window_show_page (window, "game");
  yut_test_app_wait_for_frame (window);

  return yut_session_get_game (yut_window_get_session (window));
}

void
yut_test_app_step (YutGame *game)
{
  if (yut_game_get_awaits (game) == YUT_AWAITS_THROW)
    yut_game_throw (game);
  else
    yut_game_move_shown (game);
}
