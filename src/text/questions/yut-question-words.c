#include "yut-question-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-slip.h"
#include "yut-words.h"

static const char *const skills[YUT_N_SKILLS] = {
  [YUT_SKILL_STICKS] = N_ ("Reading the sticks"),  [YUT_SKILL_LANDING] = N_ ("Where it lands"),
  [YUT_SKILL_OUTCOME] = N_ ("What happens there"), [YUT_SKILL_TURN] = N_ ("Who throws next"),
  [YUT_SKILL_ORDER] = N_ ("Ordering throws"),      [YUT_SKILL_DANGER] = N_ ("Spotting danger"),
  [YUT_SKILL_BEST] = N_ ("Finding the best move"),
};

static const char *const topics[YUT_N_TOPICS] = {
  [YUT_TOPIC_STICKS] = N_ ("Reading the sticks"),
  [YUT_TOPIC_COUNTING] = N_ ("Counting steps"),
  [YUT_TOPIC_AGAIN] = N_ ("Throwing again after Yut or Mo"),
  [YUT_TOPIC_SHORTCUT] = N_ ("Reaching a shortcut"),
  [YUT_TOPIC_CORNER] = N_ ("Turning from a corner"),
  [YUT_TOPIC_PASSING] = N_ ("Passing a corner"),
  [YUT_TOPIC_CENTRE] = N_ ("Leaving the centre"),
  [YUT_TOPIC_CAPTURE] = N_ ("Capturing a piece"),
  [YUT_TOPIC_PASSING_OVER] = N_ ("Passing over a piece"),
  [YUT_TOPIC_CAPTURE_THROW] = N_ ("Who throws after a capture"),
  [YUT_TOPIC_STACKING] = N_ ("Landing on your own piece"),
  [YUT_TOPIC_FINISH] = N_ ("Landing on Start"),
  [YUT_TOPIC_OVERSHOOT] = N_ ("Going past Start"),
  [YUT_TOPIC_ROUTES] = N_ ("Choosing a way at a corner"),
  [YUT_TOPIC_BANKING] = N_ ("Keeping Yut and Mo"),
  [YUT_TOPIC_MARKED_STICK] = N_ ("Reading the marked stick"),
  [YUT_TOPIC_BACKDO] = N_ ("Moving with Back-do"),
  [YUT_TOPIC_NAK] = N_ ("A stick off the mat"),
  [YUT_TOPIC_TEAMS] = N_ ("Taking turns in teams"),
  [YUT_TOPIC_TRAP] = N_ ("Stopping on a trap"),
  [YUT_TOPIC_TWIN] = N_ ("Stopping on the twin space"),
  [YUT_TOPIC_EMPTY_BACK] = N_ ("Back-do with nothing on the board"),
  [YUT_TOPIC_NAK_LOSES] = N_ ("A Nak that loses the turn"),
  [YUT_TOPIC_PLACES] = N_ ("Playing on for places"),
  [YUT_TOPIC_ORDER] = N_ ("Ordering throws"),
  [YUT_TOPIC_DANGER] = N_ ("Spotting danger"),
  [YUT_TOPIC_BEST] = N_ ("Finding the best move"),
};

static const char *const horse_topics[YUT_N_TOPICS] = {
  [YUT_TOPIC_CAPTURE] = N_ ("Capturing a horse"),
  [YUT_TOPIC_PASSING_OVER] = N_ ("Passing over a horse"),
  [YUT_TOPIC_STACKING] = N_ ("Landing on your own horse"),
};

