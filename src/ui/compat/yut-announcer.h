/* Says things to a screen reader, each of them once.
 *
 * From GTK 4.14 they are announcements, if a screen reader listens for those. Otherwise a screen
 * reader hears only the widget with the focus, so they take the place of its description until the
 * focus moves on. All of this gives way to gtk_accessible_announce() once GTK 4.14 and Orca 45.2
 * are the oldest. */

#pragma once

#include <adwaita.h>

#include "yut-accessible.h"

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

/* A toast of plain text; and showing it, in the overlay around @widget, which takes it. */
AdwToast *yut_toast_new (const char *message);
void yut_announce_toast (gpointer widget, AdwToast *toast, const char *message);
