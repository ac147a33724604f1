/* A learner's way through the lessons, under the rules that they have chosen.
 *
 * Properties: “rules-name” and “has-chosen”; “started”; “next-lesson”, a const YutLessonInfo * or
 * NULL; “passed”, for the check. Signal: “changed”, after any change to the rules or the progress.
 */

#pragma once

#include "yut-lesson-progress.h"
#include "yut-path.h"
#include "yut-rule-set.h"

#define YUT_TYPE_COURSE (yut_course_get_type ())
G_DECLARE_FINAL_TYPE (YutCourse, yut_course, YUT, COURSE, GObject)

YutCourse *yut_course_new (GSettings *settings);

/* Makes it another person's course. */
void yut_course_set_progress (YutCourse *self, GSettings *progress);

/* How far the learner has come, in a line; NULL before the first step. */
char *yut_course_dup_status (YutCourse *self);

const YutTerms *yut_course_get_terms (YutCourse *self);
char *yut_course_dup_rules_name (YutCourse *self);
/* The name of the kept set that the rules came from, or an empty one. */
const char *yut_course_get_kept_name (YutCourse *self);
gboolean yut_course_has_chosen (YutCourse *self);

/* Both take the rules of @set as they are now. A suggestion counts only until there is a choice. */
void yut_course_choose_rules (YutCourse *self, YutRuleSet *set);
void yut_course_suggest_rules (YutCourse *self, YutRuleSet *set);

/* A list of YutLessonProgress. What the path leaves out is among the variants. */
GListModel *yut_course_get_lessons (YutCourse *self, YutPart part);
YutLessonPlan yut_course_plan (YutCourse *self, const YutLessonInfo *info);

gboolean yut_course_is_done (YutCourse *self, const YutLessonPlan *plan, guint step);
void yut_course_mark_done (YutCourse *self,
                           const YutLessonPlan *plan,
                           guint step,
                           gboolean is_first_try);
YutLessonScore yut_course_get_score (YutCourse *self, const YutLessonPlan *plan);

/* The first step that is not done; 0 if all are. */
guint yut_course_find_step (YutCourse *self, const YutLessonPlan *plan);

/* The first lesson on the path that is not done, or NULL. */
const YutLessonInfo *yut_course_find_lesson (YutCourse *self);

/* Whether the learner has met sticks of one colour. */
gboolean yut_course_knows_plain_sticks (YutCourse *self);

gboolean yut_course_has_passed (YutCourse *self);
void yut_course_mark_passed (YutCourse *self, const YutRules *rules);

void yut_course_reset (YutCourse *self);
