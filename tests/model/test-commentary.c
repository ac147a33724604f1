/* What a screen reader is told of a game and of a lesson. */

#include "yut-attempt-kinds.h"
#include "yut-commentary.h"
#include "yut-narration.h"
#include "yut-path.h"
#include "yut-settings.h"
#include "yut-test-support.h"

typedef struct
{
  GSettings *settings;
  YutGame *game;
  YutReferee *referee;
  YutCommentary *commentary;
  GString *heard;
} Fixture;

static void
said_cb (GString *heard, const char *text)
{
  g_string_append_printf (heard, heard->len > 0 ? " %s" : "%s", text);
}

static void
set_up (Fixture *fixture, gconstpointer notation)
{
  fixture->settings = yut_settings_new (NULL);
  fixture->game = yut_game_new (yut_test_record_new (notation, YUT_PLAYER_PERSON));
  fixture->referee = yut_referee_new (fixture->game, YUT_REFEREE_GAME, fixture->settings);
  fixture->commentary = yut_commentary_new (fixture->referee);
  fixture->heard = g_string_new (NULL);
  g_signal_connect_swapped (fixture->commentary, "said", G_CALLBACK (said_cb), fixture->heard);
}

static void
tear_down (Fixture *fixture, gconstpointer notation)
{
  g_object_unref (fixture->commentary);
  g_object_unref (fixture->referee);
  g_object_unref (fixture->game);
  g_object_unref (fixture->settings);
  g_string_free (fixture->heard, TRUE);
}

static void
assert_heard (const Fixture *fixture, const char *expected)
{
  g_assert_cmpstr (fixture->heard->str, ==, expected);
  g_string_truncate (fixture->heard, 0);
}

static void
test_a_throw_is_told_when_it_lands (Fixture *fixture, gconstpointer notation)
{
  const YutThrow throws[] = { YUT_THROW_YUT, YUT_THROW_GAE };

  yut_game_script_throws (fixture->game, throws, G_N_ELEMENTS (throws));
  g_signal_connect (fixture->game, "played", G_CALLBACK (yut_game_begin_showing), NULL);

  yut_game_throw (fixture->game);
  assert_heard (fixture, "");
  yut_game_end_showing (fixture->game);
  assert_heard (fixture,
                "Red threw Yut. Yut earns another throw. Red throws again! Mo reaches a shortcut.");

  yut_game_throw (fixture->game);
  yut_game_end_showing (fixture->game);
  assert_heard (
      fixture,
      "Gae. Throws in hand: Gae, Yut. 2 moves. 1: New piece with Gae, to 2 after the start.");

  yut_game_move_lit (fixture->game);
  yut_game_end_showing (fixture->game);
  assert_heard (fixture, "Now for the Yut. 2 moves. 1: New piece with Yut, to 4 after the start.");
}

static void
test_undo_and_idle_keys_say_so (Fixture *fixture, gconstpointer notation)
{
  yut_game_move_lit (fixture->game);
  g_string_truncate (fixture->heard, 0);

  for (guint time = 0; time < 2; time++)
    {
      yut_commentary_begin_key (fixture->commentary);
      yut_game_step_selection (fixture->game, 1);
      yut_commentary_end_key (fixture->commentary);
      assert_heard (fixture, "Throw the sticks first.");
    }

  yut_game_undo (fixture->game);
  assert_heard (fixture, "Undone. Red threw Do. 1: New piece with Do, to 1 after the start.");
  yut_game_redo (fixture->game);
  assert_heard (fixture, "Redone. Blue’s turn! A Do captures!");
}

