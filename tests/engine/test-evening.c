/* What format 3 adds to a record: people who come and go, hard Naks, and the last round. */

#include "yut-test-support.h"

#define TEAMS                                                                                      \
  "yutnori 3\nrules classic\nside 4\nmember person A\nmember person C\nmember person E\nside 4\nmember person B\nmember person D\n"
#define THREE "yutnori 3\nrules classic\nplayer person A\nplayer person B\nplayer person C\n"
#define TWO "yutnori 3\nrules classic\nplayer person A\nplayer person B\n"
#define N_GAMES 300

static YutRecord *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  YutRecord *record = yut_record_parse (text, strlen (text), &error);

  g_assert_no_error (error);
  return record;
}

static const char *
get_name (const YutRecord *record)
{
  return yut_record_get_setup (record)->names[yut_record_get_player (record)];
}

/* Each turn is a hard Nak, which changes nothing else. */
static void
assert_turns (YutRecord *record, const char *names)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  while (seen->len < strlen (names))
    {
      YutEvent nak = { .kind = YUT_EVENT_THROW,
                       .result = YUT_THROW_NAK,
                       .source = YUT_SOURCE_TOO_HARD,
                       .player = yut_record_get_player (record) };

      g_string_append (seen, get_name (record));
      g_assert_true (yut_record_add_event (record, &nak, NULL));
    }
  g_assert_cmpstr (seen->str, ==, names);
}

static void
assert_reads_back (const YutRecord *record)
{
  g_autofree char *text = yut_record_to_string (record);
  g_autoptr (YutRecord) again = parse (text);
  g_autofree char *rewritten = yut_record_to_string (again);

  g_assert_cmpstr (rewritten, ==, text);
  g_assert_cmpint (yut_record_get_winner (again), ==, yut_record_get_winner (record));
  g_assert_true (
      yut_position_equal (yut_record_get_position (again), yut_record_get_position (record)));
  for (guint i = 0; i <= yut_record_get_length (record); i++)
    g_assert_cmpuint (yut_record_get_player_at (again, i), ==,
                      yut_record_get_player_at (record, i));
  for (guint i = 0; i < yut_record_get_length (record); i++)
    g_assert_cmpint (yut_record_get_event (again, i)->source, ==,
                     yut_record_get_event (record, i)->source);
}

static void
test_a_member_is_skipped_and_comes_back (void)
{
  g_autoptr (YutRecord) record = parse (TEAMS "end\n");

  assert_turns (record, "ABCD");
  yut_record_set_away (record, 2, TRUE);
  assert_turns (record, "EBADEB");
  assert_reads_back (record);

  yut_record_truncate (record, 2);
  g_assert_cmpstr (get_name (record), ==, "E");
  yut_record_set_away (record, 2, FALSE);
  assert_turns (record, "CDE");
}

static void
test_a_side_with_nobody_here_is_skipped (void)
{
  g_autoptr (YutRecord) record = parse (THREE "away 2 1\nend\n");

  assert_turns (record, "ACAC");
  g_assert_false (yut_setup_can_leave (yut_record_get_setup (record), 0));
  yut_record_set_away (record, 1, FALSE);
  assert_turns (record, "ABC");
  assert_reads_back (record);
}

static void
test_a_latecomer_joins_pairs_and_the_next_game (void)
{
  g_autoptr (YutRecord) record = parse (
      "yutnori 3\nrules classic,teams=yes\nplayer person A\nplayer person B\nplayer person C\nplayer person D\nmatch three 1\nscore 1 0\nend\n");
  g_auto (YutSetup) next = { 0 };

  assert_turns (record, "ABCDA");
  g_assert_true (yut_record_add_latecomer (record, 0, "E"));
  assert_turns (record, "BCDEBAD");
  assert_reads_back (record);
  g_assert_cmpuint (yut_record_get_match (record).wins[0], ==, 1);

  yut_record_init_next_setup (record, &next);
  g_assert_false (next.rules.teams);
  g_assert_cmpuint (next.team_sizes[0], ==, 3);
  g_assert_cmpuint (next.n_late[0], ==, 0);
}

static void
test_an_undone_hard_nak_stays_with_its_player (void)
{
  g_autoptr (YutRecord) record = parse (TWO "throw do\nmove do y 1\nthrow nak hard\nend\n");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (YutRecord) later = NULL;
  g_autofree char *text = NULL;

  yut_record_truncate (record, 0);
  g_assert_false (yut_record_owes_nak (record));
  text = yut_record_to_string (record);
  later = parse (text);

  /* The second throw is now A's own, so B's Nak waits for the third. */
  yut_record_add_throw (later, YUT_THROW_YUT, NULL);
  g_assert_false (yut_record_owes_nak (later));
  yut_test_step (later, rand);
  assert_turns (later, "A");
  g_assert_true (yut_record_owes_nak (later));
  assert_turns (later, "BA");
  g_assert_false (yut_record_owes_nak (later));
}

