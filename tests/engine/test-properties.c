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

/* Works out what happened from the two positions alone. */
static YutOutcome
recount (const YutEvent *event)
{
  guint mover = yut_position_side (&event->before);
  const YutSide *was = &event->before.sides[mover];
  const YutSide *is = &event->after.sides[mover];
  gboolean is_throw = event->kind == YUT_EVENT_THROW;
  gboolean turn_passed = event->after.seat != event->before.seat;
  YutOutcome outcome = { 0 };

  if (event->kind == YUT_EVENT_OPENING)
    return outcome;

  for (guint side = 0; side < event->before.n_sides; side++)
    if (event->after.sides[side].yard > event->before.sides[side].yard)
      {
        outcome.captured = event->after.sides[side].yard - event->before.sides[side].yard;
        outcome.victim = side;
      }

  outcome.got_home = is->home > was->home;
  outcome.won = is->home == yut_side_count_pieces (is);
  outcome.earns_throw = !turn_passed && event->after.owed + is_throw > event->before.owed;
  if (!outcome.got_home && is->n_groups + is->yard < was->n_groups + was->yard)
    outcome.stacked = yut_side_count_at (is, event->move.to.point);

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS && !outcome.won; result++)
    {
      int change = is_throw ? 1 : -1;

      outcome.dropped[result] = event->before.held[result] + (result == event->result ? change : 0)
                                - event->after.held[result];
    }

  return outcome;
}

static void
check_outcome (const YutEvent *event, const YutRules *rules)
{
  YutOutcome expected = recount (event);
  guint victim = YUT_MAX_SIDES;

  g_assert_cmpmem (&event->outcome, sizeof event->outcome, &expected, sizeof expected);
  g_assert_cmpuint (yut_event_count_captured (event, &victim), ==, expected.captured);
  g_assert_cmpuint (victim, ==, expected.captured > 0 ? expected.victim : YUT_MAX_SIDES);
  g_assert_cmpuint (yut_event_count_stacked (event), ==, expected.stacked);
  g_assert_cmpint (yut_event_gets_home (event), ==, expected.got_home);
  g_assert_cmpint (yut_event_wins (event), ==, expected.won);
  g_assert_cmpint (yut_event_earns_throw (event, rules), ==, expected.earns_throw);
  g_assert_cmpuint (yut_event_count_dropped (event, YUT_THROW_NAK), ==, 0);
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    g_assert_cmpuint (yut_event_count_dropped (event, result), ==, expected.dropped[result]);
}

static const YutEvent *
last_event (const YutRecord *record)
{
  return yut_record_get_event (record, yut_record_get_length (record) - 1);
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
          g_assert_cmpint (yut_record_get_winner (record), ==, YUT_NO_SIDE);
          yut_test_step (record, rand);
          check_position (yut_record_get_position (record), &setup);
          check_outcome (last_event (record), &setup.rules);
          g_assert_cmpuint (yut_record_get_length (record), <, MOST_EVENTS);
        }

      g_assert_true (yut_event_wins (last_event (record)));
      g_assert_cmpint (yut_record_get_winner (record), ==,
                       yut_position_side (&last_event (record)->before));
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
