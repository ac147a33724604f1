/* The commands that answer their arguments at once. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "yut-cli.h"
#include "yut-lessons.h"
#include "yut-notation.h"
#include "yut-record.h"
#include "yut-successors.h"
#include "yut-text.h"

#define MAX_DEPTH 64

gboolean
yut_cli_replay (const YutCliArguments *arguments, GError **error)
{
  g_autoptr (YutRecord) record = yut_record_load (arguments->words[0], error);
  g_autofree char *rules = NULL;
  g_autofree char *position = NULL;

  if (record == NULL)
    {
      g_prefix_error (error, "%s: ", arguments->words[0]);
      return FALSE;
    }

  rules = yut_rules_to_string (yut_record_get_rules (record));
  position = yut_position_to_string (yut_record_get_position (record));
  printf ("%s %s\n", rules, position);
  return TRUE;
}

gboolean
yut_cli_lessons (const YutCliArguments *arguments, GError **error)
{
  for (guint i = 0; yut_lessons[i] != NULL; i++)
    printf ("%s\t%u\t%s\n", yut_lessons[i]->id, yut_lessons[i]->n_steps, _ (yut_lessons[i]->title));

  return TRUE;
}

gboolean
yut_cli_perft (const YutCliArguments *arguments, GError **error)
{
  /* The position may be one argument or several. */
  g_autoptr (GString) question = g_string_new (NULL);
  YutPosition position;
  YutRules rules;
  guint depth;

  for (guint i = 0; i + 1 < arguments->n_words; i++)
    g_string_append_printf (question, " %s", arguments->words[i]);
  if (!yut_notation_parse (question->str, &rules, &position, error)
      || !yut_text_parse_number ("DEPTH", arguments->words[arguments->n_words - 1], 0, MAX_DEPTH,
                                 &depth, error))
    return FALSE;

  printf ("%" G_GUINT64_FORMAT "\n", yut_position_perft (&position, &rules, depth));
  return TRUE;
}
