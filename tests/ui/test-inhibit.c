/* Logging out waits for a game that is not saved, and the screen stays on for one that fills it. */

#include <glib/gstdio.h>

#include "yut-test-app.h"
#include "yut-test-support.h"

static YutWindow *window;
static guint inhibited;

/* The linker sends the app's calls here. A request's cookie is its flag. */
typeof (gtk_application_inhibit) __wrap_gtk_application_inhibit;
typeof (gtk_application_uninhibit) __wrap_gtk_application_uninhibit;

guint
__wrap_gtk_application_inhibit (GtkApplication *application,
                                GtkWindow *parent,
                                GtkApplicationInhibitFlags flags,
                                const char *reason)
{
  inhibited |= flags;

  return flags;
}

void
__wrap_gtk_application_uninhibit (GtkApplication *application, guint cookie)
{
  inhibited &= ~cookie;
}

static void
test_logout_waits_until_the_game_is_saved (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "yutnori", NULL);
  YutGame *game;

  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  game = yut_test_app_start_game (window, YUT_PRESET_CLASSIC, YUT_MAX_PIECES);
  yut_test_app_step (game);
  YUT_TEST_WAIT_FOR (inhibited == GTK_APPLICATION_INHIBIT_LOGOUT);

  yut_test_app_settle (window);
  g_assert_cmpint (g_unlink (folder), ==, 0);
  yut_test_app_step (game);
  YUT_TEST_WAIT_FOR (inhibited == 0);
}

static void
test_the_screen_stays_on_in_a_full_screen_game (void)
{
  yut_test_app_start_game (window, YUT_PRESET_CLASSIC, YUT_MAX_PIECES);
  g_assert_cmpuint (inhibited, ==, 0);
  gtk_window_fullscreen (GTK_WINDOW (window));
  YUT_TEST_WAIT_FOR (inhibited == GTK_APPLICATION_INHIBIT_IDLE);
  yut_window_show_page (window, "home");
  g_assert_cmpuint (inhibited, ==, 0);
  yut_test_app_settle (window);
}

int
main (int argc, char **argv)
{
  window = yut_test_app_start ();
  g_test_init (&argc, &argv, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_test_add_func ("/inhibit/logout-waits-until-the-game-is-saved",
                   test_logout_waits_until_the_game_is_saved);
  g_test_add_func ("/inhibit/the-screen-stays-on-in-a-full-screen-game",
                   test_the_screen_stays_on_in_a_full_screen_game);

  return g_test_run ();
}
