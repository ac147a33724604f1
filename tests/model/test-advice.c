/* Tips, hints and the review of a game. */

#include "yut-coach.h"
#include "yut-review.h"
#include "yut-settings.h"
#include "yut-test-support.h"
#include "yut-tips.h"

static YutGame *
new_game (const char *notation)
{
  return yut_game_new (yut_test_record_new (notation, YUT_PLAYER_PERSON));
}

static void
test_each_tip_shows_once (void)
{
  static const char *const cases[][2] = {
    { "classic y/2 1 gae 0", "That’s a capture*" },
    { "classic y,2/y,y 1 gae 0", "That’s a stack*" },
    { "classic 3/y 1 gae 0", "*shortcut begins." },
    { "family 3/y 1 - 1", "That’s Back-do*" },
  };
  g_autoptr (GSettings) settings = yut_settings_new (NULL);

  for (guint time = 0; time < 2; time++)
    for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autoptr (YutGame) game = new_game (cases[i][0]);
        g_autoptr (YutTips) tips = yut_tips_new (game, settings);

        yut_game_script_throws (game, &(YutThrow){ YUT_THROW_BACKDO }, 1);
        if (yut_game_get_awaits (game) == YUT_AWAITS_THROW)
          yut_game_throw (game);
        else
          yut_game_move_lit (game);

        if (time == 0)
          {
            g_assert_true (g_pattern_match_simple (cases[i][1], yut_tips_get_text (tips)));
            yut_tips_dismiss (tips);
          }
        g_assert_null (yut_tips_get_text (tips));
      }
}

