#include "yut-call-words.h"

#include <glib/gi18n.h>

const char *
yut_call_words_shout (const YutEvent *event)
{
  if (event->kind == YUT_EVENT_MOVE && event->outcome.captured > 0)
    return _ ("Got you!");
  if (event->kind == YUT_EVENT_MOVE)
    return event->outcome.got_home && !event->outcome.won ? _ ("Home!") : NULL;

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

  if (captured > 1)
    return g_strdup_printf (ngettext ("%u at once", "%u at once", captured), captured);
  if (captured > 0)
    return g_strdup (event->outcome.earns_throw ? _ ("Throw again") : _ ("Back to the yard"));

  return g_strdup_printf (ngettext ("%u to go", "%u to go", left), left);
}

char *
yut_call_words_meaning (const YutEvent *event)
{
  int steps = yut_throw_steps (event->result);

  if (event->kind == YUT_EVENT_MOVE)
    return explain_move (event);
  if (event->result == YUT_THROW_NAK)
    return g_strdup (_ ("Off the mat"));
  if (event->kind == YUT_EVENT_OPENING)
    return g_strdup (_ ("For who starts"));
  if (event->result == YUT_THROW_BACKDO)
    return g_strdup (event->outcome.dropped[YUT_THROW_BACKDO] > 0 ? _ ("Nothing to move back")
                                                                  : _ ("One step back"));

  return g_strdup_printf (ngettext ("%d step, and once more", "%d steps, and once more", steps),
                          steps);
}
