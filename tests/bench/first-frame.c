/* Preloaded into any GTK 4 app, it prints the time of the first frame, and how long the main thread
 * had run by then; both in microseconds. */

#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static gboolean
painted_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  struct timespec run;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &run);
  printf ("%" G_GINT64_FORMAT " %ld\n", g_get_monotonic_time (),
          run.tv_sec * G_USEC_PER_SEC + run.tv_nsec / 1000);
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
