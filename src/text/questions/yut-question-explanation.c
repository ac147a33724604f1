/* An explanation says what was wrong with the answer, if anything, and then what is so. */

#include <glib/gi18n.h>

#include "yut-comparison-words.h"
#include "yut-event.h"
#include "yut-landing-words.h"
#include "yut-question-party.h"
#include "yut-question-words.h"
#include "yut-sentence.h"
#include "yut-slip.h"
#include "yut-words.h"

/* Takes both, of which either may be NULL. */
static char *
join (char *first, char *second)
{
  char *both;

  if (first == NULL || second == NULL)
    return first != NULL ? first : second;

  both = g_strjoin (" ", first, second, NULL);
  g_free (first);
  g_free (second);
  return both;
}

static char *
explain_sticks (const YutQuestion *question, YutThrow said)
{
  YutThrow result = question->result;
  YutSticks turned_over = ~question->sticks & ((1U << YUT_N_STICKS) - 1);
  const char *slip;

  if (question->is_nak)
    return g_strdup (_ ("A stick has left the mat, so this is Nak however the others lie."));

  if (said == result)
    slip = NULL;
  else if (said == YUT_THROW_NAK)
    slip = _ ("Every stick is on the mat, so it isn’t a Nak.");
  else if (said == YUT_THROW_DO && result == YUT_THROW_BACKDO)
    slip = _ ("Look at the mark on the one flat stick.");
  else if (said == YUT_THROW_BACKDO)
    slip = _ ("For Back-do, the marked stick must be the only flat one.");
  else if (MAX (yut_sticks_read (turned_over, &question->rules), YUT_THROW_DO) == said)
    slip = _ ("You counted the round sides. It’s the flat ones that count.");
  else
    slip = _ ("Count the flat sides again.");

  /* Translators: a throw, and what it means, as in “Two flat sides up: 2 steps”. */
  return join (g_strdup (slip), yut_sentence (_ ("This is %1$s. %2$s."), yut_words_throw (result),
                                              yut_words_throw_meaning (result)));
}

/* The slip that would make @move end on a piece of @side; NULL if it takes more than a slip. */
static const char *
tell_slip_onto (const YutQuestion *question, int side)
{
  const YutSide *pieces = &question->position.sides[side];

  for (guint i = 0; i < pieces->n_groups; i++)
    {
      YutPoint point = pieces->groups[i].place.point;
      YutSlip slip = yut_slip_find (question->move, &question->rules, point);

      if (point == question->group.place.point || slip > YUT_SLIP_STOPPED_SHORT)
        continue;
      if (slip < YUT_SLIP_COUNTED_START)
        return yut_landing_words_slip (question->move, &question->rules, point);

      return side == 0
                 ? yut_words_pick (
                     &question->rules,
                     _ ("It only passes over your other piece, and a stack needs an exact landing."),
                     _ ("It only passes over your other horse, and a stack needs an exact landing."))
                 : yut_words_pick (
                     &question->rules,
                     _ ("It only passes over the other side’s piece, and a capture needs an exact landing."),
                     _ ("It only passes over the other side’s horse, and a capture needs an exact landing."));
    }

  return NULL;
}

