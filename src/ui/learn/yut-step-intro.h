/* What a lesson says: how far it has come, the step's text, and the task with its verdict.
 * Its property is “lesson”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_STEP_INTRO (yut_step_intro_get_type ())
G_DECLARE_FINAL_TYPE (YutStepIntro, yut_step_intro, YUT, STEP_INTRO, GtkBox)

/* Scrolls to the task. */
void yut_step_intro_reveal_task (YutStepIntro *self);
