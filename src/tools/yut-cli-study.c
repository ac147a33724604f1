/* The commands that answer their arguments at once. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "yut-cli-progress.h"
#include "yut-cli.h"
#include "yut-lessons.h"
#include "yut-notation.h"
#include "yut-path.h"
#include "yut-record.h"
#include "yut-successors.h"
#include "yut-text.h"

#define MAX_DEPTH 64

/* Progress is counted in the sequences of this many steps. */
#define PROGRESS_DEPTH 4

typedef struct
{
  const YutRules *rules;
  guint depth_beyond;
  guint done;
  guint total;
  gint64 next_report;
} Count;

static guint64
count_sequences (Count *count, const YutPosition *position, guint depth)
{
  YutSuccessors successors;
  guint64 sum = 0;

  if (depth == 0)
    {
      yut_progress_show (&count->next_report, count->done++, count->total);
      return yut_position_perft (position, count->rules, count->depth_beyond);
    }

  yut_position_list_successors (position, count->rules, &successors);
  for (guint i = 0; i < successors.length; i++)
    sum += count_sequences (count, &successors.positions[i], depth - 1);

  return sum;
}

static guint64
run_perft (const YutPosition *position, const YutRules *rules, guint depth)
{
  guint first = MIN (depth, PROGRESS_DEPTH);
  Count count = { rules, depth - first, 0, yut_position_perft (position, rules, first), 0 };
  guint64 sum = count_sequences (&count, position, first);

  yut_progress_clear ();

  return sum;
}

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
  YutRules classic = yut_rules_for_preset (YUT_PRESET_CLASSIC);

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    printf ("%s\t%u\t%s\n", yut_lessons[i]->id,
            yut_lesson_plan_make (yut_lessons[i], &classic).n_steps, _ (yut_lessons[i]->title));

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

  printf ("%" G_GUINT64_FORMAT "\n", run_perft (&position, &rules, depth));
  return TRUE;
}
