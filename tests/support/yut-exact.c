#include "yut-exact.h"

#include "yut-notation.h"

/* The file names a move by the mover's pieces after it, without came-from marks. */
static char *
name_move (const YutPosition *position, const YutRules *rules, YutMove move)
{
  YutPosition after = yut_position_after_move (position, rules, move);
  char *text;

  for (guint i = 0; i < YUT_MAX_PIECES; i++)
    after.sides[0].groups[i].place.from = 0;

  text = yut_position_to_string (&after);
  text[strcspn (text, "/")] = '\0';

  return text;
}

static YutExactChoice
parse_row (const char *row)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  g_auto (GStrv) fields = g_strsplit_set (row, "\t=", -1);
  YutExactChoice choice = { 0 };

  g_assert_true (yut_position_parse (fields[0], &rules, &choice.position, NULL));
  yut_position_list_moves (&choice.position, &rules, &choice.list);

  for (guint i = 0; i < choice.list.length; i++)
    {
      g_autofree char *name = name_move (&choice.position, &rules, choice.list.moves[i]);
      GStrv field = fields + 1;

      while (*field != NULL && !g_str_equal (*field, name))
        field += 2;
      g_assert_nonnull (*field);

      choice.chances[i] = g_ascii_strtod (field[1], NULL);
      choice.best = MAX (choice.best, choice.chances[i]);
    }

  return choice;
}

GArray *
yut_exact_load (void)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (YutExactChoice));
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;

  g_assert_true (g_file_get_contents (TEST_DATA_DIR "/classic-exact.tsv", &text, NULL, NULL));
  rows = g_strsplit (text, "\n", -1);

  for (guint i = 0; rows[i] != NULL; i++)
    if (*rows[i] != '#' && *rows[i] != '\0')
      {
        YutExactChoice choice = parse_row (rows[i]);

        g_array_append_val (choices, choice);
      }

  return choices;
}

double
yut_exact_chance_after (const YutExactChoice *choice, YutMove move)
{
  for (guint i = 0; i < choice->list.length; i++)
    if (yut_move_equal (choice->list.moves[i], move))
      return choice->chances[i];

  g_assert_not_reached ();
}
