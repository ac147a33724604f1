#include "yut-landing-words.h"

#include <glib/gi18n.h>

#include "yut-question-party.h"
#include "yut-sentence.h"
#include "yut-slip.h"
#include "yut-words.h"

char *
yut_landing_words_place (YutPoint point, const YutRules *rules)
{
  return yut_point_is_on_board (point) ? yut_words_point_place (point, rules)
                                       : yut_words_point (point, rules);
}

static const char *
tell_centre_rule (const YutRules *rules)
{
  if (rules->paths == YUT_PATHS_CROSS)
    return yut_words_pick (
        rules,
        _ ("In these rules every way through the centre leads towards home, whether a piece stops there or not."),
        _ ("In these rules every way through the centre leads towards home, whether a horse stops there or not."));
  if (rules->paths == YUT_PATHS_STRAIGHT)
    return yut_words_pick (
        rules, _ ("In these rules a piece never turns at the centre, even after stopping there."),
        _ ("In these rules a horse never turns at the centre, even after stopping there."));

  return yut_words_pick (rules, _ ("A piece turns at the centre only if its move starts there."),
                         _ ("A horse turns at the centre only if its move starts there."));
}

const char *
yut_landing_words_finish_rule (const YutRules *rules)
{
  if (rules->finish == YUT_FINISH_PASS)
    return yut_words_pick (
        rules,
        _ ("In these rules a piece is home only once it goes past Start, by any number of steps."),
        _ ("In these rules a horse is home only once it goes past Start, by any number of steps."));
  if (rules->finish == YUT_FINISH_REACH)
    return yut_words_pick (
        rules,
        _ ("In these rules a piece is home as soon as it reaches Start, even with steps to spare."),
        _ ("In these rules a horse is home as soon as it reaches Start, even with steps to spare."));

  return yut_words_pick (
      rules,
      _ ("In these rules a piece gets home by landing exactly on Start, and may not go past it."),
      _ ("In these rules a horse gets home by landing exactly on Start, and may not go past it."));
}

static const char *
tell_miscount (YutMove move, const YutRules *rules)
{
  return move.group.place.point == YUT_YARD
             ? yut_words_pick (
                 rules,
                 _ ("That counts Start as a step, but a new piece’s first step is the space after it."),
                 _ ("That counts Start as a step, but a new horse’s first step is the space after it."))
             : yut_words_pick (
                 rules,
                 _ ("That counts the space that the piece starts on, but the first step is the next space."),
                 _ ("That counts the space that the horse starts on, but the first step is the next space."));
}

const char *
yut_landing_words_slip (YutMove move, const YutRules *rules, YutPoint point)
{
  gboolean at_centre = move.group.place.point == YUT_CENTRE;

  switch (yut_slip_find (move, rules, point))
    {
    case YUT_SLIP_NONE:
      return NULL;
    case YUT_SLIP_HOME_TOO_SOON:
    case YUT_SLIP_HOME_TOO_LATE:
      return yut_landing_words_finish_rule (rules);
    case YUT_SLIP_WENT_FORWARDS:
      return _ ("That’s a step forwards, and Back-do goes backwards.");
    case YUT_SLIP_OTHER_ENTRY:
      return _ ("Some houses play it that way, but these rules don’t.");
    case YUT_SLIP_MISSED_TURN:
      return at_centre
                 ? yut_words_pick (
                     rules, _ ("That misses the turn: from the centre, this piece heads for home."),
                     _ ("That misses the turn: from the centre, this horse heads for home."))
                 : yut_words_pick (
                     rules, _ ("That misses the turn: from this corner, the piece goes inwards."),
                     _ ("That misses the turn: from this corner, the horse goes inwards."));
    case YUT_SLIP_TURNED_UNASKED:
      return yut_words_pick (
          rules, _ ("That takes the turn, but this piece was to go on without turning."),
          _ ("That takes the turn, but this horse was to go on without turning."));
    case YUT_SLIP_TURNED_PASSING:
      return yut_move_crosses_centre (move, rules) && !at_centre
                 ? tell_centre_rule (rules)
                 : yut_words_pick (
                     rules,
                     _ ("That turns at a corner which is only passed, but a piece turns only where its move starts."),
                     _ ("That turns at a corner which is only passed, but a horse turns only where its move starts."));
    case YUT_SLIP_OTHER_CENTRE:
      return tell_centre_rule (rules);
    case YUT_SLIP_COUNTED_START:
      return tell_miscount (move, rules);
    case YUT_SLIP_STOPPED_SHORT:
      return yut_words_pick (rules,
                             _ ("That stops short, and a piece takes every step of its throw."),
                             _ ("That stops short, and a horse takes every step of its throw."));
    case YUT_SLIP_WENT_TOO_FAR:
      return _ ("That’s the right way, but too far.");
    case YUT_SLIP_OFF_THE_WAY:
      break;
    }

  return move.result == YUT_THROW_BACKDO && move.group.place.point != YUT_YARD
             ? yut_words_pick (rules, _ ("That isn’t the space just behind this piece."),
                               _ ("That isn’t the space just behind this horse."))
             : yut_words_pick (rules, _ ("This throw can’t take the piece there."),
                               _ ("This throw can’t take the horse there."));
}

char *
yut_landing_words (YutMove move, const YutRules *rules)
{
  g_autofree char *steps = yut_words_steps (move.result);
  const char *name = yut_words_throw (move.result);

  if (move.result == YUT_THROW_BACKDO && move.group.place.point == YUT_YARD)
    return g_strdup (yut_question_party_rule (YUT_OPTION_EMPTY_BACK, rules));
  if (move.to.point == YUT_HOME)
    /* Translators: a throw, and its steps, as in “3 steps”. */
    return yut_sentence (_ ("%1$s is %2$s, which takes it home."), name, steps);

  return yut_sentence (_ ("%1$s is %2$s."), name, steps);
}
