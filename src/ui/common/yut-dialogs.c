#include "config.h"

#include "yut-dialogs.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-widgets.h"

/* Room for the longest Korean word of a heading, since those are kept whole. */
#define LEAST_HEADING_WIDTH 160
#define LONGEST_NAME 60

typedef struct
{
  char *heading;
  char *body;
  char *file_name;
} Report;

/* libadwaita 1.7 has a large heading and a small one, and measures both at any width that the small
 * one can have. GTK warns unless they have the same least width. */
static void
let_heading_wrap (GtkWidget *widget, const char *heading)
{
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), heading))
    g_object_set (widget, "width-request", LEAST_HEADING_WIDTH, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    let_heading_wrap (child, heading);
}

void
yut_dialog_match_size (GtkWindow *dialog)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (gtk_window_get_transient_for (dialog)), "roomy"))
    gtk_widget_add_css_class (GTK_WIDGET (dialog), "roomy");
}

/* A response may destroy the parent, and the dialog would be left pointing at it. */
static void
parent_destroyed_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
yut_dialog_new (GtkWidget *widget, const char *heading, const char *body)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  g_signal_connect_object (parent, "destroy", G_CALLBACK (parent_destroyed_cb), dialog,
                           G_CONNECT_SWAPPED);
  let_heading_wrap (dialog, heading);
  yut_dialog_match_size (GTK_WINDOW (dialog));

  return ADW_MESSAGE_DIALOG (dialog);
}

static AdwMessageDialog *
new_message (GtkWidget *widget, const char *heading, const char *body, const char *way_out)
{
  AdwMessageDialog *dialog = yut_dialog_new (widget, heading, body);

  adw_message_dialog_add_response (dialog, "close", way_out);
  adw_message_dialog_set_default_response (dialog, "close");

  return dialog;
}

static void
free_report (gpointer data)
{
  Report *report = data;

  g_free (report->heading);
  g_free (report->body);
  g_free (report->file_name);
  g_free (report);
}

/* A dialog fits itself to its parent, which at start-up has no size yet. */
static gboolean
report_once_parent_has_size (GtkWidget *parent, GdkFrameClock *clock, gpointer data)
{
  const Report *report = data;
  AdwMessageDialog *dialog;

  if (gtk_widget_get_width (parent) == 0)
    return G_SOURCE_CONTINUE;

  dialog = new_message (parent, report->heading, report->body, _ ("_Close"));
  /* On a line of its own, because a long path would stretch the dialog. */
  if (report->file_name != NULL)
    adw_message_dialog_set_extra_child (
        dialog, g_object_new (GTK_TYPE_LABEL, "label", report->file_name, "tooltip-text",
                              report->file_name, "ellipsize", PANGO_ELLIPSIZE_START, "width-chars",
                              24, "max-width-chars", 40, NULL));
  gtk_window_present (GTK_WINDOW (dialog));

  return G_SOURCE_REMOVE;
}

void
yut_dialog_report (GtkWidget *widget, const char *heading, const char *body, const char *file_name)
{
  Report report = { g_strdup (heading), g_strdup (body), g_strdup (file_name) };

  gtk_widget_add_tick_callback (GTK_WIDGET (gtk_widget_get_root (widget)),
                                report_once_parent_has_size, g_memdup2 (&report, sizeof report),
                                free_report);
}

GtkWidget *
yut_dialog_confirm (GtkWidget *widget, const char *heading, const char *body, const char *verb)
{
  AdwMessageDialog *dialog = new_message (widget, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (dialog, "confirm", verb);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  gtk_window_present (GTK_WINDOW (dialog));

  return GTK_WIDGET (dialog);
}

/* By the time of its response, the dialog has no focus. */
static gboolean
closing_cb (GtkWidget *dialog)
{
  yut_widget_finish_composing (dialog);

  return GDK_EVENT_PROPAGATE;
}

GtkWidget *
yut_dialog_add_name_entry (AdwMessageDialog *dialog, const char *label, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "max-length", LONGEST_NAME,
                                   "activates-default", TRUE, "placeholder-text", label, NULL);
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                  24, "xalign", 0.0, NULL);

  yut_widget_set_accessible_label (entry, label);
  gtk_widget_add_css_class (note, "caption");
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), note);
  adw_message_dialog_set_extra_child (dialog, box);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "confirm", "", NULL);
  adw_message_dialog_set_default_response (dialog, "confirm");
  g_signal_connect (dialog, "close-request", G_CALLBACK (closing_cb), NULL);

  return entry;
}

/* A double click must not undo twice. */
static void
block_undo_cb (AdwToast *toast, gpointer data)
{
  g_signal_handlers_block_matched (toast, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, data);
}

void
yut_dialog_offer_undo (GtkWidget *widget,
                       const char *message,
                       void (*undo) (gpointer data),
                       gpointer data,
                       GDestroyNotify free_data)
{
  AdwToast *toast = yut_toast_new (message);

  adw_toast_set_button_label (toast, C_ ("a removal", "Undo"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_object_set_data_full (G_OBJECT (toast), "yut-undo", data, free_data);
  g_signal_connect_swapped (toast, "button-clicked", G_CALLBACK (undo), data);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (block_undo_cb), data);
  yut_announce_toast (widget, toast, message);
}

void
yut_dialog_about (GtkWidget *widget)
{
  adw_show_about_window (GTK_WINDOW (gtk_widget_get_root (widget)), "application-name",
                         _ ("Yutnori"), "application-icon", APP_ID, "version", PACKAGE_VERSION,
                         "developer-name", _ ("The Yutnori developers"), "comments",
                         _ ("Learn and play Korea’s New Year race game"), "website", WEBSITE,
                         "license-type", GTK_LICENSE_GPL_3_0, NULL);
}