static void
test_time_ends_a_whole_round_and_a_tie_plays_on (void)
{
  g_autoptr (YutRecord) record =
      parse (TWO "limit 1\nclock 60 1\nfirst 2\nthrow gae\nmove gae y 2\nend\n");
  g_autoptr (YutRecord) tied = parse (
      TWO "limit 1\nclock 60 1\nthrow nak hard\nthrow nak hard\nthrow do\nmove do y 1\nend\n");

  g_assert_cmpint (yut_record_get_winner (record), ==, YUT_NO_SIDE);
  assert_turns (record, "A");
  g_assert_true (yut_record_is_out_of_time (record));
  g_assert_cmpint (yut_record_get_winner (record), ==, 1);
  g_assert_false (yut_record_add_throw (record, YUT_THROW_DO, NULL));
  assert_reads_back (record);

  g_assert_cmpuint (yut_record_get_round (tied), ==, 2);
  g_assert_cmpint (yut_record_get_winner (tied), ==, YUT_NO_SIDE);
  assert_turns (tied, "B");
  g_assert_cmpint (yut_record_get_winner (tied), ==, 0);
}

static void
test_steps_left_go_by_the_shortest_ways (void)
{
  /* On the first corner a piece has 7 steps left; one space further on it has 11. */
  g_autoptr (YutRecord) record =
      parse (TWO "limit 1\nclock 60 1\nposition 6/5 1 - 1\nthrow nak hard\nthrow nak hard\nend\n");

  g_assert_cmpint (yut_record_get_winner (record), ==, 1);
}

static void
change_at_random (YutRecord *record, GRand *rand)
{
  const YutSetup *setup = yut_record_get_setup (record);
  guint player = g_rand_int_range (rand, 0, 3 * YUT_MAX_SIDES);
  YutNotes notes = *yut_record_get_notes (record);
  int choice = g_rand_int_range (rand, 0, 100);

  if (choice < 10 && yut_setup_has_player (setup, player) && yut_setup_can_leave (setup, player))
    yut_record_set_away (record, player, !setup->is_away[player]);
  else if (choice == 10)
    yut_record_add_latecomer (record, player % setup->n_sides, "Late");
  else if (choice < 13)
    yut_record_set_real_sticks (record, !setup->real_sticks);
  else if (choice == 13)
    yut_record_truncate (record, yut_record_get_length (record) * 9 / 10);
  else if (choice == 14 && notes.last_round == 0)
    {
      notes.last_round = yut_record_get_round (record);
      yut_record_set_notes (record, &notes);
    }
  else if (choice < 18)
    yut_record_add_event (record,
                          &(YutEvent){ .kind = YUT_EVENT_THROW,
                                       .result = YUT_THROW_NAK,
                                       .source = YUT_SOURCE_TOO_HARD,
                                       .player = yut_record_get_player (record) },
                          NULL);
  else
    yut_test_step (record, rand);
}

static void
test_any_evening_reads_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (23);
  guint n_out_of_time = 0;

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_auto (YutSetup) setup = yut_test_random_party (rand);
      g_autoptr (YutRecord) record = NULL;

      setup.minutes = 1;
      record = yut_record_new (&setup, game, NULL);
      for (guint step = 0; yut_record_get_phase (record) != YUT_PHASE_OVER; step++)
        {
          change_at_random (record, rand);
          if (step % 25 == 0)
            assert_reads_back (record);
        }

      assert_reads_back (record);
      g_assert_cmpint (yut_record_get_winner (record), !=, YUT_NO_SIDE);
      n_out_of_time += yut_record_is_out_of_time (record);
    }

  g_assert_cmpuint (n_out_of_time, >, N_GAMES / 4);
}

static void
test_bad_lines (void)
{
  static const char *const cases[][2] = {
    { TWO "away 1 1\nend\n", "Line 5: *two sides must be left*" },
    { THREE "away 4 1\nend\n", "Line 6: That player is not in the game" },
    { TWO "clock 5\nend\n", "Line 5: *no time limit" },
    { TWO "cards ../x 1\nend\n", "Line 5: *not the id of a deck" },
    { TWO "cards words 1 2 3 4 5 6 7\nend\n", "Line 5: *wrong number of words*" },
    { TWO "cards words 1\nthrow gae\nmove gae y 2\ncard 1\nend\n",
      "Line 8: “card” is out of place" },
    { TWO "throw gae hard\nend\n", "Line 5: *always a Nak" },
    { TWO "throw nak\nend\n", "Line 5: *do not have that throw" },
    { TWO "throw gae\nby 2 1\nmove gae y 2\nend\n", "Line 7: It is another side’s turn" },
    { TWO "limit 1\nclock 60 1\nthrow do\nmove do y 1\nthrow nak hard\nthrow do\nend\n",
      "Line 10: *already over" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (yut_record_parse (cases[i][0], strlen (cases[i][0]), &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/evening/a-member-is-skipped-and-comes-back",
                   test_a_member_is_skipped_and_comes_back);
  g_test_add_func ("/evening/a-side-with-nobody-here-is-skipped",
                   test_a_side_with_nobody_here_is_skipped);
  g_test_add_func ("/evening/a-latecomer-joins-pairs-and-the-next-game",
                   test_a_latecomer_joins_pairs_and_the_next_game);
  g_test_add_func ("/evening/an-undone-hard-nak-stays-with-its-player",
                   test_an_undone_hard_nak_stays_with_its_player);
  g_test_add_func ("/evening/time-ends-a-whole-round-and-a-tie-plays-on",
                   test_time_ends_a_whole_round_and_a_tie_plays_on);
  g_test_add_func ("/evening/steps-left-go-by-the-shortest-ways",
                   test_steps_left_go_by_the_shortest_ways);
  g_test_add_func ("/evening/any-evening-reads-back", test_any_evening_reads_back);
  g_test_add_func ("/evening/bad-lines", test_bad_lines);

  return g_test_run ();
}
