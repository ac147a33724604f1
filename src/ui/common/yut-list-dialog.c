#include "yut-list-dialog.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-cards.h"
#include "yut-class-lists.h"
#include "yut-dialogs.h"
#include "yut-files.h"
#include "yut-name.h"
#include "yut-rows.h"
#include "yut-widgets.h"

/* In ems. */
#define WIDTH 36
#define HEIGHT 36

struct _YutListDialog
{
  AdwWindow parent_instance;

  GtkEditable *name;
  GtkLabel *hint;
  AdwBin *area;
  GtkLabel *status;
  GtkWidget *open_button;
  GtkTextView *view;

  /* Its strings are not kept. */
  YutListForm form;
  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE (YutListDialog, yut_list_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  GSettings *settings;
  char *title;
} Class;

static void
tell (YutListDialog *self, const char *news, gboolean is_error)
{
  if (is_error && !g_str_equal (news, gtk_label_get_text (self->status)))
    yut_announce (self->view, news);
  gtk_label_set_text (self->status, news);
  yut_widget_set_style (GTK_WIDGET (self->status), "error", is_error);
}

static void
changed_cb (YutListDialog *self)
{
  g_autofree char *text = yut_text_view_dup_text (self->view);
  g_autoptr (GError) error = NULL;
  g_autofree char *count = self->form.count (text, strlen (text), &error);

  tell (self, count != NULL ? count : error->message, count == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "list.keep", count != NULL && *count != '\0');
}

static void
keep_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  YutListDialog *self = YUT_LIST_DIALOG (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  yut_widget_finish_composing (widget);
  name = yut_name_dup_trimmed (gtk_editable_get_text (self->name));
  text = yut_text_view_dup_text (self->view);
  if (*name == '\0')
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->name));
      tell (self, _ ("Give it a name first."), TRUE);
    }
  else if (self->form.keep (name, text, self->form.data, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    tell (self, error->message, TRUE);
}

static void
add_file (YutListDialog *self, const char *path)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = yut_files_read (path, YUT_DECK_MAX_BYTES, &error);
  g_autofree char *count = text != NULL ? self->form.count (text->str, text->len, &error) : NULL;
  GtkTextIter end;

  if (count == NULL || *count == '\0')
    {
      yut_dialog_report (GTK_WIDGET (self), _ ("Cannot Open the File"),
                         error != NULL ? error->message : _ ("The file is empty"), name);
      return;
    }

  gtk_text_buffer_get_end_iter (buffer, &end);
  if (!gtk_text_iter_starts_line (&end))
    g_string_prepend_c (text, '\n');
  gtk_text_buffer_insert (buffer, &end, text->str, (int) text->len);

  if (strrchr (name, '.') != NULL)
    *strrchr (name, '.') = '\0';
  if (*gtk_editable_get_text (self->name) == '\0')
    gtk_editable_set_text (self->name, name);
}

