/* The keyboard shortcuts. GTK's own window for them does not fit in 360 pixels. */

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-dialogs.h"
#include "yut-widgets.h"

/* A line without keys is a heading. */
static const struct
{
  const char *title;
  const char *keys;
} lines[] = {
  { N_ ("In a Game"), NULL },
  { N_ ("Throw the Sticks"), "space" },
  { N_ ("Choose a Move"), "Left Right" },
  { N_ ("Make the Move"), "Return" },
  { N_ ("Make a Move by Its Number"), "1...9" },
  { N_ ("Throw or Move"), "Page_Down" },
  { N_ ("Light the Next Move"), "Page_Up" },
  { N_ ("Hint"), "h" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Moves"), "<Control>l" },
  { N_ ("With Real Sticks"), NULL },
  { N_ ("Do to Mo"), "1...5" },
  { N_ ("Back-do"), "b" },
  { N_ ("Nak"), "n" },
  { N_ ("With a Screen Reader"), NULL },
  { N_ ("Read the Position"), "p" },
  { N_ ("Next Space"), "<Shift>Right" },
  { N_ ("Previous Space"), "<Shift>Left" },
  { N_ ("In Lessons and Playback"), NULL },
  { N_ ("Next Step"), "<Control>Right" },
  { N_ ("Previous Step"), "<Control>Left" },
  { N_ ("General"), NULL },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Rules"), "<Control>r" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save As"), "<Control>s" },
  { N_ ("Print the Rules and a Board"), "<Control>p" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Full Screen"), "F11" },
  { N_ ("Sound"), "<Control>m" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Help"), "F1" },
  { N_ ("Quit"), "<Control>q" },
};

/* A GtkShortcutLabel only draws them. */
static void
speak_keys (GtkWidget *row, const char *title, const char *keys)
{
  g_auto (GStrv) names = g_regex_split_simple (" |\\.\\.\\.", keys, 0, 0);
  g_autoptr (GString) text = g_string_new (title);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (names[i], &key, &modifiers);
      label = gtk_accelerator_get_label (key, modifiers);
      g_string_append (text, i == 0 ? ": " : strstr (keys, "...") != NULL ? "–" : ", ");
      g_string_append (text, label);
    }

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  yut_widget_set_accessible_label (row, text->str);
}

static GtkWidget *
make_list (void)
{
  GtkWidget *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i].keys == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (lines[i].title), NULL);
        adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
      }
    else
      {
        AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (lines[i].title), NULL);

        speak_keys (GTK_WIDGET (row), _ (lines[i].title), lines[i].keys);

        adw_action_row_add_suffix (row,
                                   g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                 lines[i].keys, "valign", GTK_ALIGN_CENTER, NULL));
        adw_preferences_group_add (group, GTK_WIDGET (row));
      }

  return page;
}

void
yut_dialog_shortcuts (GtkWidget *widget)
{
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (widget));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", _ ("Keyboard Shortcuts"), "content", content,
                    "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                    "default-width", MIN (gtk_widget_get_width (parent), 480), "default-height",
                    MIN (gtk_widget_get_height (parent), 680), NULL);

  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (content), make_list ());
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  gtk_widget_child_focus (gtk_widget_get_last_child (content), GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (dialog));
}
