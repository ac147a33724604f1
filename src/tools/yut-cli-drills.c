/* The command that prints practice questions. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "yut-cli.h"
#include "yut-computer.h"
#include "yut-notation.h"
#include "yut-question-words.h"
#include "yut-text.h"

/* The position after the one throw or move that is asked about. */
static char *
dup_position_after (const YutQuestion *question)
{
  const YutPosition *before = &question->position;
  YutPosition after;

  if (question->has_move)
    after = yut_position_after_move (before, &question->rules, question->move);
  else if (question->form == YUT_FORM_STICKS || question->form == YUT_FORM_AFTER_THROW)
    after = yut_position_after_throw (before, &question->rules, question->result);
  else
    return g_strdup ("-");

  return yut_position_to_string (&after);
}

static void
print_question (const YutQuestion *question)
{
  g_autofree char *rules = yut_rules_to_string (&question->rules);
  g_autofree char *before = yut_position_to_string (&question->position);
  g_autofree char *after = dup_position_after (question);
  g_autofree char *picture = yut_question_words_picture (question);
  g_autofree char *ask = yut_question_words_ask (question);
  g_autofree char *answer = yut_question_words_answer (question);

  printf ("%s %s\t%s\t%s", rules, before, after, ask);
  if (picture != NULL)
    printf (" %s", picture);
  printf ("\t%s\n", answer);
}

gboolean
yut_cli_drills (const YutCliArguments *arguments, GError **error)
{
  g_autoptr (GRand) rand = yut_computer_rand_new (arguments->seed, 0);
  YutSkill skill;

  if (!yut_skill_parse (arguments->words[0], &skill, error))
    return FALSE;
  if (!yut_skill_applies (skill, &arguments->rules))
    return yut_invalid (error, _ ("These rules have no such skill: %s"), yut_skill_get_key (skill));

  for (guint i = 0; i < arguments->count && !ferror (stdout); i++)
    {
      YutQuestion question = yut_question_make (skill, &arguments->rules, g_rand_int (rand));

      print_question (&question);
    }

  return TRUE;
}