static const char *
refute_outcome (const YutQuestion *question, YutClaim said)
{
  const char *slip;

  switch (said)
    {
    case YUT_CLAIM_CAPTURES:
      slip = tell_slip_onto (question, 1);
      return slip != NULL ? slip
                          : yut_words_pick (&question->rules,
                                            _ ("The other side has no piece where it lands."),
                                            _ ("The other side has no horse where it lands."));
    case YUT_CLAIM_STACKS:
    case YUT_CLAIM_MAY_STACK:
      if (question->move.stacks)
        return _ ("In these rules nobody has to stack.");
      slip = tell_slip_onto (question, 0);
      return slip != NULL ? slip
                          : yut_words_pick (&question->rules,
                                            _ ("You have no other piece to join where it lands."),
                                            _ ("You have no other horse to join where it lands."));
    case YUT_CLAIM_REACHES_SHORTCUT:
      return yut_move_passes_turn (question->move, &question->rules)
                 ? _ ("It only passes the way into the shortcut, and would have to stop there.")
                 : _ ("No shortcut begins where it lands.");
    case YUT_CLAIM_GETS_HOME:
      return question->move.to.point == YUT_START_CORNER
                 ? yut_landing_words_finish_rule (&question->rules)
                 : _ ("It isn’t home yet.");
    case YUT_CLAIM_IS_TRAPPED:
    case YUT_CLAIM_IS_TWINNED:
      return yut_question_party_refute (question, said);
    case YUT_CLAIM_CANNOT_MOVE:
      return _ ("That move is allowed.");
    case YUT_CLAIM_JUST_MOVES:
    case YUT_CLAIM_MUST_TURN:
    case YUT_CLAIM_MUST_GO_STRAIGHT:
    case YUT_CLAIM_EITHER_WAY:
    case YUT_CLAIM_MOVE_AND_PASS:
    case YUT_CLAIM_MOVE_AND_THROW:
    case YUT_CLAIM_THROW_FIRST:
    case YUT_CLAIM_THROW_IS_LOST:
    case YUT_CLAIM_OPPONENT_THROWS:
    case YUT_CLAIM_PARTNER_THROWS:
    case YUT_CLAIM_THROW_ONCE:
    case YUT_CLAIM_THROW_TWICE:
    case YUT_CLAIM_BACKDO_IS_LOST:
    case YUT_CLAIM_ENTERS_FIRST:
    case YUT_CLAIM_ENTERS_LAST:
    case YUT_CLAIM_ENTERS_HOME:
    case YUT_CLAIM_SECOND_SIDE_THROWS:
    case YUT_CLAIM_THIRD_SIDE_THROWS:
    case YUT_CLAIM_GAME_IS_OVER:
    case YUT_N_CLAIMS:
      break;
    }

  return _ ("Look again at where it lands.");
}

static const char *
confirm_outcome (const YutQuestion *question)
{
  const char *arrival = yut_question_party_arrival (question, question->move);

  if (arrival != NULL)
    return arrival;

  switch (question->choices[question->answer])
    {
    case YUT_CLAIM_CAPTURES:
      return _ ("It captures what the other side has there.");
    case YUT_CLAIM_STACKS:
      return yut_words_pick (&question->rules, _ ("You have a piece there already, so they stack."),
                             _ ("You have a horse there already, so they stack."));
    case YUT_CLAIM_MAY_STACK:
      return yut_words_pick (&question->rules,
                             _ ("You have a piece there already, and choose whether to stack."),
                             _ ("You have a horse there already, and choose whether to stack."));
    case YUT_CLAIM_REACHES_SHORTCUT:
      return _ ("Its next move can take the shortcut from there.");
    case YUT_CLAIM_GETS_HOME:
      return yut_landing_words_finish_rule (&question->rules);
    default:
      return _ ("Nobody is on the space where it lands.");
    }
}

static char *
explain_outcome (const YutQuestion *question, guint answer)
{
  const YutRules *rules = &question->rules;
  const char *slip = NULL;

  if (!question->has_move)
    return join (yut_sentence (yut_words_say_horses (&question->rules)
                                   ? _ ("%s is more than this horse needs, so it can’t move.")
                                   : _ ("%s is more than this piece needs, so it can’t move."),
                               yut_words_throw (question->result)),
                 g_strdup (yut_landing_words_finish_rule (rules)));

  if (answer != question->answer)
    slip = refute_outcome (question, question->choices[answer]);

  return join (join (g_strdup (slip), yut_landing_words (question->move, rules)),
               g_strdup (confirm_outcome (question)));
}

static char *
explain_empty_back (const YutQuestion *question, guint answer)
{
  const char *slip = answer != question->answer
                         ? _ ("Some houses play it that way, but these rules don’t.")
                         : NULL;

  return join (join (g_strdup (slip), yut_landing_words (question->move, &question->rules)),
               g_strdup (yut_question_party_arrival (question, question->move)));
}

