/* Games in files of the player's own: Open, Save As, and drag and drop. */

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-window.h"

#define CHOOSER_KEY "yut-file-chooser"
#define SAVING_KEY "yut-saving"
#define SUFFIX ".yut"

typedef struct
{
  /* The game as it was when asked: the computer may play on behind the dialog. */
  YutRecord *record;
  YutSavedFunc done;
  gpointer data;
} Saving;

static void
saving_free (gpointer data)
{
  yut_record_free (((Saving *) data)->record);
  g_free (data);
}

static void
report (YutWindow *self, const char *heading, GFile *file, const char *problem)
{
  g_autofree char *name = g_file_get_parse_name (file);

  yut_dialog_report (GTK_WIDGET (self), heading, problem, name);
}

/* Under exactly the chosen name, since the document portal grants no other. */
static gboolean
save (YutWindow *self, GFile *file, const YutRecord *record)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = yut_record_to_readable_string (record, &error);

  if (text != NULL
      && g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  NULL, &error))
    yut_window_toast (self, _ ("Game saved"));
  else
    report (self, _ ("Cannot Save the Game"), file, error->message);

  return error == NULL;
}

static void
response_cb (YutWindow *self, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  const Saving *saving = g_object_get_data (G_OBJECT (chooser), SAVING_KEY);
  gpointer kept = g_object_steal_data (G_OBJECT (self), CHOOSER_KEY);

  if (saving != NULL)
    {
      gboolean is_saved = file != NULL && save (self, file, saving->record);

      if (saving->done != NULL)
        saving->done (is_saved, saving->data);
    }
  else if (file != NULL)
    yut_window_open_game (self, file);

  g_clear_object (&kept);
}

static GtkFileChooser *
new_chooser (YutWindow *self, const char *title, GtkFileChooserAction action, const char *verb)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, GTK_WINDOW (self), action, verb, _ ("_Cancel"));
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Yutnori Games"));
  gtk_file_filter_add_suffix (filter, "yut");
  /* A game saved without the suffix is known by its first line, or else passes for plain text. */
  gtk_file_filter_add_mime_type (filter, "text/plain");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_swapped (chooser, "response", G_CALLBACK (response_cb), self);

  /* GTK does not keep a native dialog alive. */
  g_object_set_data_full (G_OBJECT (self), CHOOSER_KEY, chooser, g_object_unref);

  return GTK_FILE_CHOOSER (chooser);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      new_chooser (self, _ ("Open Game"), GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"))));
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const YutRecord *record = yut_window_get_record (self);

  if (record != NULL)
    yut_window_save_as (self, record, NULL, NULL);
}

static gboolean
drop_cb (YutWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files == NULL)
    return FALSE;

  yut_window_open_game (self, files->data);

  return TRUE;
}

void
yut_window_add_file_actions (YutWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "open", .activate = open_action },
    { .name = "save-as", .activate = save_as_action },
  };
  /* Some compositors offer only a move. The file is read, and stays where it is. */
  GtkDropTarget *target =
      gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

void
yut_window_open_game (YutWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (path != NULL && yut_session_open_game (yut_window_get_session (self), path, &error))
    yut_window_show_page (self, "game");
  else
    report (self, _ ("Cannot Open the Game"), file,
            error != NULL ? error->message : _ ("Only files on this computer can be opened"));
}

void
yut_window_save_as (YutWindow *self, const YutRecord *record, YutSavedFunc done, gpointer data)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *name = g_strdup_printf ("%s %s" SUFFIX, _ ("Yutnori"), date);
  GtkFileChooser *chooser =
      new_chooser (self, _ ("Save Game"), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"));
  Saving saving = { yut_record_copy (record), done, data };

  g_object_set_data_full (G_OBJECT (chooser), SAVING_KEY, g_memdup2 (&saving, sizeof saving),
                          saving_free);
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