static const char *const claims[YUT_N_CLAIMS] = {
  [YUT_CLAIM_CAPTURES] = N_ ("It captures"),
  [YUT_CLAIM_STACKS] = N_ ("It must stack with your other piece"),
  [YUT_CLAIM_MAY_STACK] = N_ ("It may stack, or stay apart"),
  [YUT_CLAIM_REACHES_SHORTCUT] = N_ ("It stops where a shortcut begins"),
  [YUT_CLAIM_GETS_HOME] = N_ ("It gets home"),
  [YUT_CLAIM_CANNOT_MOVE] = N_ ("It can’t make that move"),
  [YUT_CLAIM_JUST_MOVES] = N_ ("Nothing special"),
  [YUT_CLAIM_MUST_TURN] = N_ ("Only inwards"),
  [YUT_CLAIM_MUST_GO_STRAIGHT] = N_ ("Only along the outside"),
  [YUT_CLAIM_EITHER_WAY] = N_ ("Either way, as you choose"),
  [YUT_CLAIM_MOVE_AND_PASS] = N_ ("You move, and your turn ends"),
  [YUT_CLAIM_MOVE_AND_THROW] = N_ ("You move, and then throw again"),
  [YUT_CLAIM_THROW_FIRST] = N_ ("You throw again before you move"),
  [YUT_CLAIM_THROW_IS_LOST] = N_ ("Your turn ends with no move"),
  [YUT_CLAIM_OPPONENT_THROWS] = N_ ("The other side"),
  [YUT_CLAIM_PARTNER_THROWS] = N_ ("Your partner"),
  [YUT_CLAIM_THROW_ONCE] = N_ ("You, with one more throw"),
  [YUT_CLAIM_THROW_TWICE] = N_ ("You, with two more throws"),
  [YUT_CLAIM_IS_TRAPPED] = N_ ("It has to start again"),
  [YUT_CLAIM_IS_TWINNED] = N_ ("A waiting one joins it"),
  [YUT_CLAIM_BACKDO_IS_LOST] = N_ ("The throw is lost"),
  [YUT_CLAIM_ENTERS_FIRST] = N_ ("You come on at the first space"),
  [YUT_CLAIM_ENTERS_LAST] = N_ ("You come on at the last space"),
  [YUT_CLAIM_ENTERS_HOME] = N_ ("A waiting one goes straight home"),
  [YUT_CLAIM_SECOND_SIDE_THROWS] = N_ ("Blue"),
  [YUT_CLAIM_THIRD_SIDE_THROWS] = N_ ("Green"),
  [YUT_CLAIM_GAME_IS_OVER] = N_ ("Nobody: the game is over"),
};

/* Adds a whole sentence, which it takes, if there is one. */
static void
add (GString *text, char *sentence)
{
  if (sentence != NULL)
    g_string_append_printf (text, text->len > 0 ? " %s" : "%s", sentence);
  g_free (sentence);
}

static char *
tell_throw (const YutQuestion *question)
{
  const char *name = yut_words_throw (question->result);
  gboolean is_saved = question->form != YUT_FORM_AFTER_THROW && question->rules.banking
                      && yut_throw_earns_another (question->result);

  if (is_saved)
    return yut_sentence (_ ("You’ve finished throwing, and have %s left to use."), name);

  return yut_sentence (_ ("You threw %s."), name);
}

/* A piece on the board has a ring instead. */
static char *
tell_new_piece (const YutQuestion *question)
{
  if (question->group.place.point != YUT_YARD)
    return NULL;

  return g_strdup (yut_words_pick (&question->rules, _ ("You use it on a new piece."),
                                   _ ("You use it on a new horse.")));
}

/* For the one in the ring: a piece, a horse and a stack; and then for a new one. */
static const char *
pick_subject (const YutQuestion *question, const char *const sentences[4])
{
  if (question->group.place.point == YUT_YARD)
    return sentences[3];

  return question->group.size > 1 ? sentences[2]
                                  : yut_words_pick (&question->rules, sentences[0], sentences[1]);
}

static char *
tell_direction (const YutQuestion *question)
{
  YutPlace place = question->group.place;

  if (!yut_place_needs_direction (place, &question->rules)
      || (place.point != YUT_CENTRE && question->result != YUT_THROW_BACKDO))
    return NULL;

  if (place.point == YUT_CENTRE)
    return g_strdup (place.from == yut_place_at (YUT_CENTRE).from
                         ? _ ("The circled one came from the second corner.")
                         : _ ("The circled one came from the first corner."));

  return g_strdup (place.from == yut_place_at (place.point).from
                       ? _ ("The circled one came along the outside.")
                       : _ ("The circled one came from the centre."));
}

static char *
tell_route (const YutQuestion *question)
{
  if (!question->has_move || !question->rules.optional_shortcuts
      || question->result == YUT_THROW_BACKDO
      || !yut_board_has_turn (&question->rules, question->group.place))
    return NULL;

  return g_strdup (question->move.turns ? _ ("You choose to turn inwards.")
                                        : _ ("You choose to go straight on."));
}

static char *
tell_deed (const YutQuestion *question)
{
  YutEvent event = yut_event_for_move (&question->position, &question->rules, question->move);

  if (event.outcome.place > 0)
    return g_strdup (yut_words_pick (&question->rules,
                                     _ ("You bring your last piece home with it."),
                                     _ ("You bring your last horse home with it.")));
  if (event.outcome.trapped > 0)
    return g_strdup (_ ("You stop on a trap with it."));
  if (event.outcome.twinned)
    return g_strdup (_ ("You stop on the twin space with it."));
  if (event.outcome.captured > 0)
    return g_strdup (_ ("You capture with it."));
  if (event.outcome.stacked > 0)
    return g_strdup (_ ("You make a stack with it."));
  if (event.outcome.got_home)
    return g_strdup (yut_words_pick (&question->rules, _ ("You bring a piece home with it."),
                                     _ ("You bring a horse home with it.")));

  return g_strdup (_ ("You move, without capturing."));
}