static void
test_a_tip_leaves_when_it_is_untrue (void)
{
  static const char *const cases[][2] = {
    { "family 3/y 1 gae,geol 0", "*shortcut begins." },
    { "family y,2/y,y 1 gae,geol 0", "That’s a stack*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutGame) game = new_game (cases[i][0]);
      g_autoptr (YutTips) tips = yut_tips_new (game, NULL);

      yut_game_move_lit (game);
      g_assert_true (g_pattern_match_simple (cases[i][1], yut_tips_get_text (tips)));
      if (i == 0)
        yut_game_move_lit (game);
      else
        yut_game_undo (game);
      g_assert_false (yut_tips_get_text (tips) != NULL
                      && g_pattern_match_simple (cases[i][1], yut_tips_get_text (tips)));
    }
}

static void
test_a_hint_selects_the_best_move (void)
{
  g_autoptr (YutGame) game = new_game ("classic y,y,y,7/y,y,9+9 1 gae 0");
  g_autoptr (YutCoach) coach = yut_coach_new (game);

  yut_game_run (game, 0);
  yut_coach_toggle_hint (coach);
  YUT_TEST_WAIT_FOR (yut_coach_get_hint (coach) != NULL);
  g_assert_cmpuint (yut_move_selection_get_lit_move (yut_game_get_selection (game))->to.point, ==,
                    9);

  yut_move_selection_step (yut_game_get_selection (game), 1);
  g_assert_nonnull (yut_coach_get_hint (coach));
  yut_coach_toggle_hint (coach);
  g_assert_null (yut_coach_get_hint (coach));
}

static void
test_a_late_hint_is_dropped (void)
{
  g_autoptr (YutGame) game = new_game ("family y,y,y,7/y,y,9+9 1 do,gae 0");
  g_autoptr (YutCoach) coach = yut_coach_new (game);

  yut_game_run (game, 0);
  yut_coach_toggle_hint (coach);
  yut_game_move_lit (game);

  /* The task holds a reference until its answer has been taken or dropped. */
  while (G_OBJECT (coach)->ref_count > 1)
    g_main_context_iteration (NULL, FALSE);
  g_assert_null (yut_coach_get_hint (coach));
}

static void
test_review_finds_the_costliest_moves (void)
{
  g_autoptr (YutRecord) record =
      yut_test_record_new ("classic y,y,y,y/y,y,y,y 1 - 1", YUT_PLAYER_CASUAL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (YutReview) review = NULL;
  guint places[YUT_MAX_TURNING_POINTS];
  float least_cost = 1;
  guint n_costlier = 0;
  YutAccount winner;

  while (yut_record_get_phase (record) != YUT_PHASE_OVER)
    yut_test_step (record, rand);

  review = yut_review_new (record);
  yut_review_analyse (review);
  YUT_TEST_WAIT_FOR (yut_review_count_findings (review) > 0);
  yut_review_stop_analysing (review);
  yut_review_analyse (review);
  YUT_TEST_WAIT_FOR (yut_review_is_analysed (review));
  g_assert_cmpuint (yut_review_count_findings (review), ==, yut_record_get_length (record) + 1);

  g_assert_cmpuint (yut_review_list_turning_points (review, places), ==, YUT_MAX_TURNING_POINTS);
  for (guint i = 0; i < YUT_MAX_TURNING_POINTS; i++)
    {
      g_assert_cmpuint (yut_record_get_event (record, places[i] - 1)->before.seat, ==, 0);
      g_assert_true (i == 0 || places[i] > places[i - 1]);
      least_cost = MIN (least_cost, -yut_review_get_finding (review, places[i])->effect.sides[0]);
    }
  for (guint place = 1; place <= yut_record_get_length (record); place++)
    n_costlier += -yut_review_get_finding (review, place)->effect.sides[0] >= least_cost;
  g_assert_cmpuint (n_costlier, ==, YUT_MAX_TURNING_POINTS);

  winner = yut_review_get_account (review, yut_position_side (yut_record_get_position (record)));
  g_assert_cmpfloat (winner.end, ==, 1);
  g_assert_cmpfloat (winner.own_moves, <, 0);
  g_assert_cmpfloat (winner.other_moves, >, 0);
}

static void
test_review_praises_a_persons_best_move (void)
{
  g_autoptr (YutRecord) record =
      yut_test_record_new ("classic y,y,3,8/y,y,y,6 1 geol 0", YUT_PLAYER_CASUAL);
  g_autoptr (YutReview) review = NULL;
  g_autoptr (GListModel) best_moves = NULL;
  g_autoptr (YutReviewEntry) best = NULL;
  g_autofree char *remark = NULL;
  YutMoveList list;

  yut_position_list_moves (yut_record_get_position (record), yut_record_get_rules (record), &list);
  for (guint i = 0; i < list.length; i++)
    if (list.moves[i].group.place.point == 3)
      g_assert_true (yut_record_add_move (record, list.moves[i], NULL));
  review = yut_review_new (record);
  yut_review_analyse (review);
  YUT_TEST_WAIT_FOR (yut_review_is_analysed (review));

  g_object_get (review, "best-moves", &best_moves, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (best_moves), ==, 1);
  best = g_list_model_get_item (best_moves, 0);
  g_object_get (best, "remark", &remark, NULL);
  g_assert_cmpstr (remark, ==,
                   "Good choice! The capture sends them back to the start, and you throw again.");
}

static void
test_a_risk_names_only_the_throws_that_reach_that_piece (void)
{
  g_autoptr (YutGame) game = new_game ("family y,y,y,23@22/y,y,y,5 1 gae 0");
  g_autoptr (YutCoach) coach = yut_coach_new (game);
  g_autofree char *hint = NULL;

  yut_game_run (game, 0);
  yut_coach_toggle_hint (coach);
  YUT_TEST_WAIT_FOR (yut_coach_get_hint (coach) != NULL);
  hint = yut_coach_dup_hint (coach);
  g_assert_true (g_str_has_suffix (hint, "If it stays where it is, Geol would capture it."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/advice/each-tip-shows-once", test_each_tip_shows_once);
  g_test_add_func ("/advice/a-tip-leaves-when-it-is-untrue", test_a_tip_leaves_when_it_is_untrue);
  g_test_add_func ("/advice/a-hint-selects-the-best-move", test_a_hint_selects_the_best_move);
  g_test_add_func ("/advice/a-late-hint-is-dropped", test_a_late_hint_is_dropped);
  g_test_add_func ("/advice/review-praises-a-persons-best-move",
                   test_review_praises_a_persons_best_move);
  g_test_add_func ("/advice/review-finds-the-costliest-moves",
                   test_review_finds_the_costliest_moves);
  g_test_add_func ("/advice/a-risk-names-only-the-throws-that-reach-that-piece",
                   test_a_risk_names_only_the_throws_that_reach_that_piece);

  return g_test_run ();
}
