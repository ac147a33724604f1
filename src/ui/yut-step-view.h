/* One step of a lesson: its scene, with the text, the verdict and the way on. */

#pragma once

#include <adwaita.h>

#include "yut-lesson.h"

#define YUT_TYPE_STEP_VIEW (yut_step_view_get_type ())
G_DECLARE_FINAL_TYPE (YutStepView, yut_step_view, YUT, STEP_VIEW, AdwBin)

YutStepView *yut_step_view_new (YutLesson *lesson, YutCourse *course);
