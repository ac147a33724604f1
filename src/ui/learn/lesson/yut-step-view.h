/* One attempt at a step. Each kind of step has a subclass, whose template lays it out.
 *
 * Properties: “lesson”, its “attempt” when the view was made, and “narrow”; and “intro” and
 * “footer”, two widgets for the template to place.
 */

#pragma once

#include "yut-bindings.h"
#include "yut-lesson.h"

#define YUT_TYPE_STEP_VIEW (yut_step_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (YutStepView, yut_step_view, YUT, STEP_VIEW, AdwBin)

struct _YutStepViewClass
{
  AdwBinClass parent_class;

  /* Gives the focus to what the task is done with. */
  gboolean (*focus_task) (YutStepView *self);
};

YutAttempt *yut_step_view_get_attempt (YutStepView *self);

/* Gives the focus to what is to be done next, and has the step read out there. */
void yut_step_view_introduce (YutStepView *self);

/* For yut_follow(): the teacher waits while sticks or pieces are moving. */
void yut_step_view_hold (GtkWidget *view, const GValue *is_moving, gconstpointer data);

/* The subclasses, which only the lesson's page makes. */
GType yut_chart_step_get_type (void);
GType yut_diagram_step_get_type (void);
GType yut_game_step_get_type (void);
GType yut_phrases_step_get_type (void);
GType yut_points_step_get_type (void);
GType yut_quiz_step_get_type (void);
GType yut_sticks_step_get_type (void);
