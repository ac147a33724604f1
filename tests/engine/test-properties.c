/* What must hold at every step of any game, under any rules. */

#include "yut-notation.h"
#include "yut-test-support.h"

#define N_GAMES 1500
#define MOST_EVENTS 20000

static void
check_position (const YutPosition *position, const YutSetup *setup)
{
  g_autofree char *text = yut_position_to_string (position);
  g_autoptr (GError) error = NULL;
  YutPosition parsed;

  for (guint side = 0; side < position->n_sides; side++)
    {
      g_assert_cmpuint (yut_side_count_pieces (&position->sides[side]), ==,
                        yut_setup_count_pieces (setup, side));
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
recount (const YutEvent *event, const YutRules *rules)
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
    if (side != mover && event->after.sides[side].yard > event->before.sides[side].yard)
      {
        outcome.captured = event->after.sides[side].yard - event->before.sides[side].yard;
        outcome.victim = side;
      }

  outcome.got_home = is->home > was->home;
  if (is->home == yut_side_count_pieces (is))
    outcome.place = yut_position_count_finished (&event->before) + 1;
  outcome.won = yut_position_phase (&event->after, rules) == YUT_PHASE_OVER;
  outcome.earns_throw = !turn_passed && event->after.owed + is_throw > event->before.owed;
  if (!is_throw && !outcome.got_home)
    {
      YutPoint end = event->move.to.point;
      guint left_yard = event->move.group.place.point == YUT_YARD;

      outcome.trapped = yut_side_count_at (is, end) == 0 ? is->yard + left_yard - was->yard : 0;
      outcome.twinned = is->yard + left_yard < was->yard;
      if (!outcome.trapped && is->n_groups < was->n_groups + left_yard)
        outcome.stacked = yut_side_count_at (is, end);
      g_assert_cmpint (outcome.trapped > 0, ==, yut_rules_has_trap_at (rules, end));
      g_assert_cmpint (outcome.twinned, ==,
                       yut_rules_has_twin_at (rules, end) && was->yard > left_yard);
    }

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS && outcome.place == 0; result++)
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
  YutOutcome expected = recount (event, rules);
  guint victim = YUT_MAX_SIDES;

  g_assert_cmpmem (&event->outcome, sizeof event->outcome, &expected, sizeof expected);
  g_assert_cmpuint (yut_event_count_captured (event, &victim), ==, expected.captured);
  g_assert_cmpuint (victim, ==, expected.captured > 0 ? expected.victim : YUT_MAX_SIDES);
  g_assert_cmpuint (yut_event_count_stacked (event), ==, expected.stacked);
  g_assert_cmpint (yut_event_gets_home (event), ==, expected.got_home);
  g_assert_cmpint (yut_event_wins (event), ==, expected.won);
  g_assert_cmpint (event->outcome.earns_throw, ==, expected.earns_throw);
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
  g_assert_cmpuint (yut_record_get_player (loaded), ==, yut_record_get_player (record));
  g_assert_cmpuint (yut_record_get_match (loaded).id, ==, yut_record_get_match (record).id);
  g_assert_cmpuint (yut_record_get_match (loaded).wins[1], ==,
                    yut_record_get_match (record).wins[1]);
  g_assert_cmpuint (yut_record_get_seed (loaded), ==, yut_record_get_seed (record));
  g_assert_cmpuint (yut_record_get_length (loaded), ==, yut_record_get_length (record));
  for (guint i = 0; i <= yut_record_get_length (record); i++)
    g_assert_true (yut_position_equal (yut_record_get_position_at (loaded, i),
                                       yut_record_get_position_at (record, i)));
}

/* Each side's turns go round its members, and a turn stays with one of them. */
static void
check_rotation (const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  int last[YUT_MAX_SIDES] = { -1, -1, -1, -1 };
  gboolean is_new_turn = TRUE;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      guint side = yut_position_side (&event->before);
      int member = (int) (event->player / setup->n_sides);

      g_assert_true (yut_setup_has_player (setup, event->player));
      g_assert_cmpuint (yut_setup_side_of (setup, event->player), ==, side);
      if (setup->rules.teams || !yut_setup_has_teams (setup))
        g_assert_cmpuint (event->player, ==, event->before.seat);
      if (event->kind == YUT_EVENT_OPENING)
        continue;

      if (last[side] >= 0)
        g_assert_cmpint (member, ==,
                         (last[side] + is_new_turn) % (int) yut_setup_count_members (setup, side));
      last[side] = member;
      is_new_turn = event->after.seat != event->before.seat;
    }
}

static void
check_places (const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  guint expected[YUT_MAX_SIDES] = { 0 };
  guint n_finished = 0;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    if (yut_record_get_event (record, i)->outcome.place > 0)
      expected[yut_position_side (&yut_record_get_event (record, i)->before)] = ++n_finished;

  g_assert_cmpuint (n_finished, ==, setup->rules.places ? setup->n_sides - 1 : 1);
  g_assert_cmpuint (expected[yut_record_get_winner (record)], ==, 1);
  for (guint side = 0; side < setup->n_sides; side++)
    g_assert_cmpuint (yut_record_get_place (record, side), ==,
                      expected[side] == 0 && setup->rules.places ? setup->n_sides : expected[side]);
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (29);

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_auto (YutSetup) setup =
          game % 2 == 0 ? yut_test_random_setup (rand) : yut_test_random_party (rand);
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
      check_places (record);
      check_rotation (record);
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
