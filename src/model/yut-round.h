/* The ten questions of a round of practice: what is due, and then the weakest skills most often. */

#pragma once

#include "yut-practice.h"

#define YUT_ROUND_LENGTH 10

/* For a round of every skill, and one that begins with the mistakes from games. */
#define YUT_ALL_SKILLS YUT_N_SKILLS
#define YUT_OWN_MISTAKES (YUT_N_SKILLS + 1)

/* Its skill, or YUT_OWN_MISTAKES. */
guint yut_drill_get_focus (const YutDrill *drill);

typedef struct
{
  YutDrill drills[YUT_ROUND_LENGTH];
  /* It is in the round for the second time. */
  gboolean is_repeat[YUT_ROUND_LENGTH];
} YutRound;

/* @focus is a skill that @rules have, or one of the two above. */
YutRound yut_round_plan (YutPractice *practice, const YutRules *rules, guint focus, guint32 seed);

/* Asks a missed question again a little later, in place of another, if there is room. */
void yut_round_repeat (YutRound *self, guint index);
