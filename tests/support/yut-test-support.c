#include "yut-test-support.h"

#include <glib/gstdio.h>
#include <time.h>

#include "yut-notation.h"

#define PATIENCE_MILLISECONDS (180 * 1000)

YutRecord *
yut_test_record_new (const char *notation, YutPlayerKind opponent)
{
  g_autoptr (GError) error = NULL;
  g_auto (YutSetup) setup = { 0 };
  YutPosition position = { 0 };
  YutRules rules;

  yut_notation_parse (notation, &rules, &position, &error);
  g_assert_no_error (error);
  yut_setup_init (&setup, &rules, position.n_sides);
  for (guint seat = 1; seat < YUT_MAX_SEATS; seat++)
    setup.kinds[seat] = opponent;

  return yut_record_new (&setup, 1, &position);
}

YutSetup
yut_test_random_setup (GRand *rand)
{
  YutRules rules = yut_rules_for_preset (g_rand_int_range (rand, 0, YUT_N_PRESETS));
  YutSetup setup;

  for (YutOption option = 0; option < YUT_FIRST_PARTY_OPTION; option++)
    if (g_rand_boolean (rand))
      yut_rules_set_option (&rules, option,
                            g_rand_int_range (rand, (gint32) yut_option_info (option)->min,
                                              (gint32) yut_option_info (option)->max + 1));

  yut_setup_init (&setup, &rules, g_rand_int_range (rand, 2, YUT_MAX_SIDES + 1));
  setup.n_pieces = g_rand_int_range (rand, 1, YUT_MAX_PIECES + 1);
  setup.shape = g_rand_int_range (rand, 0, YUT_N_SHAPES);
  setup.first_seat = g_rand_boolean (rand) ? YUT_HIGHEST_THROW_STARTS
                                           : g_rand_int_range (rand, 0, (gint32) setup.n_sides);

  return setup;
}

static guint
add_point (const YutRules *rules, guint points, GRand *rand)
{
  guint point = 1U << g_rand_int_range (rand, 1, YUT_N_POINTS + 1);

  return points | (point & ~(rules->traps | 1U << YUT_START_CORNER));
}

YutSetup
yut_test_random_party (GRand *rand)
{
  YutSetup setup = yut_test_random_setup (rand);
  YutRules *rules = &setup.rules;
  guint sizes[YUT_MAX_SIDES];

  rules->places = g_rand_boolean (rand);
  rules->nak_loses_turn = g_rand_boolean (rand);
  rules->empty_back = g_rand_int_range (rand, 0, YUT_EMPTY_BACK_HOME + 1);
  for (int i = g_rand_int_range (rand, 0, YUT_MAX_TRAPS + 1); i > 0; i--)
    rules->traps = add_point (rules, rules->traps, rand);
  if (g_rand_boolean (rand))
    rules->twins = add_point (rules, 0, rand);

  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    sizes[side] = g_rand_int_range (rand, 1, YUT_MAX_MEMBERS + 1);
  if (g_rand_boolean (rand))
    yut_setup_set_team_sizes (&setup, setup.n_sides, sizes);
  if (g_rand_boolean (rand))
    setup.own_pieces[0] = g_rand_int_range (rand, 1, YUT_MAX_PIECES + 1);

  setup.match.kind = g_rand_int_range (rand, 0, YUT_N_MATCH_KINDS);
  if (setup.match.kind != YUT_MATCH_ONE_GAME)
    {
      setup.match.id = g_rand_int (rand);
      setup.match.wins[1] = g_rand_boolean (rand);
    }

  return setup;
}

void
yut_test_step (YutRecord *record, GRand *rand)
{
  YutMoveList list;

  yut_position_list_moves (yut_record_get_position (record), yut_record_get_rules (record), &list);
  if (list.length > 0)
    g_assert_true (yut_record_add_move (
        record, list.moves[g_rand_int_range (rand, 0, (gint32) list.length)], NULL));
  else
    g_assert_true (yut_record_add_throw (record, yut_record_peek_throw (record), NULL));
}

void
yut_test_assert_position (const YutPosition *position, const char *expected)
{
  g_autofree char *text = yut_position_to_string (position);

  g_assert_cmpstr (text, ==, expected);
}

double
yut_test_clock (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);

  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static int
compare_seconds (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
yut_test_percentile (GArray *seconds, guint percent)
{
  guint index = MIN (seconds->len * percent / 100, seconds->len - 1);

  g_assert_cmpuint (seconds->len, >, 0);
  g_array_sort (seconds, compare_seconds);

  return g_array_index (seconds, double, index);
}

static void
remove_tree (gpointer path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    remove_tree (g_build_filename (path, name, NULL));

  g_remove (path);
  g_free (path);
}

static void
drop_folder (gpointer folder)
{
  g_clear_pointer ((char **) folder, remove_tree);
}

const char *
yut_test_get_folder (void)
{
  static char *folder;

  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("yutnori-test-XXXXXX", NULL);
      g_test_queue_destroy (drop_folder, &folder);
    }

  return folder;
}

static void
give_up (gpointer what)
{
  g_error ("Gave up waiting at %s", (const char *) what);
}

guint
yut_test_set_deadline (const char *what)
{
  return g_timeout_add_once (PATIENCE_MILLISECONDS, give_up, (gpointer) what);
}