/* Each throw as often as it is counted. */
static char *
list_throws (const guint8 counts[YUT_N_HELD_THROWS])
{
  GString *text = g_string_new (NULL);

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    for (guint i = 0; i < counts[result]; i++)
      g_string_append_printf (text, text->len > 0 ? ", %s" : "%s", yut_words_throw (result));

  return g_string_free (text, FALSE);
}

static char *
tell_held (const YutQuestion *question)
{
  g_autofree char *held = list_throws (question->position.held);

  if (yut_position_count_held (&question->position) == 1)
    return tell_throw (question);

  /* Translators: %s is a list, such as “Gae, Mo”. */
  return yut_sentence (_ ("You threw %s."), held);
}

/* What a Nak would put at stake, besides itself. */
static char *
tell_stakes (const YutQuestion *question)
{
  g_autofree char *held = list_throws (question->position.held);

  if (question->position.owed > 1)
    return g_strdup (_ ("You have earned two throws."));

  /* Translators: %s is a throw. */
  return *held != '\0' ? yut_sentence (_ ("You’ve kept %s."), held) : NULL;
}

static char *
tell_standing (const YutQuestion *question)
{
  for (guint side = 1; side < question->position.n_sides; side++)
    if (yut_side_has_won (&question->position.sides[side]))
      /* Translators: %s is a side's colour. */
      return yut_sentence (_ ("%s has already finished."), yut_words_colour (side));

  return NULL;
}

static const char *
pose (const YutQuestion *question)
{
  switch (question->form)
    {
    case YUT_FORM_STICKS:
      return _ ("Which throw is this?");
    case YUT_FORM_LANDING:
      return pick_subject (question, (const char *[]){ _ ("Where does the circled piece land?"),
                                                       _ ("Where does the circled horse land?"),
                                                       _ ("Where does the circled stack land?"),
                                                       _ ("Where does it land?") });
    case YUT_FORM_OUTCOME:
    case YUT_FORM_SPECIAL_POINT:
      return pick_subject (question,
                           (const char *[]){ _ ("What happens if you move the circled piece?"),
                                             _ ("What happens if you move the circled horse?"),
                                             _ ("What happens if you move the circled stack?"),
                                             _ ("What happens?") });
    case YUT_FORM_EMPTY_BACK:
      return _ ("What happens?");
    case YUT_FORM_ROUTES:
      return pick_subject (question, (const char *[]){ _ ("Which way can the circled piece go?"),
                                                       _ ("Which way can the circled horse go?"),
                                                       _ ("Which way can the circled stack go?"),
                                                       _ ("Which way can it go?") });
    case YUT_FORM_AFTER_THROW:
      return _ ("What do you do next?");
    case YUT_FORM_AFTER_MOVE:
    case YUT_FORM_PLACES:
      return _ ("Who throws next?");
    case YUT_FORM_ORDER:
      return _ ("Which move comes first, if you want to land on the target this turn?");
    case YUT_FORM_DANGER:
      return yut_words_pick (&question->rules,
                             _ ("Which throws would let Blue capture your circled piece?"),
                             _ ("Which throws would let Blue capture your circled horse?"));
    case YUT_FORM_BEST:
      return _ ("What’s your best move?");
    case YUT_FORM_BETTER:
    case YUT_N_FORMS:
      break;
    }

  return _ ("This is from one of your own games. What’s the best move?");
}

char *
yut_question_words_ask (const YutQuestion *question)
{
  GString *text = g_string_new (NULL);

  switch (question->form)
    {
    case YUT_FORM_LANDING:
    case YUT_FORM_OUTCOME:
    case YUT_FORM_SPECIAL_POINT:
      add (text, tell_throw (question));
      add (text, tell_new_piece (question));
      add (text, tell_direction (question));
      add (text, tell_route (question));
      break;
    case YUT_FORM_ROUTES:
      add (text, tell_throw (question));
      break;
    case YUT_FORM_AFTER_THROW:
      add (text, tell_stakes (question));
      add (text, tell_throw (question));
      break;
    case YUT_FORM_EMPTY_BACK:
      add (text, g_strdup (_ ("You have nothing on the board.")));
      add (text, tell_throw (question));
      break;
    case YUT_FORM_PLACES:
      add (text, g_strdup (_ ("Blue plays after you, and then Green.")));
      add (text, tell_standing (question));
      add (text, tell_throw (question));
      add (text, tell_deed (question));
      break;
    case YUT_FORM_AFTER_MOVE:
      if (question->rules.teams)
        add (text, g_strdup (_ ("You are playing in teams.")));
      add (text, tell_throw (question));
      add (text, tell_deed (question));
      break;
    case YUT_FORM_ORDER:
    case YUT_FORM_BEST:
    case YUT_FORM_BETTER:
      add (text, tell_held (question));
      break;
    case YUT_FORM_STICKS:
    case YUT_FORM_DANGER:
    case YUT_N_FORMS:
      break;
    }

  add (text, g_strdup (pose (question)));
  return g_string_free (text, FALSE);
}

