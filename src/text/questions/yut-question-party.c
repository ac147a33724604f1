#include "yut-question-party.h"

#include <glib/gi18n.h>

#include "yut-rule-words.h"
#include "yut-sentence.h"
#include "yut-words.h"

const char *
yut_question_party_rule (YutOption option, const YutRules *rules)
{
  return yut_rule_words_plain (yut_party_book_find (option, rules), rules);
}

const char *
yut_question_party_arrival (const YutQuestion *question, YutMove move)
{
  YutOutcome outcome;

  yut_position_play_move (&question->position, &question->rules, move, &outcome);
  if (outcome.trapped > 0)
    return _ ("That space is a trap, so it has to start again.");
  if (outcome.twinned)
    return _ ("That’s the twin space, so a waiting one joins it.");
  if (yut_rules_has_twin_at (&question->rules, move.to.point))
    return _ ("That’s the twin space, but you have none waiting to join it.");

  return NULL;
}

const char *
yut_question_party_refute (const YutQuestion *question, YutClaim said)
{
  gboolean is_trap = said == YUT_CLAIM_IS_TRAPPED;
  guint32 points = is_trap ? question->rules.traps : question->rules.twins;
  YutPoint trace[YUT_MAX_STEPS];
  guint steps = yut_move_trace (question->move, &question->rules, trace);

  if (points & YUT_AT (question->move.to.point))
    return _ ("You need one waiting to get a twin.");

  for (guint i = 0; i < steps; i++)
    if (points & YUT_AT (trace[i]))
      return is_trap ? _ ("It only passes over the trap, and that is safe.")
                     : _ ("It only passes over the twin space, and would have to stop there.");

  return is_trap ? _ ("There’s no trap where it lands.")
                 : _ ("The twin space isn’t where it lands.");
}

static const char *
refute_places (const YutEvent *event, YutClaim said)
{
  if (said == YUT_CLAIM_GAME_IS_OVER)
    return _ ("In these rules the game doesn’t end with the winner.");
  if (said == YUT_CLAIM_THROW_ONCE && event->outcome.place == 0)
    return _ ("You have no throw left.");
  if (said == YUT_CLAIM_THROW_ONCE
      || yut_side_has_won (&event->before.sides[said == YUT_CLAIM_SECOND_SIDE_THROWS ? 1 : 2]))
    return _ ("A side that has finished throws no more.");

  return event->outcome.won ? _ ("The last side doesn’t play on alone.")
                            : _ ("Blue comes before Green.");
}

char *
yut_question_party_explain_places (const YutQuestion *question, YutClaim said)
{
  YutEvent event = yut_event_for_move (&question->position, &question->rules, question->move);
  g_autofree char *truth =
      event.outcome.won
          ? g_strdup (_ ("You take second place. Only one side is left, so the game is over."))
          /* Translators: %s is a side's colour. */
          : yut_sentence (_ ("Two sides are left to play for second place, and %s throws next."),
                          yut_words_colour (yut_position_side (&event.after)));

  if (said == question->choices[question->answer])
    return g_steal_pointer (&truth);

  return g_strjoin (" ", refute_places (&event, said), truth, NULL);
}
