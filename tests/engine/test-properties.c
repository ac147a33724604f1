/* What must hold at every step of any game, under any rules. */

#include "yut-notation.h"
#include "yut-test-support.h"

#define N_GAMES 1000
#define MOST_EVENTS 20000

static void
check_position (const YutPosition *position, const YutSetup *setup)
{
  g_autofree char *text = yut_position_to_string (position);
  g_autoptr (GError) error = NULL;
  YutPosition parsed;

  for (guint side = 0; side < position->n_sides; side++)
    {
      g_assert_cmpuint (yut_side_count_pieces (&position->sides[side]), ==, setup->n_pieces);
      for (guint i = 0; i < position->sides[side].n_groups; i++)
        g_assert_cmpint (
            yut_position_side_at (position, position->sides[side].groups[i].place.point), ==, side);
    }

  yut_position_parse (text, &setup->rules, &parsed, &error);
  g_assert_no_error (error);
  g_assert_true (yut_position_equal (&parsed, position));
}

static void
check_round_trip (const YutRecord *record)
{
  g_autofree char *text = yut_record_to_string (record);
  g_autoptr (GError) error = NULL;
  g_autoptr (YutRecord) loaded = yut_record_parse (text, strlen (text), &error);

  g_assert_no_error (error);
  g_assert_cmpmem (yut_record_get_rules (loaded), sizeof (YutRules), yut_record_get_rules (record),
                   sizeof (YutRules));
  g_assert_cmpuint (yut_record_get_setup (loaded)->shape, ==, yut_record_get_setup (record)->shape);
  g_assert_cmpuint (yut_record_get_seed (loaded), ==, yut_record_get_seed (record));
  g_assert_cmpuint (yut_record_get_length (loaded), ==, yut_record_get_length (record));
  for (guint i = 0; i <= yut_record_get_length (record); i++)
    g_assert_true (yut_position_equal (yut_record_get_position_at (loaded, i),
                                       yut_record_get_position_at (record, i)));
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (29);

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_auto (YutSetup) setup = yut_test_random_setup (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, G_MAXUINT64 - game, NULL);

      while (yut_record_get_phase (record) != YUT_PHASE_OVER)
        {
          yut_test_step (record, rand);
          check_position (yut_record_get_position (record), &setup);
          g_assert_cmpuint (yut_record_get_length (record), <, MOST_EVENTS);
        }

      g_assert_true (
          yut_event_wins (yut_record_get_event (record, yut_record_get_length (record) - 1)));
      check_round_trip (record);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/properties/random-games", test_random_games);
  return g_test_run ();
}