static char *
explain_routes (YutClaim said)
{
  const char *slip = NULL;

  if (said == YUT_CLAIM_MUST_TURN)
    slip = _ ("It may turn inwards, but doesn’t have to.");
  else if (said == YUT_CLAIM_MUST_GO_STRAIGHT)
    slip = _ ("It has stopped on the corner, so it may also turn inwards.");

  return join (g_strdup (slip), g_strdup (_ ("In these rules you choose the way from a corner.")));
}

static char *
tell_whether_again (YutThrow result)
{
  const char *name = yut_words_throw (result);

  return yut_throw_earns_another (result)
             ? yut_sentence (_ ("%s earns another throw."), name)
             : yut_sentence (_ ("Unlike Yut and Mo, %s earns no extra throw."), name);
}

static char *
explain_after_throw (const YutQuestion *question, YutClaim said)
{
  YutClaim truth = question->choices[question->answer];
  const char *slip = NULL;
  const char *order = NULL;

  if (question->topic == YUT_TOPIC_NAK_LOSES)
    return join (
        g_strdup (said != truth ? _ ("In these rules a Nak costs more than one throw.") : NULL),
        g_strdup (yut_question_party_rule (YUT_OPTION_NAK_LOSES, &question->rules)));
  if (truth == YUT_CLAIM_THROW_IS_LOST)
    return g_strdup (_ ("Nak is a stick off the mat. Nothing moves, and you don’t throw again."));

  if (said == YUT_CLAIM_THROW_IS_LOST)
    slip = yut_words_pick (&question->rules,
                           _ ("You have a piece that can use this throw, so it isn’t lost."),
                           _ ("You have a horse that can use this throw, so it isn’t lost."));

  if (truth == YUT_CLAIM_THROW_FIRST)
    order = _ ("You keep it, throw again, and then use your throws in any order.");
  else if (truth == YUT_CLAIM_MOVE_AND_THROW)
    order = _ ("You move first, and then throw again.");

  return join (join (g_strdup (slip), tell_whether_again (question->result)), g_strdup (order));
}

static char *
tell_what_move_earns (const YutEvent *event, const YutRules *rules)
{
  if (event->outcome.trapped > 0)
    return g_strdup (_ ("Falling in a trap doesn’t earn or cost a throw."));
  if (event->outcome.twinned)
    return g_strdup (_ ("A twin earns no throw."));
  if (event->outcome.captured == 0)
    return g_strdup (event->outcome.got_home      ? _ ("Getting home earns no throw.")
                     : event->outcome.stacked > 0 ? _ ("Stacking earns no throw.")
                                                  : NULL);

  if (event->outcome.earns_throw)
    return g_strdup (_ ("This capture earns another throw."));
  if (yut_capture_earns_throw (rules, YUT_THROW_DO))
    return g_strdup (_ ("Capturing with Yut or Mo doesn’t earn a second one."));

  return g_strdup (_ ("In these rules a capture doesn’t earn a throw."));
}

static char *
explain_after_move (const YutQuestion *question, YutClaim said)
{
  YutEvent event = yut_event_for_move (&question->position, &question->rules, question->move);
  YutClaim truth = question->choices[question->answer];
  char *text = NULL;

  if (said == YUT_CLAIM_PARTNER_THROWS)
    text = g_strdup (_ ("Partners never throw one after the other."));

  if (yut_throw_earns_another (event.result) && event.before.owed == 0)
    text = join (text, yut_sentence (_ ("You have already made the throw that %s earned."),
                                     yut_words_throw (event.result)));
  else if (!event.outcome.earns_throw || truth == YUT_CLAIM_THROW_TWICE
           || said == YUT_CLAIM_THROW_TWICE)
    text = join (text, tell_whether_again (event.result));

  text = join (text, tell_what_move_earns (&event, &question->rules));

  if (truth == YUT_CLAIM_OPPONENT_THROWS)
    return join (text, g_strdup (_ ("So the other side throws next.")));

  return join (text, g_strdup (truth == YUT_CLAIM_THROW_ONCE ? _ ("So you have one more throw.")
                                                             : _ ("So you have two more throws.")));
}

