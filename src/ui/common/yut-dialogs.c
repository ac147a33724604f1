#include "config.h"

#include "yut-dialogs.h"

#include <glib/gi18n.h>

/* Room for the longest Korean word of a heading, since those are kept whole. */
#define LEAST_HEADING_WIDTH 160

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

AdwMessageDialog *
yut_dialog_new (GtkWidget *widget, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  let_heading_wrap (dialog, heading);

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

/* A dialog fits itself to its parent, which at start-up has no size yet. */
static gboolean
present_once_parent_has_size (GtkWidget *parent, GdkFrameClock *clock, gpointer dialog)
{
  if (gtk_widget_get_width (parent) == 0)
    return G_SOURCE_CONTINUE;

  gtk_window_present (dialog);

  return G_SOURCE_REMOVE;
}

void
yut_dialog_report (GtkWidget *widget, const char *heading, const char *body, const char *file_name)
{
  AdwMessageDialog *dialog = new_message (widget, heading, body, _ ("_Close"));

  /* On a line of its own, because a long path would stretch the dialog. */
  if (file_name != NULL)
    adw_message_dialog_set_extra_child (
        dialog,
        g_object_new (GTK_TYPE_LABEL, "label", file_name, "tooltip-text", file_name, "ellipsize",
                      PANGO_ELLIPSIZE_START, "width-chars", 24, "max-width-chars", 40, NULL));

  gtk_widget_add_tick_callback (GTK_WIDGET (gtk_widget_get_root (widget)),
                                present_once_parent_has_size, dialog, NULL);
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

void
yut_dialog_about (GtkWidget *widget)
{
  adw_show_about_window (GTK_WINDOW (gtk_widget_get_root (widget)), "application-name",
                         _ ("Yutnori"), "application-icon", APP_ID, "version", PACKAGE_VERSION,
                         "developer-name", _ ("The Yutnori developers"), "comments",
                         _ ("Learn and play Korea’s New Year race game"), "website", WEBSITE,
                         "license-type", GTK_LICENSE_GPL_3_0, NULL);
}
