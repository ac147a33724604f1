/* The house rules that a question spells out, because they bear on its answer. */

#include <glib/gi18n.h>

#include "yut-question-words.h"
#include "yut-rule-words.h"
#include "yut-slip.h"

static gboolean
involves_a_turn (const YutQuestion *question)
{
  YutPoint from = question->group.place.point;

  return from == YUT_THIRD_CORNER || from == YUT_CENTRE
         || yut_board_has_turn (&question->rules, question->group.place)
         || (question->has_move
             && (yut_move_crosses_centre (question->move, &question->rules)
                 || question->move.to.point == YUT_THIRD_CORNER
                 || question->move.to.point == YUT_CENTRE));
}

static gboolean
involves_the_finish (const YutQuestion *question)
{
  return !question->has_move || question->move.to.point == YUT_START_CORNER
         || question->move.to.point == YUT_HOME;
}

static gboolean
asks_for_the_best (const YutQuestion *question)
{
  return question->form == YUT_FORM_BEST || question->form == YUT_FORM_BETTER;
}

static gboolean
can_fall_into_a_trap (const YutQuestion *question)
{
  YutMoveList list;

  yut_position_list_moves (&question->position, &question->rules, &list);
  for (guint i = 0; i < list.length; i++)
    if (yut_rules_has_trap_at (&question->rules, list.moves[i].to.point))
      return TRUE;

  return FALSE;
}

static gboolean
party_bears_on (const YutQuestion *question, YutOption option)
{
  const YutPosition *position = &question->position;

  if (option == YUT_OPTION_PLACES)
    return position->n_sides > 2;
  if (asks_for_the_best (question))
    return TRUE;

  switch (option)
    {
    case YUT_OPTION_TRAP:
      return question->topic == YUT_TOPIC_TRAP
             || (question->form == YUT_FORM_ORDER && can_fall_into_a_trap (question));
    case YUT_OPTION_TWIN:
      return question->topic == YUT_TOPIC_TWIN;
    case YUT_OPTION_EMPTY_BACK:
      return position->sides[yut_position_side (position)].n_groups == 0
             && (question->form == YUT_FORM_DANGER || position->held[YUT_THROW_BACKDO] > 0);
    case YUT_OPTION_PATHS:
    case YUT_OPTION_SHORTCUTS:
    case YUT_OPTION_FINISH:
    case YUT_OPTION_STACKING:
    case YUT_OPTION_CAPTURE:
    case YUT_OPTION_BANKING:
    case YUT_OPTION_BACKDO:
    case YUT_OPTION_TEAMS:
    case YUT_OPTION_FLAT:
    case YUT_OPTION_NAK:
    case YUT_OPTION_PLACES:
    case YUT_OPTION_NAK_LOSES:
    case YUT_N_OPTIONS:
      break;
    }

  return question->topic == YUT_TOPIC_NAK_LOSES;
}

/* Whether someone who took @option to be otherwise might answer otherwise. */
static gboolean
bears_on (const YutQuestion *question, YutOption option)
{
  gboolean is_way = option == YUT_OPTION_PATHS || option == YUT_OPTION_SHORTCUTS;
  gboolean is_banking = option == YUT_OPTION_BANKING;

  if (option >= YUT_FIRST_PARTY_OPTION)
    return party_bears_on (question, option);
  if (question->topic == YUT_TOPIC_EMPTY_BACK)
    return FALSE;
  if (option == YUT_OPTION_BACKDO && !asks_for_the_best (question))
    return question->form == YUT_FORM_DANGER || question->result == YUT_THROW_BACKDO;

  switch (question->form)
    {
    case YUT_FORM_STICKS:
    case YUT_FORM_PLACES:
      return FALSE;
    case YUT_FORM_LANDING:
    case YUT_FORM_OUTCOME:
    case YUT_FORM_SPECIAL_POINT:
      return (option == YUT_OPTION_PATHS && involves_a_turn (question))
             || (option == YUT_OPTION_FINISH && involves_the_finish (question))
             || (option == YUT_OPTION_STACKING && question->form == YUT_FORM_OUTCOME
                 && question->has_move && question->move.stacks);
    case YUT_FORM_AFTER_THROW:
      return is_banking && yut_throw_earns_another (question->result);
    case YUT_FORM_AFTER_MOVE:
      return (is_banking && yut_throw_earns_another (question->result))
             || (option == YUT_OPTION_CAPTURE
                 && yut_position_side_at (&question->position, question->move.to.point) > 0);
    case YUT_FORM_ROUTES:
    case YUT_FORM_ORDER:
    case YUT_FORM_DANGER:
      return is_way;
    case YUT_FORM_BEST:
    case YUT_FORM_BETTER:
    case YUT_FORM_EMPTY_BACK:
    case YUT_N_FORMS:
      break;
    }

  return TRUE;
}

/* Takes @line. */
static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", line);
  g_free (line);
}

static char *
tell_rule (const YutQuestion *question, const YutRule *rule)
{
  /* Any rule may bear on the best move, so there each is only named. */
  if (asks_for_the_best (question))
    /* Translators: a rule and how it is set, as in “Getting Home” and “Land Exactly”. */
    return g_strdup_printf (_ ("House rule for %1$s: %2$s"), _ (rule->heading), _ (rule->choice));

  /* Translators: %s is a rule, in whole sentences. */
  return g_strdup_printf (_ ("House rule: %s"), yut_rule_words_plain (rule, &question->rules));
}

char *
yut_question_words_house_rules (const YutQuestion *question)
{
  const YutRule *const books[] = { yut_rule_book, yut_party_book };
  const YutRules *rules = &question->rules;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (books); i++)
    for (const YutRule *rule = books[i]; rule->id != NULL; rule++)
      if (rule->choice != NULL && yut_rule_applies (rule, rules)
          && yut_rules_is_house_rule (rules, rule->option) && bears_on (question, rule->option))
        add_line (text, tell_rule (question, rule));

  if (yut_rules_is_house_rule (rules, YUT_OPTION_NAK) && question->result == YUT_THROW_NAK
      && question->topic != YUT_TOPIC_NAK_LOSES)
    add_line (text,
              g_strdup (rules->nak_loses_turn
                            ? _ ("House rule: If a stick leaves the mat, the turn is lost.")
                            : _ ("House rule: If a stick leaves the mat, the throw is lost.")));

  return g_string_free (text, text->len == 0);
}
