/* The game's page in the smallest window, and what it calls out. */

#include "yut-banner.h"
#include "yut-board-view.h"
#include "yut-call-view.h"
#include "yut-game-view.h"
#include "yut-move-numbers.h"
#include "yut-number-places.h"
#include "yut-sticks-view.h"
#include "yut-test-app.h"
#include "yut-test-support.h"
#include "yut-toss.h"

#define WIDTH 360
#define HEIGHT 600
/* What a window has round it without a compositor. */
#define FRAME 5
#define N_GAMES 8
#define N_STEPS 40
/* Of the board, as in the smallest window. */
#define NUMBER_SIZE 0.075F

static YutWindow *window;

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));

  return bounds;
}

/* Whether a press in its middle, and one just inside its lower edge, would reach it. */
static void
assert_in_view (GtkWidget *widget)
{
  graphene_rect_t box = get_bounds (widget);

  g_assert_cmpfloat (box.origin.x + box.size.width, <=, WIDTH);
  g_assert_cmpfloat (box.origin.y + box.size.height, <=, HEIGHT);
  for (int i = 0; i < 2; i++)
    {
      GtkWidget *picked = gtk_widget_pick (
          GTK_WIDGET (window), box.origin.x + box.size.width / 2,
          box.origin.y + (i == 0 ? box.size.height / 2 : box.size.height - 2), GTK_PICK_DEFAULT);

      g_assert_true (picked == widget || gtk_widget_is_ancestor (picked, widget));
    }
}

static void
check_page (const graphene_rect_t *board)
{
  YutGame *game = yut_session_get_game (yut_window_get_session (window));
  GtkWidget *numbers = yut_test_app_find (window, YUT_TYPE_MOVE_NUMBERS, NULL);
  graphene_rect_t now;
  guint count = 0;

  yut_test_app_wait_for_frame (window);
  now = get_bounds (yut_test_app_find (window, YUT_TYPE_BOARD_VIEW, NULL));
  g_assert_true (graphene_rect_equal (&now, board));
  assert_in_view (yut_test_app_find (window, YUT_TYPE_BANNER, NULL));

  for (GtkWidget *number = gtk_widget_get_first_child (numbers); number != NULL;
       number = gtk_widget_get_next_sibling (number), count++)
    assert_in_view (number);
  g_assert_true (yut_game_get_awaits (game) != YUT_AWAITS_MOVE
                 || count == yut_move_selection_get_moves (yut_game_get_selection (game))->length);
}

static graphene_rect_t
find_board (void)
{
  yut_test_app_settle (window);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, WIDTH);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), ==, HEIGHT);

  return get_bounds (yut_test_app_find (window, YUT_TYPE_BOARD_VIEW, NULL));
}

static YutGame *
open_game (const char *rules, const char *position)
{
  g_autofree char *text = g_strdup_printf (
      "yutnori 1\nrules %s\nplayer person\nplayer person\nposition %s\nend\n", rules, position);

  return yut_test_app_open_game (window, text);
}

static void
test_the_board_stays_put (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  YutSession *session = yut_window_get_session (window);

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_auto (YutSetup) setup =
          i % 2 == 0 ? yut_test_random_setup (rand) : yut_test_random_party (rand);
      graphene_rect_t board;
      YutGame *game;

      yut_session_start_game (session, &setup);
      yut_window_show_page (window, "game");
      game = yut_session_get_game (session);
      board = find_board ();
      for (guint step = 0; step < N_STEPS && yut_game_get_awaits (game) != YUT_AWAITS_NOTHING;
           step++)
        {
          check_page (&board);
          yut_game_step_selection (game, 1);
          yut_test_app_step (game);
        }
    }
}