static void
chosen_cb (YutListDialog *self, int response)
{
  g_autoptr (GObject) chooser = G_OBJECT (g_steal_pointer (&self->chooser));
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL && g_file_peek_path (file) != NULL)
    add_file (self, g_file_peek_path (file));
  else if (file != NULL)
    tell (self, _ ("Only files on this computer can be opened"), TRUE);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  YutListDialog *self = YUT_LIST_DIALOG (widget);

  g_clear_object (&self->chooser);
  self->chooser =
      gtk_file_chooser_native_new (_ ("Open Text File"), GTK_WINDOW (self),
                                   GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"), _ ("_Cancel"));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (chosen_cb), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static gboolean
yut_list_dialog_close_request (GtkWindow *window)
{
  if (!gtk_text_buffer_get_modified (gtk_text_view_get_buffer (YUT_LIST_DIALOG (window)->view)))
    return GTK_WINDOW_CLASS (yut_list_dialog_parent_class)->close_request (window);

  g_signal_connect_object (
      yut_dialog_confirm (GTK_WIDGET (window), _ ("Discard Your Changes?"),
                          _ ("What you have typed here is not saved."), _ ("_Discard")),
      "response::confirm", G_CALLBACK (gtk_window_destroy), window, G_CONNECT_SWAPPED);
  return TRUE;
}

static void
yut_list_dialog_dispose (GObject *object)
{
  YutListDialog *self = YUT_LIST_DIALOG (object);

  g_clear_object (&self->chooser);
  g_clear_pointer (&self->form.data, self->form.free_data);

  G_OBJECT_CLASS (yut_list_dialog_parent_class)->dispose (object);
}

static void
yut_list_dialog_class_init (YutListDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_list_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = yut_list_dialog_close_request;

  gtk_widget_class_install_action (widget_class, "list.keep", NULL, keep_action);
  gtk_widget_class_install_action (widget_class, "list.open", NULL, open_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "list.keep",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/common/yut-list-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, YutListDialog, name);
  gtk_widget_class_bind_template_child (widget_class, YutListDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, YutListDialog, area);
  gtk_widget_class_bind_template_child (widget_class, YutListDialog, status);
  gtk_widget_class_bind_template_child (widget_class, YutListDialog, open_button);
}

static void
yut_list_dialog_init (YutListDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
yut_list_dialog_present (GtkWidget *parent, const YutListForm *form)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  YutListDialog *self =
      g_object_new (YUT_TYPE_LIST_DIALOG, "transient-for", window, "title", form->title, NULL);
  double em = yut_widget_get_em (parent);
  GtkTextBuffer *buffer;

  self->form = *form;
  adw_bin_set_child (self->area, yut_text_area_new (form->hint, &self->view));
  gtk_text_view_set_accepts_tab (self->view, form->has_columns);
  gtk_widget_set_visible (self->open_button, form->has_columns);
  gtk_label_set_text (self->hint, form->hint);
  gtk_editable_set_text (self->name, form->name != NULL ? form->name : "");

  buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_set_text (buffer, form->text != NULL ? form->text : "", -1);
  gtk_text_buffer_set_modified (buffer, FALSE);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->name, "activate", G_CALLBACK (gtk_widget_grab_focus), self->view,
                           G_CONNECT_SWAPPED);
  changed_cb (self);

  yut_dialog_match_size (GTK_WINDOW (self));
  gtk_window_set_default_size (GTK_WINDOW (self),
                               (int) MIN (WIDTH * em, gtk_widget_get_width (window)),
                               (int) MIN (HEIGHT * em, gtk_widget_get_height (window)));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static char *
count_names (const char *text, gsize length, GError **error)
{
  g_auto (GStrv) names = yut_class_lists_parse (text, error);
  guint count = names != NULL ? g_strv_length (names) : 0;

  if (count == 0)
    return names != NULL ? g_strdup ("") : NULL;

  return g_strdup_printf (ngettext ("%u name", "%u names", count), count);
}

static gboolean
keep_class (const char *title, const char *text, gpointer data, GError **error)
{
  const Class *kept = data;
  g_auto (GStrv) names = yut_class_lists_parse (text, error);

  return names != NULL
         && yut_class_lists_keep (kept->settings, kept->title, title, (const char *const *) names,
                                  error);
}

static void
free_class (gpointer data)
{
  g_object_unref (((Class *) data)->settings);
  g_free (((Class *) data)->title);
  g_free (data);
}

void
yut_list_dialog_edit_class (GtkWidget *parent,
                            GSettings *settings,
                            const char *title,
                            const char *text)
{
  Class kept = { g_object_ref (settings), g_strdup (title) };

  yut_list_dialog_present (
      parent,
      &(YutListForm){
          .title = _ ("Class List"),
          .hint = _ ("Type or paste the names, one on each line or with commas between them."),
          .name = title,
          .text = text,
          .count = count_names,
          .keep = keep_class,
          .data = g_memdup2 (&kept, sizeof kept),
          .free_data = free_class,
      });
}
