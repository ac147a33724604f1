#include <math.h>

#include "yut-notation.h"
#include "yut-opening.h"

#define N_THROWS 400000

static const struct
{
  const char *rules;
  double percent[YUT_N_THROWS];
} tables[] = {
  { "classic", { 0, 25, 37.5, 25, 6.25, 6.25, 0 } },
  { "classic,flat=60", { 0, 15.36, 34.56, 34.56, 12.96, 2.56, 0 } },
  { "family", { 3.84, 11.52, 34.56, 34.56, 12.96, 2.56, 0 } },
  { "classic,backdo=yes,nak=20", { 5, 15, 30, 20, 5, 5, 20 } },
};

static void
test_frequencies (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      guint counts[YUT_N_THROWS] = { 0 };
      YutRules rules;

      g_assert_true (yut_rules_parse (tables[i].rules, &rules, NULL));
      /* Neighbouring seeds too, since one game follows another that way. */
      for (guint n = 0; n < N_THROWS; n++)
        counts[yut_throw_from_seed (&rules, n / 100, n % 100)]++;

      for (YutThrow result = 0; result < YUT_N_THROWS; result++)
        {
          double chance = tables[i].percent[result] / 100;

          g_assert_cmpfloat_with_epsilon (yut_throw_chance (result, &rules), chance, 1e-12);
          g_assert_cmpfloat (fabs (counts[result] - chance * N_THROWS), <=,
                             4 * sqrt (N_THROWS * chance * (1 - chance)));
        }
    }
}

static void
test_sticks_show_the_throw (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_FAMILY);

  for (guint variant = 0; variant < 100; variant++)
    {
      YutSticks one_flat = yut_sticks_showing (YUT_THROW_DO, &rules, variant);

      for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
        g_assert_cmpint (yut_sticks_read (yut_sticks_showing (result, &rules, variant), &rules), ==,
                         result);
      g_assert_cmpuint (yut_sticks_showing (YUT_THROW_BACKDO, &rules, variant), ==, 0x1);
      g_assert_true (one_flat == 0x2 || one_flat == 0x4 || one_flat == 0x8);
    }
}

static void
test_highest_throw_starts (void)
{
  static const struct
  {
    YutThrow result;
    guint next_seat;
  } throws[] = {
    { YUT_THROW_GEOL, 1 },   { YUT_THROW_NAK, 2 }, { YUT_THROW_GEOL, 0 },
    { YUT_THROW_BACKDO, 2 }, { YUT_THROW_DO, 2 },
  };
  YutOpening opening = yut_opening_start (3);

  for (guint i = 0; i < G_N_ELEMENTS (throws); i++)
    {
      g_assert_false (yut_opening_is_decided (opening));
      opening = yut_opening_after_throw (opening, throws[i].result);
      g_assert_cmpuint (yut_opening_seat (opening), ==, throws[i].next_seat);
    }
  g_assert_true (yut_opening_is_decided (opening));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sticks/frequencies", test_frequencies);
  g_test_add_func ("/sticks/show-the-throw", test_sticks_show_the_throw);
  g_test_add_func ("/sticks/highest-throw-starts", test_highest_throw_starts);
  return g_test_run ();
}