static void
test_each_event_is_told_once (Fixture *fixture, gconstpointer notation)
{
  const YutRecord *record = yut_game_get_record (fixture->game);

  while (yut_record_get_phase (record) != YUT_PHASE_OVER)
    {
      guint first = yut_record_get_length (record);
      g_autofree char *story = NULL;

      if (yut_game_get_awaits (fixture->game) == YUT_AWAITS_THROW)
        yut_game_throw (fixture->game);
      else
        yut_game_move_lit (fixture->game);

      story = yut_narrate_aloud (record, first, first + 1);
      /* The ending tells of the winning move. */
      if (yut_record_get_phase (record) == YUT_PHASE_OVER)
        break;
      g_assert_true (g_str_has_prefix (fixture->heard->str, story));
      g_assert_null (strstr (fixture->heard->str + strlen (story), " threw "));
      g_assert_null (strstr (fixture->heard->str + strlen (story), " moved from "));
      g_string_truncate (fixture->heard, 0);
    }
}

static void
test_every_step_says_its_picture_and_keys (void)
{
  YutRules family = yut_rules_for_preset (YUT_PRESET_FAMILY);

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    for (guint j = 0; j < yut_lesson_plan_make (yut_lessons[i], &family).n_steps; j++)
      {
        YutLessonPlan plan = yut_lesson_plan_make (yut_lessons[i], &family);
        const YutStep *step = plan.steps[j];
        YutRules base = yut_lesson_plan_find_base (&plan, j);
        g_autoptr (YutAttempt) attempt = yut_attempt_new (step, &base, 1);
        g_autofree char *said = yut_attempt_speak_step (attempt);

        g_assert_true (
            g_str_has_prefix (said, step->win_percent > 0 ? "This puzzle uses" : step->text));
        if (step->task != NULL && step->kind != YUT_STEP_RACE)
          g_assert_true (strstr (said, "Enter ") != NULL || strstr (said, "Space ") != NULL);
        if (step->position != NULL)
          g_assert_nonnull (strstr (said, " waiting, "));
        else if (step->kind == YUT_STEP_QUIZ && step->diagrams[0] == NULL)
          g_assert_nonnull (strstr (said, "Flat sides up: "));
      }
}

static void
test_a_plain_turn_is_short (void)
{
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (double));
  Fixture fixture;

  set_up (&fixture, "family y,y,y,y/y,y,y,y 1 - 1");
  while (yut_game_get_awaits (fixture.game) != YUT_AWAITS_NOTHING)
    {
      const YutRecord *record = yut_game_get_record (fixture.game);
      guint first = yut_record_get_length (record);
      guint seat = yut_game_get_position (fixture.game)->seat;
      g_auto (GStrv) words = NULL;
      double count;

      while (yut_game_get_position (fixture.game)->seat == seat
             && yut_game_get_awaits (fixture.game) != YUT_AWAITS_NOTHING)
        yut_game_go_on (fixture.game);
      words = g_strsplit (fixture.heard->str, " ", -1);
      count = g_strv_length (words);
      if (yut_record_get_length (record) == first + 2
          && yut_record_get_last_event (record)->kind == YUT_EVENT_MOVE
          && yut_event_find_deed (yut_record_get_last_event (record), yut_record_get_rules (record))
                 == YUT_DEED_PLAIN)
        g_array_append_val (counts, count);
      g_string_truncate (fixture.heard, 0);
    }

  g_test_message ("A plain turn: median %.0f words, at most %.0f", yut_test_percentile (counts, 50),
                  yut_test_percentile (counts, 100));
  /* A move between two spaces with long names can take a few more. */
  g_assert_cmpfloat (yut_test_percentile (counts, 90), <=, 25);
  tear_down (&fixture, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/commentary/throw", Fixture, "family y,y/y,y 1 - 1", set_up,
              test_a_throw_is_told_when_it_lands, tear_down);
  g_test_add ("/commentary/keys", Fixture, "classic y/y 1 do 0", set_up,
              test_undo_and_idle_keys_say_so, tear_down);
  g_test_add ("/commentary/once", Fixture, "family y,y,y,y/y,y,y,y 1 - 1", set_up,
              test_each_event_is_told_once, tear_down);
  g_test_add_func ("/commentary/steps", test_every_step_says_its_picture_and_keys);
  g_test_add_func ("/commentary/a-plain-turn-is-short", test_a_plain_turn_is_short);

  return g_test_run ();
}
