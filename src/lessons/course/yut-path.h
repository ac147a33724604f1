/* The course as one learner takes it: which lessons are on their path, which steps each has, and
 * the rules that those are played by.
 */

#pragma once

#include "yut-lessons.h"

#define YUT_MAX_LESSON_STEPS 12

/* A lesson, fitted to a learner. */
typedef struct
{
  const YutLessonInfo *info;
  /* The learner's, or the lesson's example where it is off their path. */
  YutRules rules;
  gboolean is_on_path;
  guint n_steps;
  const YutStep *steps[YUT_MAX_LESSON_STEPS];
} YutLessonPlan;

YutLessonPlan yut_lesson_plan_make (const YutLessonInfo *info, const YutRules *learner);

/* What a step's own rules, and its diagrams', are applied to. */
YutRules yut_lesson_plan_find_base (const YutLessonPlan *self, guint step);

/* The lesson after @info, on the path if that is, and otherwise off it. NULL after the last; and
 * the first on the path for a NULL @info. */
const YutLessonInfo *yut_path_find_next (const YutLessonInfo *info, const YutRules *learner);

/* A seed with which a game from @position is a short, lively race that the first side wins. Every
 * move in it is forced, so it comes out the same whoever plays. */
guint64 yut_race_find_seed (const YutPosition *position, const YutRules *rules);