/* Where the same piece would get to with the other throw. */
static char *
refute_order (const YutQuestion *question, YutMove first)
{
  const YutRules *rules = &question->rules;
  YutPosition between = yut_position_after_move (&question->position, rules, first);
  YutMoveList seconds;

  if (yut_rules_has_trap_at (rules, first.to.point))
    return g_strdup (_ ("That move ends on a trap."));
  if (!yut_group_equal (first.group, question->group))
    return g_strdup (yut_words_pick (
        &question->rules, _ ("That spends a throw on another piece, and one piece needs both."),
        _ ("That spends a throw on another horse, and one horse needs both.")));

  yut_position_list_moves (&between, rules, &seconds);
  for (guint i = 0; i < seconds.length; i++)
    if (seconds.moves[i].group.place.point == first.to.point
        && seconds.moves[i].to.point != YUT_HOME)
      {
        g_autofree char *place = yut_landing_words_place (seconds.moves[i].to.point, rules);

        /* Translators: a throw, and a place. */
        return yut_sentence (
            yut_words_say_horses (&question->rules)
                ? _ ("After that move, %1$s would take the horse to %2$s instead.")
                : _ ("After that move, %1$s would take the piece to %2$s instead."),
            yut_words_throw (seconds.moves[i].result), place);
      }

  return g_strdup (yut_words_pick (
      &question->rules, _ ("After that move, the other throw can’t take the piece there."),
      _ ("After that move, the other throw can’t take the horse there.")));
}

static char *
explain_order (const YutQuestion *question, YutMove said)
{
  g_autofree char *stop = yut_landing_words_place (question->move.to.point, &question->rules);
  const char *first = yut_words_throw (question->move.result);
  const char *second = yut_words_throw (question->follow_up.result);

  return join (
      yut_move_equal (said, question->move) ? NULL : refute_order (question, said),
      question->follow_up.turns
          /* Translators: a throw, a place, and another throw. */
          ? yut_sentence (
              yut_words_say_horses (&question->rules)
                  ? _ (
                      "With %1$s first, a horse stops on %2$s, so %3$s can turn there and reach the target.")
                  : _ (
                      "With %1$s first, a piece stops on %2$s, so %3$s can turn there and reach the target."),
              first, stop, second)
          /* Translators: a throw, a place, and another throw. */
          : yut_sentence (
              yut_words_say_horses (&question->rules)
                  ? _ (
                      "With %1$s first, a horse gets to %2$s, and from there %3$s reaches the target.")
                  : _ (
                      "With %1$s first, a piece gets to %2$s, and from there %3$s reaches the target."),
              first, stop, second));
}

/* The move with @result that hits the target, or else that is most easily thought to. */
static YutSlip
find_attack (const YutQuestion *question, YutThrow result, YutMove *attack)
{
  YutSlip nearest = YUT_SLIP_OFF_THE_WAY;
  YutMoveList list;

  yut_question_list_attacks (question, result, &list);
  for (guint i = 0; i < list.length; i++)
    {
      YutSlip slip = yut_slip_find (list.moves[i], &question->rules, question->target);

      if (slip < nearest)
        {
          nearest = slip;
          *attack = list.moves[i];
        }
    }

  return nearest;
}

