#include "yut-game-input.h"
#include "yut-guide.h"
#include "yut-move-filter.h"
#include "yut-test-support.h"

#define N_GAMES 300
#define MOST_STEPS 150
#define PRESSES_IN_A_POSITION 12

typedef void (*Check) (YutGame *game, GRand *rand);

static YutGame *
new_game (const char *notation)
{
  return yut_game_new (yut_test_record_new (notation, YUT_PLAYER_PERSON));
}

static guint
count_events (YutGame *game)
{
  return yut_record_get_length (yut_game_get_record (game));
}

static YutMove
get_last_move (YutGame *game)
{
  return yut_record_get_event (yut_game_get_record (game), count_events (game) - 1)->move;
}

/* The index of the mark that stands for @move, or -1. */
static int
find_mark (YutGame *game, YutMove move)
{
  YutMoveSelection *selection = yut_game_get_selection (game);
  YutMoveFilter filter = YUT_MOVES_WITH (move.result, move.group.place.point, move.to.point);
  YutMark marks[YUT_MAX_MOVES];

  for (guint i = yut_move_selection_list_marks (selection, marks); i-- > 0;)
    if (yut_move_filter_matches (filter,
                                 &yut_move_selection_get_moves (selection)->moves[marks[i].index]))
      return (int) marks[i].index;

  return -1;
}

static void
start_afresh (YutGame *game)
{
  yut_move_selection_offer (yut_game_get_selection (game), yut_game_get_position (game));
}

static YutGame *
new_game_between_people (YutSetup *setup, guint seed)
{
  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    setup->kinds[player] = YUT_PLAYER_PERSON;

  return yut_game_new (yut_record_new (setup, seed, NULL));
}

/* Each check leaves the game as it found it. */
static void
check_random_games (Check check)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  guint n_checked = 0;

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_auto (YutSetup) setup =
          i % 2 == 0 ? yut_test_random_setup (rand) : yut_test_random_party (rand);
      g_autoptr (YutGame) game = new_game_between_people (&setup, i);
      const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));

      for (guint step = 0; step < MOST_STEPS && yut_game_get_awaits (game) != YUT_AWAITS_NOTHING;
           step++)
        if (list->length == 0)
          yut_game_throw (game);
        else
          {
            check (game, rand);
            n_checked++;
            yut_game_move (game, list->moves[g_rand_int_range (rand, 0, (gint32) list->length)]);
          }
    }

  g_assert_cmpuint (n_checked, >, 10000);
}

static void
press_variant (YutGame *game, guint index)
{
  g_autoptr (GListModel) variants = NULL;
  YutMoveVariant *variant;

  g_object_get (yut_game_get_selection (game), "variants", &variants, NULL);
  for (guint i = 0; (variant = yut_list_peek (variants, i)) != NULL; i++)
    if (yut_move_variant_get_index (variant) == index)
      {
        yut_game_move (game,
                       yut_move_selection_get_moves (yut_game_get_selection (game))->moves[index]);
        return;
      }
}

/* The piece, its mark, and a button if there are several ways; with no pointing, as by touch. */
static void
check_presses_reach_every_move (YutGame *game, GRand *rand)
{
  YutMoveList list = *yut_move_selection_get_moves (yut_game_get_selection (game));
  guint before = count_events (game);

  for (guint i = 0; i < list.length; i++)
    {
      yut_game_press (game, list.moves[i].group.place.point);
      if (count_events (game) == before)
        yut_game_press_mark (game, find_mark (game, list.moves[i]));
      if (count_events (game) == before)
        press_variant (game, i);

      g_assert_cmpuint (count_events (game), ==, before + 1);
      g_assert_true (yut_move_equal (get_last_move (game), list.moves[i]));
      yut_game_undo (game);
    }
}

static YutPoint
pick_point (const YutMoveList *list, GRand *rand)
{
  const YutMove *move = &list->moves[g_rand_int_range (rand, 0, (gint32) list->length)];
  const YutPoint points[] = { move->group.place.point, move->to.point,
                              g_rand_int_range (rand, 0, YUT_NOWHERE + 1) };

  return points[g_rand_int_range (rand, 0, G_N_ELEMENTS (points))];
}

