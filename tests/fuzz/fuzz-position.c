#include "yut-fuzz.h"
#include "yut-notation.h"
#include "yut-successors.h"

static void
check_round_trip (const YutPosition *position, const YutRules *rules)
{
  g_autofree char *written = yut_position_to_string (position);
  YutPosition again;

  /* One more Yut can take a position that was read at the limit beyond it. */
  if (yut_position_count_held (position) + position->owed > YUT_MAX_THROWS)
    return;

  g_assert_true (yut_position_parse (written, rules, &again, NULL));
  g_assert_true (yut_position_equal (&again, position));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  YutSuccessors successors;
  YutPosition position;
  YutRules rules;

  if (!yut_notation_parse (text != NULL ? text : "", &rules, &position, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  check_round_trip (&position, &rules);
  yut_position_list_successors (&position, &rules, &successors);
  for (guint i = 0; i < successors.length; i++)
    check_round_trip (&successors.positions[i], &rules);

  return 0;
}
