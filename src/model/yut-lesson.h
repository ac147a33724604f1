/* A lesson being taken: the step, the learner's answers, and how they went.
 *
 *   “step-started”  another step, or the same one afresh
 *   “thrown”        the step's own sticks were thrown
 *   “changed”       anything else within a step
 */

#pragma once

#include "yut-course.h"
#include "yut-tips.h"

/* A chart is done once it holds this many. */
#define YUT_CHART_THROWS 1000

typedef enum
{
  YUT_VERDICT_OPEN,
  /* A wrong move is on the board, waiting to be taken back. */
  YUT_VERDICT_WRONG_MOVE,
  YUT_VERDICT_SOLVED,
} YutVerdict;

/* Where the learner is within a step. */
typedef struct
{
  YutVerdict verdict;
  YutRules rules;
  guint misses;
  /* What was wrong with the last answer; all zero if nothing was. */
  YutMistake mistake;

  /* For the steps that play on the board. */
  YutGame *game;
  YutTips *remarks;
  YutSticks sticks;
  gboolean is_nak;
  /* The point last pressed, or YUT_YARD. */
  YutPoint point;
  guint tally[YUT_N_THROWS];
  guint n_throws;
  guint n_goals;
  guint diagram;
  /* The diagrams, points or wrong choices tried so far, one bit each. */
  guint32 tried;
} YutAttempt;

#define YUT_TYPE_LESSON (yut_lesson_get_type ())
G_DECLARE_FINAL_TYPE (YutLesson, yut_lesson, YUT, LESSON, GObject)

/* Starts at the first step that is not done. @seed is for throws that no step lists. */
YutLesson *yut_lesson_new (const YutLessonInfo *info, YutCourse *course, guint64 seed);

const YutLessonInfo *yut_lesson_get_info (YutLesson *self);
guint yut_lesson_get_index (YutLesson *self);
const YutStep *yut_lesson_get_step (YutLesson *self);
const YutAttempt *yut_lesson_get_attempt (YutLesson *self);

/* Why the last answer was wrong, or NULL. */
char *yut_lesson_explain (YutLesson *self);

/* What to say once the step is solved. */
char *yut_lesson_praise (YutLesson *self);

/* The step's hint, not yet translated, once there have been two misses; or NULL. */
const char *yut_lesson_get_hint (YutLesson *self);

void yut_lesson_go_to (YutLesson *self, guint index);

/* Returns FALSE, and stays, at the last step. A step with no task is done once it is left. */
gboolean yut_lesson_advance (YutLesson *self);

/* The learner's input, besides what goes to the attempt's game. */
void yut_lesson_turn_stick (YutLesson *self, guint stick);
void yut_lesson_throw (YutLesson *self, guint times);
void yut_lesson_choose (YutLesson *self, guint choice);
void yut_lesson_press_point (YutLesson *self, YutPoint point);
void yut_lesson_take_back (YutLesson *self);

/* Plays the answer, or one move of a game, with @pause milliseconds between its parts. */
void yut_lesson_show_me (YutLesson *self, guint pause);
void yut_lesson_stop_showing (YutLesson *self);