static void
check_press (YutGame *game, YutPoint point, gboolean points_first)
{
  YutMoveSelection *selection = yut_game_get_selection (game);
  YutMoveList list = *yut_move_selection_get_moves (selection);
  YutPoint picked = yut_move_selection_get_picked (selection);
  guint n_meanings = yut_move_filter_count (YUT_MOVES_AT (YUT_ANY, point), &list);
  guint before = count_events (game);
  gboolean is_marked[YUT_MAX_MOVES] = { FALSE };
  YutMove shown;
  YutMove made;

  if (points_first)
    yut_move_selection_point_at (selection, point);
  shown = *yut_move_selection_get_shown (selection);
  for (guint i = 0; i < list.length; i++)
    is_marked[i] = find_mark (game, list.moves[i]) >= 0;

  yut_game_press (game, point);
  if (count_events (game) == before)
    {
      g_assert_false (points_first && n_meanings == 1);
      return;
    }

  /* A finger may also press the end of a move that was marked. */
  made = get_last_move (game);
  for (guint i = 0; i < list.length; i++)
    if (yut_move_equal (made, list.moves[i]) && !yut_move_equal (made, shown))
      g_assert_true (!points_first && is_marked[i] && made.to.point == point);
  g_assert_true (n_meanings == 1 || (made.group.place.point == picked && made.to.point == point));
  yut_game_undo (game);
}

static void
check_presses_make_what_is_shown (YutGame *game, GRand *rand)
{
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));

  for (guint i = 0; i < PRESSES_IN_A_POSITION; i++)
    check_press (game, pick_point (list, rand), g_rand_boolean (rand));
}

static void
check_captures_are_marked (YutGame *game, GRand *rand)
{
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));

  for (guint i = 0; i < list->length; i++)
    if (yut_event_for_move (yut_game_get_position (game), &yut_game_get_setup (game)->rules,
                            list->moves[i])
            .outcome.captured
        > 0)
      g_assert_cmpint (find_mark (game, list->moves[i]), >=, 0);
}

static void
check_pointing_marks_every_way (YutGame *game, GRand *rand)
{
  YutMoveSelection *selection = yut_game_get_selection (game);
  const YutMoveList *list = yut_move_selection_get_moves (selection);

  for (const YutMove *move = list->moves; move < list->moves + list->length; move++)
    {
      yut_move_selection_point_at_throw (selection, move->result);
      g_assert_cmpint (find_mark (game, *move), >=, 0);
      yut_move_selection_point_at (selection, move->group.place.point);
      yut_move_selection_point_at (selection, YUT_NOWHERE);
      g_assert_cmpint (find_mark (game, *move), >=, 0);
    }
}

static void
check_idle_presses_say_why (YutGame *game, GRand *rand)
{
  g_autoptr (YutGuide) guide = yut_guide_new (game, YUT_GUIDE_LESSON, NULL);
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));

  for (YutPoint point = YUT_YARD; point <= YUT_HOME; point++)
    if (yut_move_filter_count (YUT_MOVES_AT (YUT_ANY, point), list) == 0)
      {
        g_autofree char *refusal = NULL;

        start_afresh (game);
        yut_game_press (game, point);
        g_object_get (guide, "refusal", &refusal, NULL);
        g_assert_nonnull (refusal);
        if (strstr (refusal, "only moves what is already") != NULL)
          g_assert_cmpint (yut_game_get_setup (game)->rules.empty_back, ==, YUT_EMPTY_BACK_LOST);
        if (strstr (refusal, "overshoot") != NULL)
          g_assert_cmpint (yut_position_side_at (yut_game_get_position (game), point), ==,
                           yut_position_side (yut_game_get_position (game)));
      }
}

static void
test_random_games (gconstpointer check)
{
  check_random_games (*(const Check *) check);
}

