#include "yut-contest.h"
#include "yut-scorer.h"
#include "yut-test-support.h"

static void
test_scores (void)
{
  static const struct
  {
    const char *position;
    double score;

  } cases[] = {
    { "classic y/y 1 do 0", 5 - 11 / 2.0 },
    { "classic 4/y 1 gae 0", -11 / 2.0 },
    { "classic 2+2+2/5 1 geol 0", 50 + 8 - 7 / 2.0 },
    { "classic 19+19/y 1 gae 0", 100 + 4 },
    { "exact 22/y 1 do 0", -8 / 2.0 },
    { "nyout 14/y 1 do 0", -7 / 2.0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutRecord) record = yut_test_record_new (cases[i].position, YUT_PLAYER_PERSON);
      const YutPosition *position = yut_record_get_position (record);
      YutMoveList list;

      yut_position_list_moves (position, yut_record_get_rules (record), &list);
      g_assert_cmpfloat (yut_scorer_score (position, yut_record_get_rules (record), list.moves[0]),
                         ==, cases[i].score);
    }
}

static void
test_interval (void)
{
  YutContest match = { .n_games = 100, .wins = { 80, 20 } };
  YutShare share = yut_contest_get_share (&match, 0);

  g_assert_cmpfloat_with_epsilon (share.low, 0.7112, 0.0001);
  g_assert_cmpfloat_with_epsilon (share.high, 0.8666, 0.0001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/baselines/scores", test_scores);
  g_test_add_func ("/baselines/interval", test_interval);
  return g_test_run ();
}
