#include "config.h"

#include "yut-dialogs.h"

#include <glib/gi18n.h>

#include "yut-line-breaks.h"

static AdwMessageDialog *
new_message (GtkWidget *widget, const char *heading, const char *body, const char *way_out)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", way_out);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");

  yut_labels_keep_words_whole_in (dialog);

  return ADW_MESSAGE_DIALOG (dialog);
}

void
yut_dialog_report (GtkWidget *widget, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (new_message (widget, heading, body, _ ("_Close"))));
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
