/* Like an AdwActionRow, for pages with many rows of long text: see YutTextColumn.
 *
 * Properties: “title”, “subtitle”, and the widgets “prefix” and “suffix”. The action
 * “row.activate-prefix” is for a row that stands for a radio button, and “row.activate-suffix” for
 * one that stands for a switch.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_TEXT_ROW (yut_text_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (YutTextRow, yut_text_row, YUT, TEXT_ROW, AdwPreferencesRow)

struct _YutTextRowClass
{
  AdwPreferencesRowClass parent_class;
};

/* A YutTextRow with a @radio button that goes with @sibling. That and @subtitle may be NULL. */
GtkWidget *yut_radio_row_new (GtkCheckButton *sibling,
                              const char *title,
                              const char *subtitle,
                              GtkCheckButton **radio);
GtkCheckButton *yut_group_add_radio (AdwPreferencesGroup *group,
                                     GtkCheckButton *sibling,
                                     const char *title,
                                     const char *subtitle);

/* @radio is on while @property of @source, a guint, is @value; and sets it so. */
void yut_radio_bind (GtkCheckButton *radio, gpointer source, const char *property, guint value);
