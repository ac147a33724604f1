/* The ten questions of a round of practice: what is due, and then the weakest skills most often. */

#pragma once

#include "yut-practice.h"

#define YUT_QUIZ_LENGTH 10

/* For a round of every skill, and one that begins with the mistakes from games. */
#define YUT_ALL_SKILLS YUT_N_SKILLS
#define YUT_OWN_MISTAKES (YUT_N_SKILLS + 1)

/* Its skill, or YUT_OWN_MISTAKES. */
guint yut_question_get_focus (const YutQuestion *question);

typedef struct
{
  YutQuestion questions[YUT_QUIZ_LENGTH];
  /* It is in the round for the second time. */
  gboolean is_repeat[YUT_QUIZ_LENGTH];
} YutQuizPlan;

/* @focus is a skill that @rules have, or one of the two above. */
YutQuizPlan
yut_quiz_plan_make (YutPractice *practice, const YutRules *rules, guint focus, guint32 seed);

/* Asks a missed question again a little later, in place of another, if there is room. */
void yut_quiz_plan_repeat (YutQuizPlan *self, guint index);
