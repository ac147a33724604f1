/* The commands that answer lines of “RULES POSITION” from standard input. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "yut-cli-input.h"
#include "yut-cli.h"
#include "yut-comparison-words.h"
#include "yut-computer.h"
#include "yut-hint.h"
#include "yut-judge.h"
#include "yut-notation.h"
#include "yut-successors.h"
#include "yut-text.h"

typedef struct
{
  YutRules rules;
  YutPosition position;
  YutPlayerKind level;
  GRand *rand;
} Question;

typedef char *(*Answerer) (const Question *question, GError **error);

static gboolean
parse_line (const GString *line, guint number, Question *question, GError **error)
{
  if (line->len > YUT_MAX_LINE_BYTES)
    return yut_invalid (error, _ ("The line is longer than 4,096 bytes"));
  if (!yut_text_check_utf8 (line->str, line->len, error))
    {
      yut_error_name_line (error, number);
      return FALSE;
    }

  return yut_notation_parse (line->str, &question->rules, &question->position, error);
}

static gboolean
wants_answer (const GString *line)
{
  gboolean is_whole = line->len <= YUT_MAX_LINE_BYTES && strlen (line->str) == line->len;

  return !yut_text_is_blank (line->str) || (!is_whole && strchr (line->str, '#') == NULL);
}

static gboolean
answer_lines (const YutCliArguments *arguments, Answerer answerer)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GRand) rand = yut_computer_rand_new (arguments->seed, 0);
  Question question = { .level = arguments->level, .rand = rand };
  YutInput input = { 0 };
  gboolean all_good = TRUE;

  while (yut_input_read_line (&input, line))
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *answer = NULL;

      if (!wants_answer (line))
        continue;
      if (parse_line (line, input.number, &question, &error))
        answer = answerer (&question, &error);

      if (answer != NULL)
        puts (answer);
      else
        {
          printf ("error: %s\n", error->message);
          all_good = FALSE;
        }
      fflush (stdout);
    }

  return all_good;
}

static int
compare_bytes (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
answer_next (const Question *question, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  YutSuccessors successors;

  yut_position_list_successors (&question->position, &question->rules, &successors);
  if (successors.length == 0)
    return g_strdup ("over");

  for (guint i = 0; i < successors.length; i++)
    g_ptr_array_add (texts, yut_position_to_string (&successors.positions[i]));
  g_ptr_array_sort (texts, compare_bytes);

  return g_strjoinv (" | ", (GStrv) texts->pdata);
}

static gboolean
check_move_is_due (const Question *question, GError **error)
{
  return yut_position_phase (&question->position, &question->rules) == YUT_PHASE_MOVE
         || yut_invalid (error, _ ("No move is due"));
}

static char *
answer_best (const Question *question, GError **error)
{
  YutPosition next;

  if (!check_move_is_due (question, error))
    return NULL;

  next = yut_position_after_move (&question->position, &question->rules,
                                  yut_computer_choose (question->level, &question->position,
                                                       &question->rules, question->rand, NULL));
  return yut_position_to_string (&next);
}

static char *
answer_chance (const Question *question, GError **error)
{
  YutChances chances =
      yut_judge_position (&question->position, &question->rules, YUT_EFFORT_FULL, NULL);
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < question->position.n_sides; side++)
    g_string_append_printf (text, side == 0 ? "%.4f" : " %.4f", chances.sides[side]);

  return g_string_free (text, FALSE);
}

static char *
answer_why (const Question *question, GError **error)
{
  g_autofree char *position = NULL;
  g_autofree char *words = NULL;
  YutPosition next;
  YutReason reason;
  YutHint hint;

  if (!check_move_is_due (question, error))
    return NULL;

  hint = yut_hint_find (&question->position, &question->rules, NULL);
  next = yut_position_after_move (&question->position, &question->rules,
                                  hint.comparison.better.plan.moves[0]);
  position = yut_position_to_string (&next);
  words = yut_comparison_words (&hint.comparison);
  reason = hint.comparison.reason;
  if (reason != YUT_REASON_ONLY && hint.lead < YUT_CLOSE_LEAD)
    reason = YUT_REASON_CLOSE;

  return g_strjoin ("\t", position, yut_reason_to_string (reason), g_strdelimit (words, "\n", ' '),
                    NULL);
}

gboolean
yut_cli_next (const YutCliArguments *arguments, GError **error)
{
  return answer_lines (arguments, answer_next);
}

gboolean
yut_cli_best (const YutCliArguments *arguments, GError **error)
{
  return answer_lines (arguments, answer_best);
}

gboolean
yut_cli_chance (const YutCliArguments *arguments, GError **error)
{
  return answer_lines (arguments, answer_chance);
}

gboolean
yut_cli_why (const YutCliArguments *arguments, GError **error)
{
  return answer_lines (arguments, answer_why);
}
