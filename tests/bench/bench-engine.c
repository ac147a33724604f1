/* How fast the engine plays and loads games. */

#include <stdio.h>

#include "yut-test-support.h"

#define GAMES 200000
#define USUAL_EVENTS 150
#define LOADED_EVENTS 600000

static void
play_randomly (void)
{
  YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double start = yut_test_clock ();
  guint64 n_throws = 0;

  for (guint game = 0; game < GAMES; game++)
    for (YutPosition position = yut_position_start (2, 4);
         yut_position_phase (&position, &rules) != YUT_PHASE_OVER;)
      {
        YutMoveList list;

        position = yut_position_after_throw (&position, &rules,
                                             yut_throw_from_seed (&rules, 1, n_throws++));
        yut_position_list_moves (&position, &rules, &list);
        position = yut_position_after_move (&position, &rules,
                                            list.moves[g_rand_int (rand) % list.length]);
      }

  printf ("Random Classic games on one core: %.0f a second\n", GAMES / (yut_test_clock () - start));
}

static void
load (guint n_events)
{
  g_autoptr (GString) text =
      g_string_new ("yutnori 1\nrules classic,capture=none\nplayer person\nplayer person\n");
  guint rounds = LOADED_EVENTS / n_events;
  double start;

  /* Two sides that capture each other for ever. */
  for (guint i = 0; i < n_events; i += 2)
    g_string_append (text, "throw geol\nmove geol y 3\n");
  g_string_append (text, "end\n");

  start = yut_test_clock ();
  for (guint i = 0; i < rounds; i++)
    {
      g_autoptr (YutRecord) record = yut_record_parse (text->str, text->len, NULL);

      g_assert_cmpuint (yut_record_get_length (record), ==, n_events);
    }

  printf ("Loading a game of %5u throws and moves: %.2f µs for each\n", n_events,
          1e6 * (yut_test_clock () - start) / rounds / n_events);
}

int
main (void)
{
  play_randomly ();
  load (USUAL_EVENTS);
  load (10 * USUAL_EVENTS);
  load (100 * USUAL_EVENTS);

  return EXIT_SUCCESS;
}
