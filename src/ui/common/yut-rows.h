/* Rows that several forms have. Their text is plain, and a subtitle may be NULL. */

#pragma once

#include <adwaita.h>

#include "yut-draft.h"

/* @toggle is set to its switch. */
GtkWidget *yut_switch_row_new (const char *title, const char *subtitle, GtkWidget **toggle);

/* Both are bound to what they show. */
GtkWidget *yut_time_limit_row_new (YutDraft *draft);
GtkWidget *yut_by_hand_row_new (GSettings *settings);

/* It leads to the page of that name. */
GtkWidget *yut_link_row_new (const char *title, const char *subtitle, const char *page);

/* The button for a row's menu, which is named after @owner. */
GtkWidget *yut_row_menu_new (const char *owner, GMenu *menu);

/* A boxed list in a new group of @page, with a button for @action beside the title. All of the
 * strings may be NULL. */
GtkListBox *yut_list_group_add (AdwPreferencesPage *page,
                                const char *title,
                                const char *description,
                                const char *button,
                                const char *action);
void yut_list_box_empty (GtkListBox *list);

/* A form that scrolls, over one button. */
GtkWidget *yut_form_new (AdwPreferencesPage *form, const char *button, const char *detailed_action);

/* A frame round a view for several lines of text, which @view is set to. */
GtkWidget *yut_text_area_new (const char *accessible_name, GtkTextView **view);
char *yut_text_view_dup_text (GtkTextView *view);
