#include "yut-comparison-words.h"

#include <glib/gi18n.h>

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

static char *
word_risk (const YutExposure *better, const YutExposure *other)
{
  g_autofree char *throws = other->throws != 0 ? list_throws (other->throws) : NULL;

  if (throws == NULL)
    return yut_sentence (
        _ ("After the weaker move, two or more throws in a row could capture: a risk of %1$.0f%%, against %2$.0f%% after the better one."),
        100 * other->chance, 100 * better->chance);

  return yut_sentence (
      _ ("After the weaker move, %1$s would capture: a risk of %2$.0f%%, against %3$.0f%% after the better one."),
      throws, 100 * other->chance, 100 * better->chance);
}

static char *
word_capture (const YutFacts *better, const YutFacts *other)
{
  guint steps = better->steps_captured;

  if (other->n_captured > 0)
    return yut_sentence (
        _ ("Both moves capture, but the better one sets the other side back further: %1$u steps against %2$u."),
        steps, other->steps_captured);

  return yut_sentence (
      ngettext (
          "The better move captures, which costs the other side %u step. The weaker move captures nothing.",
          "The better move captures, which costs the other side %u steps. The weaker move captures nothing.",
          steps),
      steps);
}

static char *
word_race (YutReason reason, const YutFacts *better, const YutFacts *other)
{
  switch (reason)
    {
    case YUT_REASON_TRAP:
      return g_strdup (
          better->n_trapped == 0
              ? _ (
                  "The weaker move falls into the trap, and goes back to the yard. The better one keeps out of it.")
              : _ ("Both moves fall into a trap, but the better one loses less to it."));
    case YUT_REASON_TWIN:
      return g_strdup (
          other->n_twins == 0
              ? _ (
                  "The better move lands on the twin point, so one more joins it from the yard. The weaker move gains none.")
              : _ ("The better move gains more twins from the yard than the weaker one."));
    case YUT_REASON_STACK:
      return yut_sentence (
          _ ("The better move makes a stack of %s, so one throw moves them together. The weaker move does not."),
          yut_words_stack (better->stacked));
    case YUT_REASON_SHORTCUT:
      return g_strdup (
          other->n_at_shortcut == 0
              ? _ (
                  "After the better move, a shortcut is open for the next throw. After the weaker move, none is.")
              : _ (
                  "After the better move, more of the side stands at a shortcut than after the weaker one."));
    case YUT_REASON_HOME:
      return yut_sentence (
          _ ("The better move brings more safely home: %1$u in all, against %2$u after the weaker one."),
          better->n_home, other->n_home);
    case YUT_REASON_STEPS:
      return yut_sentence (
          _ ("The better move saves steps: %1$u left to go, against %2$u after the weaker one."),
          better->steps_left, other->steps_left);
    default:
      return yut_sentence (
          _ ("After the better move, getting everything home takes about %1$.1f throws, against %2$.1f after the weaker one."),
          better->throws_left, other->throws_left);
    }
}

