#include "yut-test-app.h"

#include <glib/gstdio.h>
#include <librsvg/rsvg.h>

#include "yut-application.h"
#include "yut-art.h"
#include "yut-language.h"
#include "yut-test-support.h"

static int n_renders;

/* The linker sends the app's calls here. */
typeof (rsvg_handle_render_document) __real_rsvg_handle_render_document;
typeof (rsvg_handle_render_document) __wrap_rsvg_handle_render_document;

gboolean
__wrap_rsvg_handle_render_document (RsvgHandle *handle,
                                    cairo_t *cr,
                                    const RsvgRectangle *viewport,
                                    GError **error)
{
  g_assert_false (g_main_context_is_owner (NULL));
  g_atomic_int_inc (&n_renders);

  return __real_rsvg_handle_render_document (handle, cr, viewport, error);
}

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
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

void
yut_test_app_settle (YutWindow *window)
{
  YutSession *session = yut_window_get_session (window);

  yut_session_flush (session);
  YUT_TEST_WAIT_FOR (!yut_history_is_loading (yut_session_get_history (session)));
  yut_test_app_wait_for_frame (window);
  while (yut_art_is_busy ())
    {
      YUT_TEST_WAIT_FOR (!yut_art_is_busy ());
      yut_test_app_wait_for_frame (window);
    }
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
yut_test_app_rest (guint milliseconds)
{
  gboolean is_rested = FALSE;

  g_timeout_add_once (milliseconds, set_flag_cb, &is_rested);
  YUT_TEST_WAIT_FOR (is_rested);
}

guint
yut_test_app_count_renders (void)
{
  return g_atomic_int_get (&n_renders);
}

YutGame *
yut_test_app_open_game (YutWindow *window, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "opened.yut", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  yut_session_open_game (yut_window_get_session (window), path, &error);
  g_assert_no_error (error);
  g_unlink (path);
  yut_window_show_page (window, "game");

  return yut_session_get_game (yut_window_get_session (window));
}

GtkWidget *
yut_test_app_find (gpointer parent, GType type, const char *style_class)
{
  GtkWidget *found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = g_type_is_a (G_OBJECT_TYPE (child), type)
                      && (style_class == NULL || gtk_widget_has_css_class (child, style_class))
                  ? child
                  : yut_test_app_find (child, type, style_class);

  return found;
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
    yut_game_move_lit (game);
}
