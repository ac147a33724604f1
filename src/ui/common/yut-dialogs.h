/* The small windows that open over the one that holds @widget. All their text is plain. */

#pragma once

#include <adwaita.h>

/* @file_name may be NULL. */
void
yut_dialog_report (GtkWidget *widget, const char *heading, const char *body, const char *file_name);

/* Asks before something is destroyed. The dialog's response is then “confirm”. */
GtkWidget *
yut_dialog_confirm (GtkWidget *widget, const char *heading, const char *body, const char *verb);

/* A toast that says what was just removed. Undo calls @undo, once at most, with @data. */
void yut_dialog_offer_undo (GtkWidget *widget,
                            const char *message,
                            void (*undo) (gpointer data),
                            gpointer data,
                            GDestroyNotify free_data);

void yut_dialog_about (GtkWidget *widget);

/* In yut-shortcuts-dialog.c */
void yut_dialog_shortcuts (GtkWidget *widget);

/* Gives @dialog the responses “close” and “confirm”, which has no label yet, and an entry for a
 * name. Returns that; its next sibling is a label for a note. */
GtkWidget *
yut_dialog_add_name_entry (AdwMessageDialog *dialog, const char *label, const char *name);

/* Gives @dialog the large text of its parent, where that fills a large screen. */
void yut_dialog_match_size (GtkWindow *dialog);

/* One with no responses yet, for the window of @widget. */
AdwMessageDialog *yut_dialog_new (GtkWidget *widget, const char *heading, const char *body);
