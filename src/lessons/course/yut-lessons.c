#include "yut-lessons.h"

#include "yut-text.h"

const YutLessonInfo *const yut_lessons[] = {
  &yut_lesson_race,
  &yut_lesson_sticks,
  &yut_lesson_board,
  &yut_lesson_again,
  &yut_lesson_shortcuts,
  &yut_lesson_capturing,
  &yut_lesson_stacking,
  &yut_lesson_home,
  &yut_lesson_back_do,
  &yut_lesson_party_rules,
  &yut_lesson_first_game,
  &yut_lesson_party,
  &yut_lesson_family,
  &yut_lesson_exact,
  &yut_lesson_nyout,
  &yut_lesson_danger,
  &yut_lesson_when_to_stack,
  &yut_lesson_when_not_to_capture,
  &yut_lesson_waiting,
  &yut_lesson_race_home,
  &yut_lesson_odds,
  &yut_lesson_names,
  &yut_lesson_more_moves,
  &yut_lesson_more_captures,
  NULL,
};

const YutLessonInfo *
yut_lessons_find (const char *id, GError **error)
{
  const char *ids[G_N_ELEMENTS (yut_lessons)] = { NULL };
  guint index;

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    ids[i] = yut_lessons[i]->id;

  return yut_text_parse_choice ("lesson", id, ids, &index, error) ? yut_lessons[index] : NULL;
}

char *
yut_lesson_dup_step_key (const YutLessonInfo *info, const YutStep *step)
{
  return g_strconcat (step->home != NULL ? step->home : info->id, "/", step->id, NULL);
}

guint
yut_step_count_diagrams (const YutStep *step)
{
  guint count = 0;

  while (count < YUT_MAX_DIAGRAMS && step->diagrams[count] != NULL)
    count++;

  return count;
}

guint
yut_step_count_goals (const YutStep *step)
{
  guint count = 0;

  while (count < YUT_MAX_GOALS && step->goals[count] != NULL)
    count++;

  return count;
}

guint
yut_step_read_throws (const YutStep *step, YutThrow throws[YUT_MAX_SCRIPT])
{
  g_auto (GStrv) words = g_strsplit (step->throws != NULL ? step->throws : "", " ", YUT_MAX_SCRIPT);
  guint count = 0;

  for (; words[count] != NULL; count++)
    if (!yut_throw_parse (words[count], &throws[count], NULL))
      g_error ("Step %s: %s is not a throw", step->id, words[count]);

  return count;
}

const YutMistake *
yut_step_find_wrong_move (const YutStep *step, const YutPosition *after)
{
  for (guint i = 0; i < YUT_MAX_MISTAKES && step->mistakes[i].position != NULL; i++)
    if (yut_lesson_has_pieces (after, step->mistakes[i].position))
      return &step->mistakes[i];

  return NULL;
}

const YutMistake *
yut_step_find_wrong_point (const YutStep *step, YutPoint point)
{
  for (guint i = 0; i < YUT_MAX_MISTAKES; i++)
    if (step->mistakes[i].point == point)
      return &step->mistakes[i];

  return NULL;
}

gboolean
yut_step_is_question (const YutStep *step)
{
  switch (step->kind)
    {
    case YUT_STEP_TURN_STICKS:
    case YUT_STEP_QUIZ:
      return TRUE;
    case YUT_STEP_PLAY:
      return !step->is_guided;
    case YUT_STEP_POINTS:
      return step->point != YUT_YARD;
    case YUT_STEP_DIAGRAMS:
    case YUT_STEP_THROW:
    case YUT_STEP_CHART:
    case YUT_STEP_GAME:
    case YUT_STEP_RACE:
    case YUT_STEP_PHRASES:
      break;
    }

  return FALSE;
}

char *
yut_lesson_dup_picture (const YutLessonInfo *info)
{
  return g_strconcat ("lesson-", info->picture != NULL ? info->picture : info->id, NULL);
}
