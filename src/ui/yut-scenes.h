/* What a lesson's step puts on the stage, for each kind of step. @lesson outlives each of them. */

#pragma once

#include "yut-lesson.h"
#include "yut-stage.h"

YutStage *yut_sticks_scene_new (YutLesson *lesson);
YutStage *yut_quiz_scene_new (YutLesson *lesson);
YutStage *yut_chart_scene_new (YutLesson *lesson);
YutStage *yut_points_scene_new (YutLesson *lesson);
YutStage *yut_diagram_scene_new (YutLesson *lesson);
