#include "yut-game-input.h"
#include "yut-referee.h"
#include "yut-test-support.h"

#define N_GAMES 300
#define MOST_STEPS 150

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
assert_played (YutGame *game, guint before, YutMove move)
{
  g_assert_cmpuint (count_events (game), ==, before + 1);
  g_assert_true (yut_move_equal (get_last_move (game), move));
  yut_game_undo (game);
}

static gboolean
touches (YutMove move, YutPoint point)
{
  return move.group.place.point == point || move.to.point == point;
}

static void
check_cards_are_the_legal_moves (YutGame *game, GRand *rand)
{
  YutMoveSelection *selection = yut_game_get_selection (game);
  const YutRules *rules = &yut_game_get_setup (game)->rules;
  YutDeed last = 0;
  YutMoveList legal;

  yut_position_list_moves (yut_game_get_position (game), rules, &legal);
  g_assert_null (yut_move_selection_get_card (selection, legal.length));
  for (guint i = 0; i < legal.length; i++)
    {
      YutDeed deed = yut_event_find_deed (
          yut_move_card_get_event (yut_move_selection_get_card (selection, i)), rules);
      guint n_cards = 0;

      for (guint card = 0; card < legal.length; card++)
        n_cards += yut_move_equal (
            yut_move_card_get_event (yut_move_selection_get_card (selection, card))->move,
            legal.moves[i]);
      g_assert_cmpuint (n_cards, ==, 1);
      g_assert_cmpint (deed, >=, last);
      last = deed;
    }
}

static void
check_every_way_plays_the_move_shown (YutGame *game, GRand *rand)
{
  YutMoveSelection *selection = yut_game_get_selection (game);
  guint n_moves = yut_move_selection_get_moves (selection)->length;
  guint before = count_events (game);

  for (guint i = 0; i < n_moves; i++)
    {
      YutMove shown = yut_move_card_get_event (yut_move_selection_get_card (selection, i))->move;

      yut_game_press_card (game, i);
      assert_played (game, before, shown);

      for (guint step = 0; step < i; step++)
        yut_game_step_selection (game, 1);
      yut_game_go_on (game);
      assert_played (game, before, shown);

      yut_game_pick_up (game, shown.group.place.point);
      yut_game_drop (game, shown.to.point);
      if (count_events (game) == before)
        {
          g_assert_false (yut_move_card_is_dimmed (yut_move_selection_get_card (selection, i)));
          yut_game_press_card (game, i);
        }
      assert_played (game, before, shown);
    }
}

static void
check_a_press_never_guesses (YutGame *game, GRand *rand)
{
  g_autoptr (YutReferee) referee = yut_referee_new (game, YUT_REFEREE_LESSON, NULL);
  YutMoveSelection *selection = yut_game_get_selection (game);
  YutMoveList list = *yut_move_selection_get_moves (selection);
  const YutMove *move = &list.moves[g_rand_int_range (rand, 0, (gint32) list.length)];
  const YutPoint points[] = { move->group.place.point, move->to.point,
                              g_rand_int_range (rand, 0, YUT_NOWHERE) };
  guint before = count_events (game);

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      g_autofree char *note = NULL;
      guint n_meanings = 0;

      for (guint card = 0; card < list.length; card++)
        n_meanings += touches (list.moves[card], points[i]);
      start_afresh (game);
      yut_game_press (game, points[i]);
      if (n_meanings == 1)
        {
          g_assert_true (touches (get_last_move (game), points[i]));
          assert_played (game, before, get_last_move (game));
          continue;
        }

      g_assert_cmpuint (count_events (game), ==, before);
      g_object_get (referee, "note", &note, NULL);
      g_assert_nonnull (note);
      for (guint card = 0; card < list.length && n_meanings > 1; card++)
        g_assert_cmpint (yut_move_card_is_dimmed (yut_move_selection_get_card (selection, card)),
                         !=, touches (list.moves[card], points[i]));
    }
  start_afresh (game);
}

static void
test_random_games (gconstpointer check)
{
  check_random_games (*(const Check *) check);
}

static void
test_a_second_press_settles_it (void)
{
  g_autoptr (YutGame) game = new_game ("classic y,y,y,3/y,y,y,9 1 geol 0");

  yut_game_press (game, 3);
  g_assert_cmpuint (count_events (game), ==, 0);
  yut_game_press (game, 3);
  yut_test_assert_position (yut_game_get_position (game), "y,y,3+3/y,y,y,9 2 - 1");
}

static void
test_a_task_gives_nothing_away (void)
{
  g_autoptr (YutGame) game = new_game ("classic y,7/y,9 1 gae 0");
  YutMoveSelection *selection = yut_game_get_selection (game);
  g_autofree char *spoken = NULL;

  yut_move_selection_be_reticent (selection);
  spoken = yut_move_card_dup_spoken (yut_move_selection_get_card (selection, 1));
  g_assert_cmpstr (spoken, ==, "2: Your piece with Gae, from 2 after the first corner");
  g_assert_cmpint (yut_move_selection_get_lit (selection), ==, -1);
  yut_game_move_lit (game);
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
    { "/move-selection/cards-are-the-legal-moves", check_cards_are_the_legal_moves },
    { "/move-selection/every-way-plays-the-move-shown", check_every_way_plays_the_move_shown },
    { "/move-selection/a-press-never-guesses", check_a_press_never_guesses },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    g_test_add_data_func (checks[i].path, &checks[i].check, test_random_games);
  g_test_add_func ("/move-selection/a-second-press-settles-it", test_a_second_press_settles_it);
  g_test_add_func ("/move-selection/a-task-gives-nothing-away", test_a_task_gives_nothing_away);
  return g_test_run ();
}
