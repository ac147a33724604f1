/* Lessons are tables of steps that the real engine plays. All text is marked for translation. */

#pragma once

#include "yut-diagram.h"
#include "yut-phrases.h"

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
  /* Pick choices[answer], about the diagram or the position if there is one, or else the sticks. */
  YUT_STEP_QUIZ,
  /* Throw until the chart holds a thousand throws. */
  YUT_STEP_CHART,
  /* From the position, make the throws and reach each of the goals in turn. With no goals, play
   * the turn out in any way. */
  YUT_STEP_PLAY,
  /* Press the point or, if none is given, any few points to hear their names. */
  YUT_STEP_POINTS,
  /* From the position, play the computer to the end, with real luck. */
  YUT_STEP_GAME,
  /* From the position, watch a short game play itself. */
  YUT_STEP_RACE,
  /* Read some phrases. */
  YUT_STEP_PHRASES,
} YutStepKind;

typedef struct
{
  /* The position after a wrong move, or else a wrong point. */
  const char *position;
  const char *explanation;
  YutPoint point;
  /* In a puzzle: the chance of winning after it, with perfect play. */
  guint8 win_percent;
} YutMistake;

typedef struct
{
  const char *label;
  /* Why it is wrong. */
  const char *explanation;
  /* The name of its picture, or a phrase that it is shown as; either may be NULL. */
  const char *art;
  const YutPhrase *phrase;
} YutChoice;

typedef struct
{
  /* Progress is stored under it, so it never changes. */
  const char *id;
  /* For a step that has moved: the id of the lesson that it is still stored under. */
  const char *home;
  /* For a step that is newer than its lesson: the stored key whose owners need not take it. */
  const char *earlier;
  /* The step is taken if the learner's rules have all the options of the first, and not all of the
   * second. Each is written as in “finish=pass,backdo=yes”, or is NULL. */
  const char *when;
  const char *unless;
  const char *text;
  const char *task;
  const char *hint;
  const char *success;

  /* See yut_lesson_apply_rules(). Goals and mistakes are matched by their pieces alone. */
  const char *rules;
  const char *position;
  /* Names of throws, joined by spaces. */
  const char *throws;
  const char *goals[YUT_MAX_GOALS];
  YutMistake mistakes[YUT_MAX_MISTAKES];

  /* Ends with a NULL label. */
  const YutChoice *choices;
  const YutDiagram *diagrams[YUT_MAX_DIAGRAMS];

  const YutPhrase *phrases;
  YutStepKind kind;
  /* It shows a rule rather than tests it, so it has wishes and whole cards, and earns no praise. */
  gboolean is_guided;
  gboolean has_plain_sticks;
  guint answer;
  YutSticks sticks;
  YutPoint point;
  /* In a puzzle: the presets besides Classic under which its answer holds, one bit each; and the
   * chance of winning after the best move, under Classic. */
  guint8 also_holds;
  guint8 win_percent;
} YutStep;

typedef enum
{
  /* Taught by the learner's own rules. */
  YUT_PART_PATH,
  YUT_PART_VARIANTS,
  YUT_PART_TACTICS,
  YUT_PART_EXTRAS,
  YUT_N_PARTS,
} YutPart;

typedef struct
{
  const char *id;
  const char *title;
  const char *summary;
  /* What to remember, in one or two short sentences. Without it, the next lesson follows at once.
   */
  const char *recap;
  /* For a lesson that is off the learner's path: the rules that it is about, or NULL. */
  const char *example;
  /* The id of the lesson whose picture it shares, or NULL. */
  const char *picture;
  const YutStep *steps;
  guint n_steps;
  YutPart part;
} YutLessonInfo;

#define YUT_STEPS(array) .steps = (array), .n_steps = G_N_ELEMENTS (array)

/* Do to Mo, as the answers to “Which throw is this?”. */
extern const YutChoice yut_throw_choices[];

extern const YutLessonInfo yut_lesson_race;
extern const YutLessonInfo yut_lesson_sticks;
extern const YutLessonInfo yut_lesson_board;
extern const YutLessonInfo yut_lesson_again;
extern const YutLessonInfo yut_lesson_home;
extern const YutLessonInfo yut_lesson_shortcuts;
extern const YutLessonInfo yut_lesson_stacking;
extern const YutLessonInfo yut_lesson_capturing;
extern const YutLessonInfo yut_lesson_back_do;
extern const YutLessonInfo yut_lesson_first_game;
extern const YutLessonInfo yut_lesson_family;
extern const YutLessonInfo yut_lesson_party;
extern const YutLessonInfo yut_lesson_party_rules;
extern const YutLessonInfo yut_lesson_exact;
extern const YutLessonInfo yut_lesson_nyout;
extern const YutLessonInfo yut_lesson_danger;
extern const YutLessonInfo yut_lesson_when_to_stack;
extern const YutLessonInfo yut_lesson_when_not_to_capture;
extern const YutLessonInfo yut_lesson_waiting;
extern const YutLessonInfo yut_lesson_race_home;
extern const YutLessonInfo yut_lesson_odds;
extern const YutLessonInfo yut_lesson_names;
extern const YutLessonInfo yut_lesson_more_moves;
extern const YutLessonInfo yut_lesson_more_captures;

/* The course in order, NULL-terminated. */
extern const YutLessonInfo *const yut_lessons[];

const YutLessonInfo *yut_lessons_find (const char *id, GError **error);

/* The name that progress on a step is stored under, which it keeps in whichever lesson it is. */
char *yut_lesson_dup_step_key (const YutLessonInfo *info, const YutStep *step);

/* The name of its art. */
char *yut_lesson_dup_picture (const YutLessonInfo *info);

guint yut_step_count_diagrams (const YutStep *step);
guint yut_step_count_goals (const YutStep *step);

/* Returns how many throws the step lists. */
guint yut_step_read_throws (const YutStep *step, YutThrow throws[YUT_MAX_SCRIPT]);

/* What the step says about the move that led to @after, or about a press on @point; or NULL. */
const YutMistake *yut_step_find_wrong_move (const YutStep *step, const YutPosition *after);
const YutMistake *yut_step_find_wrong_point (const YutStep *step, YutPoint point);

/* Whether it can be got wrong. Only such steps earn praise and stars. */
gboolean yut_step_is_question (const YutStep *step);
