/* The small windows that open over the one that holds @widget. All their text is plain. */

#pragma once

#include <adwaita.h>

/* @file_name may be NULL. */
void
yut_dialog_report (GtkWidget *widget, const char *heading, const char *body, const char *file_name);

/* Asks before something is destroyed. The dialog's response is then “confirm”. */
GtkWidget *
yut_dialog_confirm (GtkWidget *widget, const char *heading, const char *body, const char *verb);

void yut_dialog_about (GtkWidget *widget);

/* In yut-shortcuts-dialog.c */
void yut_dialog_shortcuts (GtkWidget *widget);

/* One with no responses yet, for the window of @widget. */
AdwMessageDialog *yut_dialog_new (GtkWidget *widget, const char *heading, const char *body);
