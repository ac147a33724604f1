/* How long things take, in milliseconds. No animation takes more than a second. */

#pragma once

#include <gtk/gtk.h>

#include "yut-setup.h"

/* @choice is a value of the “pace” setting. */
void yut_pace_set (const char *choice);

guint yut_pace_toss (gboolean is_tense);

/* How long the sticks stay in view once they are still. */
guint yut_pace_linger (GtkWidget *widget);
guint yut_pace_hops (double steps);

/* From one step of a demonstration to the next. */
guint yut_pace_demonstration (void);

/* From the end of one step's animation to the computer's next. */
guint yut_pace_pause (GtkWidget *widget, const YutSetup *setup);
