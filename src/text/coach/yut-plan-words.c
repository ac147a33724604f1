#include "yut-plan-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

static char *
say_piece (const YutEvent *event, const YutRules *rules)
{
  gboolean says_horses = yut_words_say_horses (rules);
  const char *name = yut_words_throw (event->result);

  switch (yut_event_find_runner (event, rules))
    {
    case YUT_RUNNER_NEW:
      return yut_sentence (says_horses ? _ ("Bring on a new horse with %s.")
                                       : _ ("Bring on a new piece with %s."),
                           name);
    case YUT_RUNNER_ONLY:
      return yut_sentence (says_horses ? _ ("Move your horse on with %s.")
                                       : _ ("Move your piece on with %s."),
                           name);
    case YUT_RUNNER_FRONT:
      return yut_sentence (says_horses ? _ ("Move your front horse with %s.")
                                       : _ ("Move your front piece with %s."),
                           name);
    case YUT_RUNNER_MIDDLE:
      return yut_sentence (says_horses ? _ ("Move your middle horse with %s.")
                                       : _ ("Move your middle piece with %s."),
                           name);
    case YUT_RUNNER_BACK:
      return yut_sentence (says_horses ? _ ("Move your back horse with %s.")
                                       : _ ("Move your back piece with %s."),
                           name);
    case YUT_RUNNER_STACK:
      return yut_sentence (_ ("Move your stack with %s."), name);
    case YUT_RUNNER_FRONT_STACK:
      return yut_sentence (_ ("Move your front stack with %s."), name);
    case YUT_RUNNER_BACK_STACK:
      return yut_sentence (_ ("Move your back stack with %s."), name);
    }

  g_assert_not_reached ();
}

static char *
say_deed (const YutEvent *event, const YutRules *rules)
{
  const char *name = yut_words_throw (event->result);

  switch (yut_event_find_deed (event, rules))
    {
    case YUT_DEED_WIN:
    case YUT_DEED_HOME:
      return yut_sentence (_ ("Get home with %s."), name);
    case YUT_DEED_CAPTURE:
      return yut_sentence (_ ("Capture with %s."), name);
    case YUT_DEED_STACK:
      return yut_sentence (
          event->outcome.twinned ? _ ("Get a twin with %s.") : _ ("Make a stack with %s."), name);
    case YUT_DEED_SHORTCUT:
      if (event->move.to.point == YUT_CENTRE)
        return yut_sentence (_ ("Go to the centre with %s."), name);
      return yut_sentence (yut_event_takes_shortcut (event, rules)
                               ? _ ("Take the shortcut with %s.")
                               : _ ("Stop on the corner with %s."),
                           name);
    case YUT_DEED_TRAP:
    case YUT_DEED_PLAIN:
      break;
    }

  return say_piece (event, rules);
}

static char *
say_move (const YutComparison *comparison)
{
  const YutRules *rules = &comparison->rules;
  YutEvent event =
      yut_event_for_move (&comparison->position, rules, comparison->better.plan.moves[0]);
  YutEvent other =
      yut_event_for_move (&comparison->position, rules, comparison->other.plan.moves[0]);
  const char *name = yut_words_throw (event.result);
  g_autofree char *deed = say_deed (&event, rules);
  g_autofree char *other_deed = say_deed (&other, rules);
  gboolean is_plain = yut_event_find_deed (&event, rules) == YUT_DEED_PLAIN;

  if (event.result != other.result || !yut_group_equal (event.move.group, other.move.group))
    return g_str_equal (deed, other_deed) ? say_piece (&event, rules) : g_steal_pointer (&deed);
  if (is_plain && event.move.turns != other.move.turns)
    return yut_sentence (
        event.move.turns ? _ ("Turn inwards with %s.") : _ ("Go straight on with %s."), name);
  if (other.move.stacks && !event.move.stacks && event.move.turns == other.move.turns)
    return yut_sentence (_ ("Move with %s, but stay apart."), name);

  return g_steal_pointer (&deed);
}

static gboolean
is_reordering (const YutPlan *plan, const YutPlan *other)
{
  return plan->n_moves == 2 && other->n_moves == 2
         && plan->moves[0].result != other->moves[0].result
         && plan->moves[1].group.place.point == plan->moves[0].to.point
         && yut_group_equal (plan->moves[0].group, other->moves[0].group);
}

char *
yut_plan_words (const YutComparison *comparison)
{
  const YutPlan *plan = &comparison->better.plan;
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autofree char *first = say_move (comparison);
  g_autofree char *then = NULL;

  if (plan->n_moves < 2)
    return g_steal_pointer (&first);

  if (is_reordering (plan, &comparison->other.plan))
    return yut_sentence (_ ("Use %1$s first, then %2$s."), yut_words_throw (plan->moves[0].result),
                         yut_words_throw (plan->moves[1].result));

  for (guint i = 1; i < plan->n_moves; i++)
    g_string_append_printf (rest, i > 1 ? ", %s" : "%s", yut_words_throw (plan->moves[i].result));
  then = yut_sentence (plan->n_moves == 2 ? _ ("Then use %s.") : _ ("Then use %s, in that order."),
                       rest->str);

  return g_strjoin (" ", first, then, NULL);
}
