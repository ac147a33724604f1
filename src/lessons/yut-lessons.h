/* Lessons are tables of steps that the real engine plays. All text is marked for translation. */

#pragma once

#include "yut-diagram.h"

#define YUT_MAX_GOALS 4
#define YUT_MAX_MISTAKES 8
#define YUT_MAX_DIAGRAMS 4
#define YUT_MAX_SCRIPT 4

typedef enum
{
  /* Watch a diagram or, if there are several, choose each in turn. */
  YUT_STEP_DIAGRAMS,
  /* Turn the sticks over until they show the first of throws. */
  YUT_STEP_TURN_STICKS,
  /* Throw the sticks, which fall as throws says. */
  YUT_STEP_THROW,
  /* Pick choices[answer], about the position if there is one, or else about the sticks. */
  YUT_STEP_QUIZ,
  /* Throw until the chart holds a thousand throws. */
  YUT_STEP_CHART,
  /* From the position, make the throws and reach each of the goals in turn. */
  YUT_STEP_PLAY,
} YutStepKind;

typedef struct
{
  /* The position after a wrong move. */
  const char *position;
  const char *explanation;
} YutMistake;

typedef struct
{
  const char *label;
  /* Why it is wrong. */
  const char *explanation;
} YutChoice;

typedef struct
{
  /* Progress is stored under it, so it never changes. */
  const char *id;
  const char *title;
  const char *text;
  const char *task;
  const char *hint;
  const char *success;

  /* NULL for Classic. */
  const char *rules;
  const char *position;
  /* Names of throws, joined by spaces. */
  const char *throws;
  const char *goals[YUT_MAX_GOALS];
  YutMistake mistakes[YUT_MAX_MISTAKES];

  /* Ends with a NULL label. */
  const YutChoice *choices;
  const YutDiagram *diagrams[YUT_MAX_DIAGRAMS];

  YutStepKind kind;
  guint answer;
  YutSticks sticks;
} YutStep;

typedef struct
{
  const char *id;
  const char *title;
  const char *summary;
  /* NULL for a picture of the sticks. */
  const YutDiagram *picture;
  const YutStep *steps;
  guint n_steps;
} YutLessonInfo;

#define YUT_STEPS(array) .steps = (array), .n_steps = G_N_ELEMENTS (array)

extern const YutLessonInfo yut_lesson_sticks;
extern const YutLessonInfo yut_lesson_shortcuts;

/* The course in order, NULL-terminated. */
extern const YutLessonInfo *const yut_lessons[];

const YutLessonInfo *yut_lessons_find (const char *id, GError **error);

/* The lesson after @info, or NULL. */
const YutLessonInfo *yut_lessons_next (const YutLessonInfo *info);

guint yut_step_count_diagrams (const YutStep *step);
guint yut_step_count_goals (const YutStep *step);

/* Returns how many throws the step lists. */
guint yut_step_read_throws (const YutStep *step, YutThrow throws[YUT_MAX_SCRIPT]);

/* The step's explanation of the move that led to @after, or NULL. */
const char *yut_step_explain (const YutStep *step, const YutPosition *after);
