#include "yut-lessons.h"

#include "yut-text.h"

const YutLessonInfo *const yut_lessons[] = {
  &yut_lesson_race,
  &yut_lesson_sticks,
  &yut_lesson_board,
  &yut_lesson_again,
  &yut_lesson_home,
  &yut_lesson_shortcuts,
  &yut_lesson_stacking,
  &yut_lesson_capturing,
  &yut_lesson_first_game,
  &yut_lesson_family,
  &yut_lesson_party,
  &yut_lesson_party_rules,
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

const YutLessonInfo *
yut_lessons_next (const YutLessonInfo *info)
{
  for (guint i = 0; yut_lessons[i] != NULL; i++)
    if (yut_lessons[i] == info)
      return yut_lessons[i + 1];

  return NULL;
}

char *
yut_lesson_dup_step_key (const YutLessonInfo *info, guint step)
{
  const char *home = info->steps[step].home;

  return g_strconcat (home != NULL ? home : info->id, "/", info->steps[step].id, NULL);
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
  YutRules rules = yut_lesson_read_rules (step->rules);

  for (guint i = 0; i < YUT_MAX_MISTAKES && step->mistakes[i].position != NULL; i++)
    {
      YutPosition mistake = yut_lesson_read_position (step->mistakes[i].position, &rules);

      if (yut_position_equal (&mistake, after))
        return &step->mistakes[i];
    }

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