static void
test_only_big_moments_are_called (void)
{
  static const struct
  {
    const char *position;
    YutThrow result;
    gboolean is_called;

  } cases[] = {
    { "y,3/y,y 1 - 1", YUT_THROW_DO, FALSE },     { "y,3/y,y 1 - 1", YUT_THROW_GEOL, FALSE },
    { "y,3/y,y 1 - 1", YUT_THROW_YUT, TRUE },     { "y,3/y,y 1 - 1", YUT_THROW_MO, TRUE },
    { "y,3/y,y 1 - 1", YUT_THROW_BACKDO, TRUE },  { "y,3/y,y 1 - 1", YUT_THROW_NAK, TRUE },
    { "y,y/y,y 1 gae 0", YUT_THROW_GAE, FALSE },  { "y,y/y,2 1 gae 0", YUT_THROW_GAE, TRUE },
    { "19,20/y,y 1 gae 0", YUT_THROW_GAE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      YutGame *game = open_game ("family,nak=5", cases[i].position);

      yut_test_app_settle (window);
      yut_game_script_throws (game, &cases[i].result, 1);
      yut_test_app_step (game);
      g_assert_cmpint (yut_call_view_is_calling (
                           YUT_CALL_VIEW (yut_test_app_find (window, YUT_TYPE_CALL_VIEW, NULL))),
                       ==, cases[i].is_called);
      g_assert_false (yut_game_is_showing (game));
    }
}

static void
test_a_flick_changes_the_way_and_not_the_end (void)
{
  for (guint scatter = 1; scatter < 200; scatter++)
    {
      YutToss plain = {
        .to = { .sticks = scatter % 16, .is_nak = scatter % 7 == 0, .scatter = scatter }
      };
      YutToss flicked;

      yut_toss_lay_out (&plain, GRAPHENE_SIZE_INIT (2.2, 2));
      flicked = plain;
      flicked.flick = GRAPHENE_POINT_INIT (0.8, -0.5);
      for (guint stick = 0; stick < YUT_N_STICKS; stick++)
        {
          YutPose end = yut_toss_get_pose (&flicked, stick, 1);

          g_assert_cmpfloat_with_epsilon (end.facing, (plain.to.sticks >> stick) & 1 ? 1 : -1,
                                          1e-9);
          g_assert_cmpfloat_with_epsilon (end.x, yut_toss_get_pose (&plain, stick, 1).x, 1e-9);
          g_assert_cmpint (end.y > 0.9, ==,
                           plain.to.is_nak && stick == YUT_FALL_LAST_STICK (&plain.to));
          g_assert_cmpfloat (yut_toss_get_pose (&flicked, stick, 0.2).x, >,
                             yut_toss_get_pose (&plain, stick, 0.2).x);
        }
    }
}

/* A timer that the view has lost track of would run after the view has gone. */
static void
test_two_landings_leave_no_timer (void)
{
  YutGame *game = yut_test_app_start_game (window, YUT_PRESET_FAMILY, YUT_MAX_PIECES);
  GtkWidget *view = yut_test_app_find (window, YUT_TYPE_GAME_VIEW, NULL);
  YutSticksView *sticks;

  yut_test_app_wait_for_frame (window);
  sticks = YUT_STICKS_VIEW (yut_test_app_find (view, YUT_TYPE_STICKS_VIEW, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  yut_test_app_step (game);
  yut_sticks_view_land (sticks);
  yut_sticks_view_toss (sticks, &(YutFall){ .sticks = 1, .scatter = 1 });
  yut_sticks_view_land (sticks);
  g_assert_nonnull (g_main_context_find_source_by_user_data (NULL, view));

  yut_game_hurry (game);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, view));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

/* GTK can hold on to a widget after its page has gone, as when the pointer is over it. */
static void
test_a_dropped_view_leaves_the_game_alone (void)
{
  YutGame *game = yut_test_app_start_game (window, YUT_PRESET_FAMILY, YUT_MAX_PIECES);
  GtkWidget *dropped;

  yut_test_app_wait_for_frame (window);
  dropped = g_object_ref (yut_test_app_find (window, YUT_TYPE_GAME_VIEW, NULL));
  yut_window_retranslate (window);
  yut_test_app_wait_for_frame (window);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  yut_test_app_step (game);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, dropped));
  g_object_unref (dropped);
  g_assert_true (yut_game_is_showing (game));
  g_assert_true (yut_game_is_running (game));

  yut_game_hurry (game);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
check_numbers (const YutSetup *setup, const YutPosition *position)
{
  const YutBoardLayout *layout = yut_board_layout_get (setup->shape);
  guint32 occupied = yut_position_find_occupied (position);
  graphene_rect_t places[YUT_MAX_MOVES];
  YutPoint ends[YUT_MAX_MOVES];
  YutMoveList list;

  yut_position_list_moves (position, &setup->rules, &list);
  for (guint i = 0; i < list.length; i++)
    ends[i] = list.moves[i].to.point;
  yut_numbers_place (layout, ends, list.length, occupied, NUMBER_SIZE, places);

  for (guint i = 0; i < list.length; i++)
    {
      for (guint other = 0; other < i; other++)
        g_assert_false (graphene_rect_intersection (&places[i], &places[other], NULL));
      for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
        g_assert_false ((occupied & YUT_AT (point)) != 0
                        && graphene_rect_contains_point (&places[i], &layout->centres[point]));
    }
}

static void
test_no_number_covers_another (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < 100; i++)
    {
      g_auto (YutSetup) setup = yut_test_random_party (rand);
      g_autoptr (YutRecord) record = yut_record_new (&setup, i, NULL);

      for (; yut_record_get_phase (record) != YUT_PHASE_OVER; yut_test_step (record, rand))
        if (yut_record_get_phase (record) == YUT_PHASE_MOVE)
          check_numbers (&setup, yut_record_get_position (record));
    }
}

static void
test_a_crowded_choice_is_all_on_the_board (void)
{
  graphene_rect_t board;

  open_game ("family,stacking=optional,shortcuts=optional",
             "5,7,22,y/y,y,y,9 1 backdo,do,gae,geol,yut,mo 0");
  board = find_board ();
  check_page (&board);
}

int
main (int argc, char **argv)
{
  window = yut_test_app_start ();
  g_test_init (&argc, &argv, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_window_set_default_size (GTK_WINDOW (window), WIDTH + 2 * FRAME, HEIGHT + 2 * FRAME);
  YUT_TEST_WAIT_FOR (gtk_widget_has_css_class (GTK_WIDGET (window), "narrow"));

  g_test_add_func ("/game-view/the-board-stays-put", test_the_board_stays_put);
  g_test_add_func ("/game-view/only-big-moments-are-called", test_only_big_moments_are_called);
  g_test_add_func ("/game-view/a-flick-changes-the-way-and-not-the-end",
                   test_a_flick_changes_the_way_and_not_the_end);
  g_test_add_func ("/game-view/two-landings-leave-no-timer", test_two_landings_leave_no_timer);
  g_test_add_func ("/game-view/a-dropped-view-leaves-the-game-alone",
                   test_a_dropped_view_leaves_the_game_alone);
  g_test_add_func ("/game-view/no-number-covers-another", test_no_number_covers_another);
  g_test_add_func ("/game-view/a-crowded-choice-is-all-on-the-board",
                   test_a_crowded_choice_is_all_on_the_board);

  return g_test_run ();
}
