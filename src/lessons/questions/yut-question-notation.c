#include "yut-question-notation.h"

#include "yut-notation.h"
#include "yut-text.h"

/* Rules, position, form, topic, throw and piece; the move and its follow-up, as indices or -1; the
 * sticks, the ringed points and the target; the choices, and the answer. */
#define FORMAT "(ssssssiiuuuasu)"

/* These words are stored, so they never change. */
static const char *const form_keys[] = {
  "sticks", "landing", "outcome", "routes",        "after-throw", "after-move", "order",
  "danger", "best",    "better",  "special-point", "empty-back",  "places",     NULL,
};
static const char *const topic_keys[] = {
  "sticks",     "counting",     "again",         "shortcut", "corner", "passing",   "centre",
  "capture",    "passing-over", "capture-throw", "stacking", "finish", "overshoot", "routes",
  "banking",    "marked-stick", "backdo",        "nak",      "teams",  "trap",      "twin",
  "empty-back", "nak-loses",    "places",        "order",    "danger", "best",      NULL,
};
static const char *const claim_keys[] = {
  "captures",          "stacks",         "may-stack",   "reaches-shortcut", "gets-home",
  "cannot-move",       "just-moves",     "must-turn",   "must-go-straight", "either-way",
  "move-and-pass",     "move-and-throw", "throw-first", "throw-is-lost",    "opponent-throws",
  "partner-throws",    "throw-once",     "throw-twice", "is-trapped",       "is-twinned",
  "backdo-is-lost",    "enters-first",   "enters-last", "enters-home",      "second-side-throws",
  "third-side-throws", "game-is-over",   NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (form_keys) == YUT_N_FORMS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (topic_keys) == YUT_N_TOPICS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (claim_keys) == YUT_N_CLAIMS + 1);

/* The others choose among throws, or sets of them, whose numbers are the rules' own. */
static gboolean
chooses_claims (const YutQuestion *question)
{
  return question->form != YUT_FORM_STICKS && question->form != YUT_FORM_DANGER;
}

/* The moves that the question's own move, or else its follow-up, is one of. */
static YutMoveList
list_moves (const YutQuestion *question, gboolean follows_up)
{
  YutPosition position =
      follows_up ? yut_position_after_move (&question->position, &question->rules, question->move)
                 : question->position;
  YutMoveList list;

  yut_position_list_moves (&position, &question->rules, &list);

  return list;
}

static int
find_move (const YutQuestion *question, gboolean follows_up)
{
  YutMoveList list = list_moves (question, follows_up);

  for (guint i = 0; i < list.length; i++)
    if (yut_move_equal (list.moves[i], follows_up ? question->follow_up : question->move))
      return (int) i;

  return -1;
}

static gboolean
read_move (YutQuestion *question, gboolean follows_up, int index)
{
  YutMoveList list = list_moves (question, follows_up);

  if (index < 0 || index >= (int) list.length)
    return FALSE;

  *(follows_up ? &question->follow_up : &question->move) = list.moves[index];
  return TRUE;
}

static gboolean
read_choices (YutQuestion *question, const char *const *words)
{
  guint most = question->form == YUT_FORM_STICKS ? YUT_N_THROWS - 1 : G_MAXUINT8;

  for (; *words != NULL && question->n_choices < YUT_MAX_CHOICES; words++)
    {
      guint choice;

      if (!(chooses_claims (question)
                ? yut_text_parse_choice ("", *words, claim_keys, &choice, NULL)
                : yut_text_parse_number ("", *words, 0, most, &choice, NULL)))
        return FALSE;
      question->choices[question->n_choices++] = choice;
    }

  return *words == NULL;
}

static gboolean
can_be_answered (const YutQuestion *question)
{
  switch (question->asks)
    {
    case YUT_ASKS_CHOICE:
      return question->answer < question->n_choices;
    case YUT_ASKS_POINT:
      return question->has_move && question->answer == question->move.to.point;
    case YUT_ASKS_MOVE:
      return question->answer < list_moves (question, FALSE).length;
    }

  g_assert_not_reached ();
}

char *
yut_question_to_string (const YutQuestion *question)
{
  g_autofree char *rules = yut_rules_to_string (&question->rules);
  g_autofree char *position = yut_position_to_string (&question->position);
  g_autoptr (GString) group = g_string_new (NULL);
  GVariantBuilder choices = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  g_autoptr (GVariant) fields = NULL;

  yut_group_append (question->group, group);
  for (guint i = 0; i < question->n_choices; i++)
    g_variant_builder_add_value (&choices,
                                 chooses_claims (question)
                                     ? g_variant_new_string (claim_keys[question->choices[i]])
                                     : g_variant_new_printf ("%u", question->choices[i]));

  fields = g_variant_ref_sink (g_variant_new (
      FORMAT, rules, position, form_keys[question->form], topic_keys[question->topic],
      question->result < YUT_N_THROWS ? yut_throw_to_string (question->result) : "", group->str,
      question->has_move ? find_move (question, FALSE) : -1,
      question->form == YUT_FORM_ORDER ? find_move (question, TRUE) : -1, question->sticks,
      question->ringed, question->target, &choices, question->answer));

  return g_variant_print (fields, FALSE);
}

gboolean
yut_question_parse (const char *text, YutQuestion *question)
{
  g_autoptr (GVariant) fields = g_variant_parse (G_VARIANT_TYPE (FORMAT), text, NULL, NULL, NULL);
  g_autofree const char **choices = NULL;
  const char *rules, *position, *form, *topic, *result, *group;
  guint sticks, target, form_index;
  int move, follow_up;

  *question = (YutQuestion){ .result = YUT_N_THROWS };
  if (fields == NULL)
    return FALSE;

  g_variant_get (fields, "(&s&s&s&s&s&siiuuu^a&su)", &rules, &position, &form, &topic, &result,
                 &group, &move, &follow_up, &sticks, &question->ringed, &target, &choices,
                 &question->answer);
  if (!yut_rules_parse (rules, &question->rules, NULL)
      || !yut_position_parse (position, &question->rules, &question->position, NULL)
      || !yut_text_parse_choice ("", form, form_keys, &form_index, NULL)
      || !yut_text_parse_choice ("", topic, topic_keys, &question->topic, NULL)
      || (*result != '\0' && !yut_throw_parse (result, &question->result, NULL))
      || (*group != '\0' && !yut_group_parse (group, &question->rules, &question->group, NULL))
      || sticks >= 1U << YUT_N_STICKS || target > YUT_HOME)
    return FALSE;

  yut_question_set_form (question, form_index);
  question->shows_sticks = question->form == YUT_FORM_STICKS;
  question->is_nak = question->shows_sticks && question->result == YUT_THROW_NAK;
  question->sticks = sticks;
  question->target = target;
  question->has_move = move >= 0;

  return (move < 0 || read_move (question, FALSE, move))
         && (question->form != YUT_FORM_ORDER
             || (move >= 0 && read_move (question, TRUE, follow_up)))
         && read_choices (question, choices) && can_be_answered (question);
}
