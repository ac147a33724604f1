/* A window in which a list is typed or pasted, and kept under a name: a deck, or a class. */

#pragma once

#include <adwaita.h>

typedef struct
{
  const char *title;
  const char *hint;
  /* What is there to begin with. Both may be NULL. */
  const char *name;
  const char *text;
  /* Tab is then part of the text, and a file can be opened. */
  gboolean has_columns;
  /* Says how much @text holds, or fails. The result is empty if it holds nothing. */
  char *(*count) (const char *text, gsize length, GError **error);
  gboolean (*keep) (const char *name, const char *text, gpointer data, GError **error);
  gpointer data;
  GDestroyNotify free_data;
} YutListForm;

#define YUT_TYPE_LIST_DIALOG (yut_list_dialog_get_type ())
G_DECLARE_FINAL_TYPE (YutListDialog, yut_list_dialog, YUT, LIST_DIALOG, AdwWindow)

void yut_list_dialog_present (GtkWidget *parent, const YutListForm *form);

/* For the class list @title, or a new one if that is NULL. @text may be NULL. */
void yut_list_dialog_edit_class (GtkWidget *parent,
                                 GSettings *settings,
                                 const char *title,
                                 const char *text);
