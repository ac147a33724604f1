#include "yut-fuzz.h"
#include "yut-sticks.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autofree char *written = NULL;
  g_autoptr (GError) error = NULL;
  double total = 0;
  YutRules rules;
  YutRules again;

  if (!yut_rules_parse (text != NULL ? text : "", &rules, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  written = yut_rules_to_string (&rules);
  g_assert_true (yut_rules_parse (written, &again, NULL));
  g_assert_cmpmem (&again, sizeof again, &rules, sizeof rules);

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    total += yut_throw_chance (result, &rules);
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-9);

  return 0;
}
