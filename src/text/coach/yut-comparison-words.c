#include "yut-comparison-words.h"

#include <glib/gi18n.h>

#include "yut-plan-words.h"
#include "yut-race.h"
#include "yut-sentence.h"
#include "yut-words.h"

/* @throws has a bit for each, and at least one. */
static char *
list_throws (guint throws)
{
  g_autoptr (GString) first = g_string_new (NULL);
  int last = g_bit_nth_msf (throws, -1);

  for (int result = 0; result < last; result++)
    if (throws & 1U << result)
      g_string_append_printf (first, first->len > 0 ? ", %s" : "%s", yut_words_throw (result));

  /* Translators: one or more throws, and another. */
  return first->len > 0
             ? yut_sentence (C_ ("throws", "%1$s or %2$s"), first->str, yut_words_throw (last))
             : g_strdup (yut_words_throw (last));
}

/* Of the throws that punish the other plan, those that land on the piece with most to lose. */
static guint
find_attacks (const YutComparison *comparison)
{
  const YutAlternative *other = &comparison->other;
  YutPosition position = comparison->position;
  guint own = yut_position_side (&position);
  guint throws = 0;

  for (guint i = 0; i < other->plan.n_moves; i++)
    position = yut_position_after_move (&position, &comparison->rules, other->plan.moves[i]);

  for (guint side = 0; side < position.n_sides; side++)
    for (YutThrow result = 0; result < YUT_N_HELD_THROWS && side != own; result++)
      {
        YutPosition thrown = yut_facts_give_turn (&position, side);
        YutMoveList list;

        thrown.owed = 0;
        thrown.held[result] = 1;
        yut_position_list_moves (&thrown, &comparison->rules, &list);
        for (guint i = 0; i < list.length; i++)
          throws |= (guint) (list.moves[i].to.point == other->facts.risk.point) << result;
      }

  return throws & other->facts.risk.throws;
}

static char *
word_risk (const YutComparison *comparison)
{
  const YutExposure *risk = &comparison->other.facts.risk;
  guint attacks = find_attacks (comparison);
  g_autofree char *throws = NULL;

  if (risk->throws == 0)
    return g_strdup (_ ("Otherwise, two throws in a row could capture you."));

  throws = list_throws (attacks != 0 ? attacks : risk->throws);
  if (attacks != 0 && risk->point == comparison->better.plan.moves[0].group.place.point)
    /* Translators: in these three, %s is one or more throws, as in “Gae or Geol”. */
    return yut_sentence (_ ("If it stays where it is, %s would capture it."), throws);
  if (attacks != 0
      && risk->point == comparison->other.plan.moves[comparison->other.plan.n_moves - 1].to.point)
    return yut_sentence (_ ("Otherwise you’d stop where %s could capture you."), throws);

  return yut_sentence (_ ("Otherwise, %s could capture you."), throws);
}

/* The throw of the plan's first capture that earns a throw, or that earns none; or YUT_N_THROWS. */
static YutThrow
find_capture (const YutComparison *comparison, const YutPlan *plan, gboolean earns_throw)
{
  YutPosition position = comparison->position;

  for (guint i = 0; i < plan->n_moves; i++)
    {
      YutEvent event = yut_event_for_move (&position, &comparison->rules, plan->moves[i]);

      if (event.outcome.captured > 0 && event.outcome.earns_throw == earns_throw)
        return event.result;
      position = event.after;
    }

  return YUT_N_THROWS;
}

static char *
word_extra_throw (const YutComparison *comparison)
{
  YutThrow earning = find_capture (comparison, &comparison->better.plan, TRUE);
  YutThrow idle = find_capture (comparison, &comparison->other.plan, FALSE);

  if (earning == YUT_N_THROWS || idle == YUT_N_THROWS)
    return g_strdup (_ ("That way, a capture earns you another throw."));

  return yut_sentence (
      _ ("Capturing with %1$s earns another throw, but capturing with %2$s doesn’t."),
      yut_words_throw (earning), yut_words_throw (idle));
}

static const char *
word_capture (const YutFacts *better, const YutFacts *other)
{
  if (other->n_captured > 0)
    return _ ("That capture sets the other side back further.");

  return better->throws_earned > other->throws_earned
             ? _ ("The capture sends them back to the start, and you throw again.")
             : _ ("The capture sends them back to the start.");
}

static char *
word_threat (const YutExposure *threat)
{
  g_autofree char *throws = threat->throws != 0 ? list_throws (threat->throws) : NULL;

  return throws != NULL ? yut_sentence (_ ("Next turn, %s could give you a capture."), throws)
                        : g_strdup (_ ("That gives you a better chance to capture next turn."));
}

