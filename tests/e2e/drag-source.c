/* drag-source copy|move|either FILE shows a window that the file can be dragged from, as from a
 * file manager. It prints the action when a window under the pointer accepts one. */

#include <gtk/gtk.h>

static void
action_changed_cb (GdkDrag *drag)
{
  if (gdk_drag_get_selected_action (drag) != 0)
    g_print ("%s\n", gdk_drag_get_selected_action (drag) == GDK_ACTION_MOVE ? "move" : "copy");
}

static void
drag_begin_cb (GtkDragSource *source, GdkDrag *drag)
{
  g_signal_connect (drag, "notify::selected-action", G_CALLBACK (action_changed_cb), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[argc - 1]);
  g_autoptr (GdkContentProvider) content = NULL;
  GdkDragAction actions = (g_strcmp0 (argv[1], "move") != 0 ? GDK_ACTION_COPY : 0)
                          | (g_strcmp0 (argv[1], "copy") != 0 ? GDK_ACTION_MOVE : 0);
  GtkDragSource *source;
  GtkWidget *window;

  gtk_init ();
  content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, "actions", actions, NULL);
  window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag", "child", gtk_label_new ("File"), NULL);
  g_signal_connect (source, "drag-begin", G_CALLBACK (drag_begin_cb), NULL);
  gtk_widget_add_controller (gtk_window_get_child (GTK_WINDOW (window)),
                             GTK_EVENT_CONTROLLER (source));
  gtk_window_set_default_size (GTK_WINDOW (window), 200, 200);
  gtk_window_present (GTK_WINDOW (window));

  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);

  return EXIT_SUCCESS;
}
