#include "yut-round.h"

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
yut_drill_get_focus (const YutDrill *drill)
{
  return drill->is_mistake ? YUT_OWN_MISTAKES : drill->skill;
}

static gboolean
belongs (const YutDrill *drill, guint focus)
{
  return focus == YUT_ALL_SKILLS || focus == yut_drill_get_focus (drill);
}

YutRound
yut_round_plan (YutPractice *practice, const YutRules *rules, guint focus, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) due = yut_practice_list_due (practice);
  YutRound round = { 0 };
  guint length = 0;

  for (guint i = 0;
       i < due->len && length < (focus == YUT_ALL_SKILLS ? MOST_DUE : YUT_ROUND_LENGTH); i++)
    if (belongs (&g_array_index (due, YutDrill, i), focus))
      round.drills[length++] = g_array_index (due, YutDrill, i);

  for (; length < YUT_ROUND_LENGTH; length++)
    {
      int last = length > 0 ? (int) round.drills[length - 1].skill : -1;
      YutSkill skill = focus == YUT_ALL_SKILLS     ? draw_skill (practice, rules, last, rand)
                       : focus == YUT_OWN_MISTAKES ? YUT_SKILL_BEST
                                                   : focus;

      round.drills[length] =
          (YutDrill){ .skill = skill, .rules = *rules, .seed = g_rand_int (rand) };
    }

  return round;
}

void
yut_round_repeat (YutRound *self, guint index)
{
  guint later = index + REPEAT_AFTER;

  if (later >= YUT_ROUND_LENGTH || self->is_repeat[index])
    return;

  for (guint i = YUT_ROUND_LENGTH - 1; i > later; i--)
    {
      self->drills[i] = self->drills[i - 1];
      self->is_repeat[i] = self->is_repeat[i - 1];
    }
  self->drills[later] = self->drills[index];
  self->is_repeat[later] = TRUE;
}
