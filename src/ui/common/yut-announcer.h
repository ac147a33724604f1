/* Says things to a screen reader, each of them once.
 *
 * From GTK 4.14 they are announcements. Before that a screen reader hears only the widget with the
 * focus, so they take the place of its description until the focus moves on. */

#pragma once

#include <adwaita.h>

/* Call it once, before any window is shown. */
void yut_announcer_start (void);

/* All that is said in one turn of the main loop is spoken together, without repeats, after any
 * move of the focus. A window that is not active keeps only the latest of that, until it is.
 * @text may be NULL. */
void yut_announce (gpointer widget, const char *text);

/* Before the app moves the focus on by itself: takes along what had only just come with it. */
void yut_announce_unread (gpointer widget);

/* For yut_follow() and a string. A widget that is not on show says nothing. */
void yut_announce_value (GtkWidget *widget, const GValue *text, gconstpointer data);

/* Shows @toast, whose title is @message as markup, in the overlay around @widget. Takes @toast. */
void yut_announce_toast (gpointer widget, AdwToast *toast, const char *message);

/* What is said of @widget whenever it takes the focus. */
void yut_widget_set_accessible_description (GtkWidget *widget, const char *description);
