/* The turns that Moves and the last-turn panel list. */

#include "yut-test-support.h"
#include "yut-turn.h"

static YutRecord *
parse (const char *rules, const char *position, const char *events)
{
  g_autofree char *text = g_strdup_printf (
      "yutnori 2\nrules %s\nsticks real\nside 2\nmember person\nside 2\nmember person\nposition %s\n%send\n",
      rules, position, events);
  g_autoptr (GError) error = NULL;
  YutRecord *record = yut_record_parse (text, strlen (text), &error);

  g_assert_no_error (error);
  return record;
}

static void
assert_lists (YutTurn *turn, const char *expected)
{
  g_autoptr (GString) throws = g_string_new (NULL);

  for (guint i = 0; i < yut_turn_count_lines (turn); i++)
    g_string_append_printf (throws, i > 0 ? " %s" : "%s",
                            yut_throw_to_string (yut_turn_get_line (turn, i)->result));
  g_assert_cmpstr (throws->str, ==, expected);
}

static void
test_a_nak_follows_what_was_thrown_before_it (void)
{
  static const struct
  {
    const char *rules;
    const char *events;
    const char *lines;
  } cases[] = {
    { "family,nak=5", "throw yut\nthrow nak\n", "yut nak" },
    { "family,nak=5", "throw yut\nthrow nak\nmove yut y 4\n", "yut nak" },
    { "family,nak=5,nakloses=turn", "throw yut\nthrow mo\nthrow nak\n", "yut mo nak" },
    { "classic,nak=5", "throw yut\nmove yut y 4\nthrow nak\n", "yut nak" },
    { "family,nak=5,capture=always", "throw mo\nthrow nak\nmove mo y 5\nthrow do\nmove do y 1\n",
      "mo nak do" },
    { "family,nak=5,capture=always",
      "throw yut\nthrow mo\nthrow nak\nmove mo y 5\nthrow nak\nmove yut y 4\n", "mo yut nak nak" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutRecord) record = parse (cases[i].rules, "y,y/y,5 1 - 1", cases[i].events);
      g_autoptr (YutTurn) turn = yut_turn_new (record, 0);

      assert_lists (turn, cases[i].lines);
    }
}

static void
test_the_last_turn_is_the_one_that_ended_the_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint game = 0; game < 30; game++)
    {
      g_auto (YutSetup) setup = yut_test_random_party (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, game, NULL);
      g_autoptr (GListStore) list = g_list_store_new (YUT_TYPE_TURN);
      YutTurn *newest;

      while (yut_record_get_phase (record) != YUT_PHASE_OVER)
        {
          yut_test_step (record, rand);
          yut_turns_update_last (list, record);
        }

      newest = yut_list_peek (list, g_list_model_get_n_items (G_LIST_MODEL (list)) - 1);
      g_assert_cmpuint (yut_turn_get_end (newest), ==, yut_record_get_length (record));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/turns/a-nak-follows-what-was-thrown-before-it",
                   test_a_nak_follows_what_was_thrown_before_it);
  g_test_add_func ("/turns/the-last-turn-is-the-one-that-ended-the-game",
                   test_the_last_turn_is_the_one_that_ended_the_game);

  return g_test_run ();
}