static void
test_taps (void)
{
  static const struct
  {
    const char *position;
    YutPoint taps[2];
    const char *after;
  } cases[] = {
    /* A piece, then the same piece or its end. */
    { "classic y,7/y,y 1 gae 0", { 7, 7 }, "y,9/y,y 2 - 1" },
    { "classic y,7/y,9 1 gae 0", { 7, 9 }, "y,9/y,y 1 - 1" },
    { "classic y,7/y,y 1 gae 0", { 9, 9 }, "y,9/y,y 2 - 1" },
    /* The marks of a piece in hand win over the pieces under them. */
    { "classic y,7,9/y,y,y 1 gae 0", { 7, 9 }, "y,9+9/y,y,y 2 - 1" },
    /* A piece on which another can land is only ever picked up. */
    { "classic y,y,y,3/y,y,y,9 1 geol 0", { 3, 3 }, "y,y,y,3/y,y,y,9 1 geol 0" },
    { "classic y,y,y,3/y,y,y,9 1 geol 0", { 3, 6 }, "y,y,y,6/y,y,y,9 2 - 1" },
    { "classic y,2/y,y 1 gae 0", { YUT_NOWHERE, YUT_YARD }, "2+2/y,y 2 - 1" },
    { "family y,y,y,2/y,y,y,17 1 gae,yut,mo 0",
      { YUT_YARD, YUT_YARD },
      "y,y,y,2/y,y,y,17 1 gae,yut,mo 0" },
    /* Back-do from the yard. */
    { "family,emptyback=last y,y/y,y 1 backdo,mo 0", { 7, 19 }, "y,19/y,y 1 mo 0" },
    { "family,emptyback=home y,y/y,y 1 backdo,mo 0", { 7, YUT_HOME }, "y,h/y,y 1 mo 0" },
    { "family,emptyback=do y,y/y,1 1 backdo 0", { 7, YUT_YARD }, "y,1/y,y 1 - 1" },
    /* A choice of route or hitch is never made by a tap on the piece. */
    { "exact 5/y 1 gae 0", { 5, 5 }, "5/y 1 gae 0" },
    { "exact 5/y 1 gae 0", { 5, 7 }, "7/y 2 - 1" },
    { "nyout 1,3/y,y 1 gae 0", { 1, 3 }, "1,3/y,y 1 gae 0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (YutGame) game = new_game (cases[i].position);

      yut_game_press (game, cases[i].taps[0]);
      g_assert_cmpuint (count_events (game), ==, 0);
      yut_game_press (game, cases[i].taps[1]);
      yut_test_assert_position (yut_record_get_position (yut_game_get_record (game)),
                                cases[i].after);
    }
}

static void
test_tokens (void)
{
  g_autoptr (YutGame) game = new_game ("family y,7/y,y 1 do,gae,yut 0");

  yut_game_press_throw (game, YUT_THROW_GAE);
  yut_move_selection_point_at (yut_game_get_selection (game), 7);
  yut_game_press (game, 7);
  yut_test_assert_position (yut_game_get_position (game), "y,9/y,y 1 do,yut 0");

  yut_game_press (game, YUT_YARD);
  yut_game_press_throw (game, YUT_THROW_YUT);
  yut_test_assert_position (yut_game_get_position (game), "4,9/y,y 1 do 0");
}

static void
test_sequels (void)
{
  g_autoptr (YutGame) game = new_game ("family y,2/y,5 1 gae,geol 0");
  YutMoveSelection *selection = yut_game_get_selection (game);
  YutMoveList sequels;

  yut_move_selection_list_sequels (selection, &sequels);
  g_assert_cmpuint (sequels.length, ==, 0);
  yut_move_selection_point_at (selection, 5);
  yut_move_selection_list_sequels (selection, &sequels);
  g_assert_cmpuint (sequels.length, ==, 1);
  g_assert_cmpuint (sequels.moves[0].to.point, ==, 22);
}

static void
test_arrows_reach_every_move (void)
{
  g_autoptr (YutGame) game =
      new_game ("family,shortcuts=optional,stacking=optional y,5,7/y,y,y 1 gae,mo 0");
  YutMoveSelection *selection = yut_game_get_selection (game);
  const YutMoveList *list = yut_move_selection_get_moves (selection);

  g_assert_cmpuint (list->length, ==, 10);
  for (guint i = 0; i <= list->length; i++)
    {
      g_assert_true (yut_move_selection_get_shown (selection) == &list->moves[i % list->length]);
      yut_move_selection_step (selection, 1);
    }
}

static void
test_a_task_shows_no_move_unasked (void)
{
  g_autoptr (YutGame) game = new_game ("classic y,7/y,9 1 gae 0");
  YutMoveSelection *selection = yut_game_get_selection (game);
  YutMark marks[YUT_MAX_MOVES];

  yut_move_selection_set_reticent (selection, TRUE);
  g_assert_cmpuint (yut_move_selection_list_marks (selection, marks), ==, 0);
  yut_move_selection_point_at (selection, 2);
  g_assert_cmpuint (yut_move_selection_list_marks (selection, marks), ==, 1);
  yut_move_selection_point_at (selection, YUT_NOWHERE);
  g_assert_true (yut_move_selection_is_blank (selection));

  yut_game_move_shown (game);
  g_assert_false (yut_move_selection_is_blank (selection));
  g_assert_cmpuint (count_events (game), ==, 0);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    Check check;
  } checks[] = {
    { "/move-selection/presses-reach-every-move", check_presses_reach_every_move },
    { "/move-selection/presses-make-what-is-shown", check_presses_make_what_is_shown },
    { "/move-selection/captures-are-marked", check_captures_are_marked },
    { "/move-selection/pointing-marks-every-way", check_pointing_marks_every_way },
    { "/move-selection/idle-presses-say-why", check_idle_presses_say_why },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    g_test_add_data_func (checks[i].path, &checks[i].check, test_random_games);
  g_test_add_func ("/move-selection/taps", test_taps);
  g_test_add_func ("/move-selection/tokens", test_tokens);
  g_test_add_func ("/move-selection/sequels", test_sequels);
  g_test_add_func ("/move-selection/arrows-reach-every-move", test_arrows_reach_every_move);
  g_test_add_func ("/move-selection/a-task-shows-no-move-unasked",
                   test_a_task_shows_no_move_unasked);
  return g_test_run ();
}
