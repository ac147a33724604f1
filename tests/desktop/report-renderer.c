/* Preloaded into any GTK 4 app, it prints the types of the display and the renderer that drew the
 * first frame. A release build of GTK does not say so itself. */

#include <gtk/gtk.h>
#include <stdio.h>

static gboolean
painted_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_autoptr (GtkNative) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);

  printf ("%s %s\n", G_OBJECT_TYPE_NAME (gtk_widget_get_display (GTK_WIDGET (window))),
          G_OBJECT_TYPE_NAME (gtk_native_get_renderer (window)));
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