static char *
tell_attack (const YutQuestion *question, YutThrow result)
{
  const char *name = yut_words_throw (result);
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  YutMove attack = { 0 };
  YutSlip slip = find_attack (question, result, &attack);

  if (slip == YUT_SLIP_OFF_THE_WAY)
    return yut_sentence (yut_words_say_horses (&question->rules)
                             ? _ ("%s takes none of their horses there.")
                             : _ ("%s takes none of their pieces there."),
                         name);
  if (slip == YUT_SLIP_NONE && attack.group.place.point == YUT_YARD)
    return yut_sentence (yut_words_say_horses (&question->rules)
                             ? _ ("%s captures, with a new horse.")
                             : _ ("%s captures, with a new piece."),
                         name);

  from = yut_landing_words_place (attack.group.place.point, &question->rules);
  if (slip == YUT_SLIP_NONE)
    /* Translators: a throw, and a place. */
    return yut_sentence (_ ("%1$s captures, from %2$s."), name, from);

  to = yut_landing_words_place (attack.to.point, &question->rules);
  return join (attack.to.point == YUT_HOME
                   /* Translators: a throw, and a place. */
                   ? yut_sentence (_ ("%1$s misses: from %2$s it leads home."), name, from)
                   /* Translators: a throw, and two places. */
                   : yut_sentence (_ ("%1$s misses: from %2$s it leads to %3$s."), name, from, to),
               g_strdup (slip < YUT_SLIP_COUNTED_START && slip != YUT_SLIP_TURNED_UNASKED
                             ? yut_landing_words_slip (attack, &question->rules, question->target)
                             : NULL));
}

static char *
explain_danger (const YutQuestion *question, guint said)
{
  guint hit = question->choices[question->answer];
  char *text = NULL;

  if ((said & ~hit) != 0)
    text = tell_attack (question, g_bit_nth_lsf (said & ~hit, -1));
  else if (said != hit)
    text = yut_sentence (_ ("You missed %s."), yut_words_throw (g_bit_nth_lsf (hit & ~said, -1)));

  if (hit == 0)
    return join (text,
                 g_strdup (yut_words_pick (
                     &question->rules, _ ("No single throw brings one of their pieces to yours."),
                     _ ("No single throw brings one of their horses to yours."))));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    if (hit & 1U << result)
      text = join (text, tell_attack (question, result));

  return text;
}

static char *
compare (const YutQuestion *question, YutMove other)
{
  YutComparison comparison =
      yut_compare_moves (&question->position, &question->rules, question->move, other, NULL);

  return g_strdelimit (yut_comparison_words (&comparison), "\n", ' ');
}

static char *
explain_best (const YutQuestion *question, const YutMoveList *list, guint answer)
{
  guint other = answer != question->answer ? answer : yut_question_find_runner_up (question);

  return yut_question_is_right (question, other)
             ? g_strdup (_ ("No other move is clearly better than this one."))
             : compare (question, list->moves[other]);
}

static char *
explain_choice (const YutQuestion *question, guint answer)
{
  g_return_val_if_fail (answer < question->n_choices, NULL);

  switch (question->form)
    {
    case YUT_FORM_STICKS:
      return explain_sticks (question, question->choices[answer]);
    case YUT_FORM_OUTCOME:
    case YUT_FORM_SPECIAL_POINT:
      return explain_outcome (question, answer);
    case YUT_FORM_EMPTY_BACK:
      return explain_empty_back (question, answer);
    case YUT_FORM_PLACES:
      return yut_question_party_explain_places (question, question->choices[answer]);
    case YUT_FORM_ROUTES:
      return explain_routes (question->choices[answer]);
    case YUT_FORM_AFTER_THROW:
      return explain_after_throw (question, question->choices[answer]);
    case YUT_FORM_AFTER_MOVE:
      return explain_after_move (question, question->choices[answer]);
    case YUT_FORM_LANDING:
    case YUT_FORM_ORDER:
    case YUT_FORM_DANGER:
    case YUT_FORM_BEST:
    case YUT_FORM_BETTER:
    case YUT_N_FORMS:
      break;
    }

  return explain_danger (question, question->choices[answer]);
}

char *
yut_question_words_explain (const YutQuestion *question, guint answer)
{
  YutMoveList list;

  if (question->asks == YUT_ASKS_CHOICE)
    return explain_choice (question, answer);
  if (question->asks == YUT_ASKS_POINT)
    return join (g_strdup (yut_landing_words_slip (question->move, &question->rules, answer)),
                 yut_landing_words (question->move, &question->rules));

  yut_position_list_moves (&question->position, &question->rules, &list);
  g_return_val_if_fail (answer < list.length, NULL);

  return question->form == YUT_FORM_ORDER ? explain_order (question, list.moves[answer])
                                          : explain_best (question, &list, answer);
}
