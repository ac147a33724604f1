/* Preloaded into any GTK 4 app, it prints the time of the first frame. */

#include <gtk/gtk.h>
#include <stdio.h>

static gboolean
painted_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  printf ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  fflush (stdout);

  return FALSE;
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  g_unsetenv ("LD_PRELOAD");
  g_signal_add_emission_hook (
      g_signal_lookup ("after-paint", G_TYPE_FROM_CLASS (g_type_class_ref (GDK_TYPE_FRAME_CLOCK))),
      0, painted_hook, NULL, NULL);
}
