#include "yut-draft.h"
#include "yut-loose-sticks.h"
#include "yut-settings.h"

#define N_THROWS 2000

static guint
count_listed (YutLooseSticks *sticks)
{
  return g_list_model_get_n_items (yut_loose_sticks_get_throws (sticks));
}

static void
test_turns (gconstpointer has_extras)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  g_autoptr (YutLooseSticks) sticks =
      yut_loose_sticks_new (settings, yut_draft_get_shelf (draft), 1);
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);
  guint seen[YUT_N_THROWS] = { 0 };
  guint kept = 0;

  rules.backdo = has_extras != NULL;
  g_object_set (sticks, "backdo", rules.backdo, "nak", rules.backdo, NULL);
  g_assert_cmpint (g_settings_get_boolean (settings, "sticks-only-nak"), ==, rules.backdo);

  for (guint i = 0; i < N_THROWS; i++)
    {
      YutFall fall = yut_loose_sticks_throw (sticks);
      gboolean captures = i % 7 == 0;
      YutThrow result;

      g_assert_cmpuint (count_listed (sticks), ==, kept);
      result = yut_loose_sticks_land (sticks).event.result;
      g_assert_cmpint (result, ==,
                       fall.is_nak ? YUT_THROW_NAK : yut_sticks_read (fall.sticks, &rules));
      g_assert_cmpint (
          yut_thrown_get_result (yut_list_peek (yut_loose_sticks_get_throws (sticks), kept)), ==,
          result);
      seen[result]++;

      if (captures)
        yut_loose_sticks_capture (sticks);
      /* A turn that began with Nak has nothing to capture with. */
      captures = captures && (kept > 0 || result != YUT_THROW_NAK);
      kept = captures || yut_throw_earns_another (result) ? kept + 1 : 0;
    }

  g_assert_cmpint (seen[YUT_THROW_BACKDO] > 0, ==, rules.backdo);
  g_assert_cmpint (seen[YUT_THROW_NAK] > 0, ==, rules.backdo);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/loose-sticks/plain", NULL, test_turns);
  g_test_add_data_func ("/loose-sticks/with-backdo-and-nak", "", test_turns);

  return g_test_run ();
}
