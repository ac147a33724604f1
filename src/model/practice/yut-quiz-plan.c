#include "yut-quiz-plan.h"

/* So that a mixed round has new questions too. */
#define MOST_DUE 6
#define REPEAT_AFTER 3

/* The weight of a skill at the top level, against this and YUT_TOP_LEVEL for a new one. */
#define LEAST_WEIGHT 2

static YutSkill
draw_skill (YutPractice *practice, const YutRules *rules, int last, GRand *rand)
{
  YutSkill chosen = YUT_SKILL_STICKS;
  int total = 0;

  for (YutSkill skill = 0; skill < YUT_N_SKILLS; skill++)
    if (yut_skill_applies (skill, rules) && (int) skill != last)
      {
        int weight =
            LEAST_WEIGHT + YUT_TOP_LEVEL - MAX (yut_practice_get_level (practice, skill), 0);

        total += weight;
        if (g_rand_int_range (rand, 0, total) < weight)
          chosen = skill;
      }

  return chosen;
}

guint
yut_question_get_focus (const YutQuestion *question)
{
  return question->form == YUT_FORM_BETTER ? YUT_OWN_MISTAKES : question->skill;
}

static gboolean
belongs (const YutQuestion *question, guint focus)
{
  return focus == YUT_ALL_SKILLS || focus == yut_question_get_focus (question);
}

YutQuizPlan
yut_quiz_plan_make (YutPractice *practice, const YutRules *rules, guint focus, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) due = yut_practice_list_due (practice);
  YutQuizPlan plan = { 0 };
  guint length = 0;

  for (guint i = 0; i < due->len && length < (focus == YUT_ALL_SKILLS ? MOST_DUE : YUT_QUIZ_LENGTH);
       i++)
    if (belongs (&g_array_index (due, YutQuestion, i), focus))
      plan.questions[length++] = g_array_index (due, YutQuestion, i);

  for (; length < YUT_QUIZ_LENGTH; length++)
    {
      int last = length > 0 ? (int) plan.questions[length - 1].skill : -1;
      YutSkill skill = focus == YUT_ALL_SKILLS     ? draw_skill (practice, rules, last, rand)
                       : focus == YUT_OWN_MISTAKES ? YUT_SKILL_BEST
                                                   : focus;

      plan.questions[length] = yut_question_plan (skill, rules, g_rand_int (rand));
    }

  return plan;
}

void
yut_quiz_plan_repeat (YutQuizPlan *self, guint index)
{
  guint later = index + REPEAT_AFTER;

  if (later >= YUT_QUIZ_LENGTH || self->is_repeat[index])
    return;

  for (guint i = YUT_QUIZ_LENGTH - 1; i > later; i--)
    {
      self->questions[i] = self->questions[i - 1];
      self->is_repeat[i] = self->is_repeat[i - 1];
    }
  self->questions[later] = self->questions[index];
  self->is_repeat[later] = TRUE;
}
