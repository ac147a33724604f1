/* What the teacher says of a step, and how far the lesson has come. Its property is “lesson”. */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_STEP_INTRO (yut_step_intro_get_type ())
G_DECLARE_FINAL_TYPE (YutStepIntro, yut_step_intro, YUT, STEP_INTRO, AdwBin)

/* Scrolls to the task. */
void yut_step_intro_reveal_task (YutStepIntro *self);

/* While it is held it says nothing new, which would give away a throw that is still in the air. */
void yut_step_intro_hold (YutStepIntro *self, gboolean holds);