char *
yut_comparison_words_reason (const YutComparison *comparison)
{
  const YutFacts *better = &comparison->better.facts;
  const YutFacts *other = &comparison->other.facts;
  gboolean is_for_first = !yut_race_is_for_lesser_place (&comparison->position);
  guint saved = other->steps_left - better->steps_left;

  switch (comparison->reason)
    {
    case YUT_REASON_NONE:
      return g_strdup (_ ("There’s no one reason, but it works out better more often."));
    case YUT_REASON_ONLY:
      return g_strdup (comparison->better.plan.n_moves > 1
                           ? _ ("The order makes no difference here.")
                           : _ ("It’s your only move."));
    case YUT_REASON_CLOSE:
      return g_strdup (_ ("It’s a close call, though."));
    case YUT_REASON_WINS:
      return g_strdup (is_for_first ? _ ("That wins the game!") : _ ("That finishes your race!"));
    case YUT_REASON_CAPTURE:
      return g_strdup (word_capture (better, other));
    case YUT_REASON_EXTRA_THROW:
      return word_extra_throw (comparison);
    case YUT_REASON_RISK:
      return word_risk (comparison);
    case YUT_REASON_STAKE:
      return g_strdup (_ ("If you get captured, you’ll lose less this way."));
    case YUT_REASON_THREAT:
      return word_threat (&better->threat);
    case YUT_REASON_TARGET:
      return g_strdup (_ ("That lines up a bigger capture for next turn."));
    case YUT_REASON_STACK:
      return g_strdup (_ ("A stack moves together, which saves you throws."));
    case YUT_REASON_SHORTCUT:
      return g_strdup (_ ("That opens a shortcut for next turn."));
    case YUT_REASON_HOME:
      return g_strdup (_ ("Once it’s home, nothing can capture it."));
    case YUT_REASON_STEPS:
      return yut_sentence (ngettext ("That saves you %u step on the way home.",
                                     "That saves you %u steps on the way home.", saved),
                           saved);
    case YUT_REASON_THROWS:
      return g_strdup (_ ("That should get you home in fewer throws."));
    case YUT_REASON_BEHIND:
      return g_strdup (_ ("That keeps you behind the other side, ready to capture."));
    case YUT_REASON_CLEAR:
      return g_strdup (_ ("That keeps you out of the other side’s way."));
    case YUT_REASON_TRAP:
      return g_strdup (better->n_trapped == 0
                           ? _ ("That keeps you out of the trap.")
                           : _ ("You can’t avoid the trap, but this way you lose less."));
    case YUT_REASON_TWIN:
      return g_strdup (_ ("The twin space brings on another for free."));
    case YUT_N_REASONS:
      break;
    }

  g_assert_not_reached ();
}

char *
yut_comparison_words (const YutComparison *comparison)
{
  g_autofree char *plan = yut_plan_words (comparison);
  g_autofree char *reason = yut_comparison_words_reason (comparison);

  return g_strjoin ("\n", plan, reason, NULL);
}

char *
yut_comparison_words_warning (const YutComparison *comparison)
{
  g_autofree char *advice = yut_comparison_words (comparison);

  return g_strjoin ("\n", _ ("Are you sure? Here’s what I’d do."), g_strdelimit (advice, "\n", ' '),
                    NULL);
}

char *
yut_comparison_words_odds (const YutComparison *comparison)
{
  const YutExposure *risk = &comparison->other.facts.risk;
  g_autofree char *throws = NULL;
  g_autofree char *odds = NULL;
  double direct = 0;

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    if (risk->throws & 1U << result)
      direct += yut_throw_chance (result, &comparison->rules);

  /* With more sides, each one's throws count, and the sum is not so simple. */
  if (comparison->reason != YUT_REASON_RISK || comparison->position.n_sides > 2 || risk->throws == 0
      || risk->chance - direct < 0.01)
    return NULL;

  throws = list_throws (risk->throws);
  odds = yut_words_whole_percent (direct);

  /* Translators: one or more throws, and their odds. */
  return yut_sentence (
      _ ("The chance of throwing %1$s is %2$s. Extra throws, after Yut, Mo or a capture, add the rest of the risk."),
      throws, odds);
}

char *
yut_comparison_words_reply (const YutComparison *comparison)
{
  const YutReply *reply = &comparison->reply;
  g_autoptr (GString) throws = g_string_new (NULL);

  for (guint i = 0; i < reply->n_moves; i++)
    g_string_append_printf (throws, i > 0 ? " + %s" : "%s",
                            yut_words_throw (reply->moves[i].result));

  /* Translators: a label on the board; %s is the throw that would capture. */
  return reply->n_moves > 0 ? yut_sentence (_ ("%s would capture"), throws->str) : NULL;
}
