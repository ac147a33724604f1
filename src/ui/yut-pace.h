/* How long things take, in milliseconds. No animation takes more than a second. */

#pragma once

#include <gtk/gtk.h>

#include "yut-setup.h"

/* @choice is a value of the “pace” setting. */
void yut_pace_set (const char *choice);

guint yut_pace_toss (void);
guint yut_pace_hops (double steps);

/* Between the computer's steps, or those of a demonstration. @setup may be NULL. */
guint yut_pace_pause (GtkWidget *widget, const YutSetup *setup);
