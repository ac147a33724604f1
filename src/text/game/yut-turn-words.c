#include "yut-turn-words.h"

#include <glib/gi18n.h>

#include "yut-score-words.h"
#include "yut-words.h"

static const char *
name_landmark (YutPoint point)
{
  switch (point)
    {
    case YUT_FIRST_CORNER:
      return _ ("To the first corner");
    case YUT_SECOND_CORNER:
      return _ ("To the second corner");
    case YUT_THIRD_CORNER:
      return _ ("To the third corner");
    case YUT_START_CORNER:
      return _ ("To Start");
    case YUT_CENTRE:
      return _ ("To the centre");
    default:
      return NULL;
    }
}

static const char *
count_home (guint size)
{
  /* Translators: how many pieces got home. Korean counts them 한, 두, 석, 넉. */
  const char *const counts[YUT_MAX_PIECES] = { C_ ("home", "1"), C_ ("home", "2"), C_ ("home", "3"),
                                               C_ ("home", "4") };

  return counts[size - 1];
}

static char *
describe_move (const YutEvent *event, const YutRules *rules)
{
  const YutOutcome *outcome = &event->outcome;
  guint size = event->move.group.size;

  if (outcome->trapped > 0)
    return g_strdup (_ ("Fell into a trap"));
  if (outcome->twinned)
    return g_strdup (outcome->captured > 0 ? _ ("Captured, and got a twin!") : _ ("Got a twin"));
  if (yut_event_find_rank (event) > 0)
    /* Translators: %s is a place, such as 2nd. */
    return g_strdup_printf (_ ("Took %s place"),
                            yut_score_words_place (yut_event_find_rank (event)));
  if (outcome->captured > 0)
    return g_strdup_printf (ngettext ("Captured %s!", "Captured %s!", outcome->captured),
                            yut_words_count (outcome->captured));
  if (outcome->got_home)
    return g_strdup_printf (ngettext ("Brought %s home", "Brought %s home", size),
                            count_home (size));
  if (outcome->stacked > 0)
    return g_strdup_printf (rules->optional_stacking ? _ ("Hitched %s together")
                                                     : _ ("Made a stack of %s"),
                            yut_words_stack (outcome->stacked));
  if (event->result == YUT_THROW_BACKDO && event->move.group.place.point == YUT_YARD)
    return g_strdup (event->move.to.point == YUT_LAST_POINT ? _ ("Came on at the last space")
                                                            : _ ("Came on at the first space"));
  if (name_landmark (event->move.to.point) != NULL)
    return g_strdup (name_landmark (event->move.to.point));
  if (yut_event_takes_shortcut (event, rules))
    return g_strdup (_ ("Took the shortcut"));
  if (event->move.group.place.point == YUT_YARD)
    return g_strdup (yut_words_say_horses (rules) ? _ ("Brought on a horse")
                                                  : _ ("Brought on a piece"));

  return yut_words_steps (event->result);
}

char *
yut_turn_words_fate (YutFate fate, YutThrow result, const YutEvent *event, const YutRules *rules)
{
  switch (fate)
    {
    case YUT_FATE_MOVED:
      return describe_move (event, rules);
    case YUT_FATE_OPENING:
      return g_strdup (_ ("For who starts"));
    case YUT_FATE_OFF_THE_MAT:
      return g_strdup (rules->nak_loses_turn ? _ ("The turn is lost") : _ ("Off the mat"));
    case YUT_FATE_DROPPED:
      if (event->result == YUT_THROW_NAK && rules->nak_loses_turn)
        return g_strdup (_ ("Lost to the Nak"));
      return g_strdup (result == YUT_THROW_BACKDO ? _ ("Nothing to move back")
                                                  : _ ("Too far to finish"));
    case YUT_FATE_HELD:
      break;
    }

  return g_strdup (_ ("Still to move"));
}