const char *
yut_question_words_how (const YutQuestion *question)
{
  if (question->asks == YUT_ASKS_CHOICE)
    return NULL;

  return question->asks == YUT_ASKS_POINT ? _ ("Press that space.") : _ ("Choose your move.");
}

static char *
describe_sticks (const YutQuestion *question)
{
  const char *sides[YUT_N_STICKS];
  GString *text;

  if (question->is_nak)
    return g_strdup (_ ("One stick has left the mat."));

  for (guint i = 0; i < YUT_N_STICKS; i++)
    sides[i] = question->sticks >> i & 1 ? C_ ("stick", "flat") : C_ ("stick", "round");

  text = g_string_new (NULL);
  /* Translators: each %s is “flat” or “round”. */
  add (text, yut_sentence (_ ("The sides that are up are %s, %s, %s and %s."), sides[0], sides[1],
                           sides[2], sides[3]));

  G_STATIC_ASSERT (YUT_MARKED_STICK == 0);
  if (question->rules.backdo)
    add (text, g_strdup (_ ("The first is the marked stick.")));

  return g_string_free (text, FALSE);
}

char *
yut_question_words_picture (const YutQuestion *question)
{
  g_autofree char *place = NULL;

  if (question->shows_sticks)
    return describe_sticks (question);
  if (question->ringed == 0)
    return NULL;

  place = yut_words_point (g_bit_nth_lsf (question->ringed, -1), &question->rules);
  return yut_sentence (question->form == YUT_FORM_ORDER ? _ ("The target is at %s.")
                                                        : _ ("The ring is at %s."),
                       place);
}

char *
yut_question_words_choice (const YutQuestion *question, guint index)
{
  guint8 counts[YUT_N_HELD_THROWS];
  guint choice;

  g_return_val_if_fail (index < question->n_choices, NULL);

  choice = question->choices[index];
  if (question->form == YUT_FORM_STICKS)
    return g_strdup (yut_words_throw_heading (choice));
  if (question->form != YUT_FORM_DANGER && choice == YUT_CLAIM_STACKS
      && yut_words_say_horses (&question->rules))
    return g_strdup (_ ("It must stack with your other horse"));
  if (question->form != YUT_FORM_DANGER)
    return g_strdup (_ (claims[choice]));
  if (choice == 0)
    return g_strdup (_ ("No single throw"));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    counts[result] = choice >> result & 1;

  return list_throws (counts);
}

static char *
describe_move (const YutMove *move, const YutRules *rules)
{
  g_autofree char *from = yut_words_point (move->group.place.point, rules);
  g_autofree char *to = yut_words_point (move->to.point, rules);

  return yut_sentence (
      yut_words_say_horses (rules)
          /* Translators: a throw, how many pieces move, and two places. */
          ? ngettext ("%1$s: move %2$s horse from %3$s to %4$s.",
                      "%1$s: move %2$s horses from %3$s to %4$s.", move->group.size)
          : ngettext ("%1$s: move %2$s piece from %3$s to %4$s.",
                      "%1$s: move %2$s pieces from %3$s to %4$s.", move->group.size),
      yut_words_throw (move->result), yut_words_count (move->group.size), from, to);
}

char *
yut_question_words_answer (const YutQuestion *question)
{
  if (question->asks == YUT_ASKS_CHOICE)
    return yut_question_words_choice (question, question->answer);
  if (question->asks == YUT_ASKS_POINT)
    return yut_words_point (question->answer, &question->rules);

  return describe_move (&question->move, &question->rules);
}

const char *
yut_skill_words (YutSkill skill)
{
  g_return_val_if_fail (skill < YUT_N_SKILLS, NULL);

  return _ (skills[skill]);
}

const char *
yut_topic_words (YutTopic topic, const YutRules *rules)
{
  g_return_val_if_fail (topic < YUT_N_TOPICS, NULL);

  return _ (horse_topics[topic] != NULL && yut_words_say_horses (rules) ? horse_topics[topic]
                                                                        : topics[topic]);
}
