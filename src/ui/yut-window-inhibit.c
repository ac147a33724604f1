/* What the window asks the desktop to hold off: logging out, and the screen saver. */

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-window.h"

/* Keeps one request for @flag with the desktop for as long as there is a @reason. */
static void
inhibit (YutWindow *self, GtkApplicationInhibitFlags flag, const char *reason)
{
  const char *key =
      flag == GTK_APPLICATION_INHIBIT_LOGOUT ? "yut-logout-cookie" : "yut-idle-cookie";
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  guint cookie = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (self), key));

  if (application == NULL || (cookie != 0) == (reason != NULL))
    return;

  if (reason == NULL)
    gtk_application_uninhibit (application, cookie);
  cookie =
      reason != NULL ? gtk_application_inhibit (application, GTK_WINDOW (self), flag, reason) : 0;
  g_object_set_data (G_OBJECT (self), key, GUINT_TO_POINTER (cookie));
}

static gboolean
is_playing (YutWindow *self)
{
  g_autofree char *page = NULL;

  g_object_get (yut_window_get_navigator (self), "page", &page, NULL);

  return g_str_equal (page, "sticks") || g_str_equal (page, "tournament")
         || (g_str_equal (page, "game")
             && yut_session_has_unfinished_game (yut_window_get_session (self)));
}

static void
follow (GtkWidget *window, const GValue *value, gconstpointer data)
{
  yut_window_update_inhibitors (YUT_WINDOW (window));
}

void
yut_window_update_inhibitors (YutWindow *self)
{
  inhibit (self, GTK_APPLICATION_INHIBIT_LOGOUT,
           yut_window_has_unsaved_game (self) ? _ ("The Game Is Not Saved") : NULL);
  inhibit (self, GTK_APPLICATION_INHIBIT_IDLE,
           gtk_window_is_fullscreen (GTK_WINDOW (self)) && is_playing (self)
               ? _ ("A game is being played")
               : NULL);
}

void
yut_window_add_inhibitors (YutWindow *self)
{
  yut_follow (self, yut_window_get_session (self), "save-error", follow, NULL);
  yut_follow (self, yut_window_get_session (self), "can-resume", follow, NULL);
  yut_follow (self, yut_window_get_navigator (self), "page", follow, NULL);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (yut_window_update_inhibitors), NULL);
}