char *
yut_comparison_words (const YutComparison *comparison)
{
  const YutFacts *better = &comparison->better.facts;
  const YutFacts *other = &comparison->other.facts;
  gboolean is_for_first = !yut_race_is_for_lesser_place (&comparison->position);

  switch (comparison->reason)
    {
    case YUT_REASON_NONE:
      return yut_sentence (
          is_for_first
              ? _ (
                  "No one fact tells these moves apart, but the better one wins more often: %1$.0f%% against %2$.0f%%.")
              : _ (
                  "No one fact tells these moves apart, but the better one takes the next place more often: %1$.0f%% against %2$.0f%%."),
          100 * comparison->better.plan.chance, 100 * comparison->other.plan.chance);
    case YUT_REASON_ONLY:
      return g_strdup (comparison->better.plan.n_moves > 1
                           ? _ ("The turn ends the same way in any order that works.")
                           : _ ("This is the only move."));
    case YUT_REASON_CLOSE:
      return g_strdup (_ ("There is little to choose between these two moves."));
    case YUT_REASON_WINS:
      return g_strdup (is_for_first ? _ ("The better move wins the game now.")
                                    : _ ("The better move takes the next place now."));
    case YUT_REASON_CAPTURE:
      return word_capture (better, other);
    case YUT_REASON_EXTRA_THROW:
      return g_strdup (
          _ ("The better move earns one more throw than the weaker one, by capturing."));
    case YUT_REASON_RISK:
      return word_risk (&better->risk, &other->risk);
    case YUT_REASON_STAKE:
      return yut_sentence (
          _ ("The better move puts fewer steps at stake: a capture would cost %1$u, against %2$u after the weaker one."),
          better->risk.steps, other->risk.steps);
    case YUT_REASON_THREAT:
      return yut_sentence (
          _ ("The better move threatens a capture: a chance of %1$.0f%% if the other side stays, against %2$.0f%% after the weaker move."),
          100 * better->threat.chance, 100 * other->threat.chance);
    case YUT_REASON_TARGET:
      return yut_sentence (
          _ ("The better move threatens a bigger capture: %1$u steps, against %2$u after the weaker one."),
          better->threat.steps, other->threat.steps);
    case YUT_REASON_BEHIND:
      return yut_sentence (
          _ ("The better move keeps more behind the other side, to capture later: %1$u in pursuit, against %2$u after the weaker one."),
          better->n_chasing, other->n_chasing);
    case YUT_REASON_CLEAR:
      return yut_sentence (
          _ ("The better move leaves less in the other side’s way: %1$u to be chased, against %2$u after the weaker one."),
          better->n_chased, other->n_chased);
    default:
      return word_race (comparison->reason, better, other);
    }
}

static char *
word_move (guint number, YutMove move, const YutRules *rules)
{
  const char *name = yut_words_throw (move.result);
  g_autofree char *to = NULL;

  if (move.to.point == YUT_HOME)
    /* Translators: a move of a plan: its number, and a throw. */
    return yut_sentence (_ ("%1$u. Go home with %2$s."), number, name);

  if (yut_rules_has_trap_at (rules, move.to.point))
    /* Translators: a move of a plan: its number, and a throw. */
    return yut_sentence (_ ("%1$u. Go into the trap with %2$s."), number, name);

  to = yut_words_point_place (move.to.point, rules);

  /* Translators: a move of a plan: its number, a throw, and where a point is. */
  return yut_sentence (_ ("%1$u. Go with %2$s to %3$s."), number, name, to);
}

char *
yut_comparison_words_plan (const YutComparison *comparison)
{
  const YutPlan *plan = &comparison->better.plan;
  GString *text;

  if (plan->n_moves < 2)
    return NULL;

  text = g_string_new (NULL);
  for (guint i = 0; i < plan->n_moves; i++)
    {
      g_autofree char *move = word_move (i + 1, plan->moves[i], &comparison->rules);

      g_string_append_printf (text, i > 0 ? "\n%s" : "%s", move);
    }

  return g_string_free (text, FALSE);
}

char *
yut_comparison_words_hint (const YutComparison *comparison)
{
  g_autofree char *plan = yut_comparison_words_plan (comparison);
  g_autofree char *reason = yut_comparison_words (comparison);

  return plan != NULL ? g_strjoin ("\n", plan, reason, NULL) : g_steal_pointer (&reason);
}

char *
yut_comparison_words_warning (const YutComparison *comparison)
{
  g_autofree char *question = yut_sentence (
      yut_race_is_for_lesser_place (&comparison->position)
          ? _ ("Are you sure? Your chance of the next place would fall from %1$.0f%% to %2$.0f%%.")
          : _ ("Are you sure? Your chance of winning would fall from %1$.0f%% to %2$.0f%%."),
      100 * comparison->better.plan.chance, 100 * comparison->other.plan.chance);
  g_autofree char *reason = yut_comparison_words (comparison);

  return g_strjoin ("\n", question, reason, NULL);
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
  odds = yut_words_odds (direct);

  /* Translators: one or more throws, and their odds. */
  return yut_sentence (
      _ ("%1$s comes up %2$s of the time. Extra throws, after Yut, Mo or a capture, add the rest."),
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
  return reply->n_moves > 0 ? yut_sentence (_ ("%s hits"), throws->str) : NULL;
}
