#include "yut-call-words.h"

#include <glib/gi18n.h>

static const char *
shout_move (const YutOutcome *outcome)
{
  if (outcome->won)
    return NULL;
  if (outcome->place > 0)
    return outcome->place == 1 ? _ ("First!") : _ ("Second!");
  if (outcome->trapped > 0)
    /* Translators: a piece has fallen into a trap. */
    return _ ("Splash!");
  if (outcome->captured > 0)
    return _ ("Got you!");
  if (outcome->twinned)
    return _ ("Twins!");

  return outcome->got_home ? _ ("Home!") : NULL;
}

const char *
yut_call_words_shout (const YutEvent *event)
{
  if (event->kind == YUT_EVENT_MOVE)
    return shout_move (&event->outcome);

  switch (event->result)
    {
    case YUT_THROW_YUT:
      return _ ("Yut!");
    case YUT_THROW_MO:
      return _ ("Mo!");
    case YUT_THROW_BACKDO:
      return _ ("Back-do!");
    case YUT_THROW_NAK:
      return _ ("Nak!");
    default:
      return NULL;
    }
}

static char *
explain_move (const YutEvent *event)
{
  guint captured = event->outcome.captured;
  const YutSide *side = &event->after.sides[yut_position_side (&event->before)];
  guint left = yut_side_count_pieces (side) - side->home;

  if (event->outcome.place > 0)
    return g_strdup (_ ("The others play on"));
  if (event->outcome.trapped > 0)
    return g_strdup (_ ("Trapped: back to the yard"));
  if (event->outcome.twinned)
    return g_strdup (captured > 0 ? _ ("And a twin joins") : _ ("One more joins in"));
  if (captured > 1)
    return g_strdup_printf (ngettext ("%u at once", "%u at once", captured), captured);
  if (captured > 0)
    return g_strdup (event->outcome.earns_throw ? _ ("Throw again") : _ ("Back to the yard"));

  return g_strdup_printf (ngettext ("%u to go", "%u to go", left), left);
}

static char *
explain_nak (const YutEvent *event, const YutRules *rules)
{
  guint lost = 0;

  if (event->kind == YUT_EVENT_OPENING || !rules->nak_loses_turn)
    return g_strdup (_ ("Off the mat"));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    lost += event->outcome.dropped[result];

  return lost == 0 ? g_strdup (_ ("The turn is lost"))
                   : g_strdup_printf (
                       ngettext ("%u held throw is lost", "%u held throws are lost", lost), lost);
}

static const char *
explain_backdo (const YutEvent *event, const YutRules *rules)
{
  if (event->outcome.dropped[YUT_THROW_BACKDO] > 0)
    return _ ("Nothing to move back");
  if (rules->empty_back == YUT_EMPTY_BACK_LOST
      || event->before.sides[yut_position_side (&event->before)].n_groups > 0)
    return _ ("One step back");
  if (rules->empty_back == YUT_EMPTY_BACK_HOME)
    return _ ("From the yard straight home");

  return rules->empty_back == YUT_EMPTY_BACK_DO ? _ ("From the yard to the first point")
                                                : _ ("From the yard to the last point");
}

char *
yut_call_words_meaning (const YutEvent *event, const YutRules *rules)
{
  int steps = yut_throw_steps (event->result);

  if (event->kind == YUT_EVENT_MOVE)
    return explain_move (event);
  if (event->result == YUT_THROW_NAK)
    return explain_nak (event, rules);
  if (event->kind == YUT_EVENT_OPENING)
    return g_strdup (_ ("For who starts"));
  if (event->result == YUT_THROW_BACKDO)
    return g_strdup (explain_backdo (event, rules));

  return g_strdup_printf (ngettext ("%d step, and once more", "%d steps, and once more", steps),
                          steps);
}
