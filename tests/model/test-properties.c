/* Whoever watches a property is told of every change to it. */

#include "yut-game-input.h"
#include "yut-notation.h"
#include "yut-prompt-words.h"
#include "yut-session.h"
#include "yut-settings.h"
#include "yut-test-support.h"

#define COPY_KEY "copy"

static char *
describe (GObject *object, GParamSpec *pspec)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (object, pspec->name, &value);
  if (pspec->value_type == YUT_TYPE_POSITION)
    return yut_position_to_string (g_value_get_boxed (&value));

  if (pspec->value_type == YUT_TYPE_STANDINGS)
    return yut_narrate_standings (g_value_get_boxed (&value),
                                  yut_game_get_setup (YUT_GAME (object)));

  if (!G_VALUE_HOLDS_BOXED (&value) || g_value_get_boxed (&value) == NULL)
    return g_strdup_value_contents (&value);
  if (pspec->value_type == YUT_TYPE_SETUP)
    {
      g_autoptr (YutRecord) empty = yut_record_new (g_value_get_boxed (&value), 0, NULL);

      return yut_record_to_string (empty);
    }
  if (pspec->value_type == G_TYPE_ERROR)
    return g_strdup (((const GError *) g_value_get_boxed (&value))->message);

  g_assert_cmpuint (yut_type_get_size (pspec->value_type), >, 0);
  return g_base64_encode (g_value_get_boxed (&value), yut_type_get_size (pspec->value_type));
}

static void
copy_cb (GObject *object, GParamSpec *pspec, GHashTable *copy)
{
  g_hash_table_insert (copy, pspec, describe (object, pspec));
}

/* Keeps a copy of each property that only notifications change, as a binding does. */
static void
watch (gpointer object)
{
  GHashTable *copy = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), NULL);

  g_object_set_data_full (object, COPY_KEY, copy, (GDestroyNotify) g_hash_table_unref);
  g_signal_connect (object, "notify", G_CALLBACK (copy_cb), copy);
  for (guint i = 0; pspecs[i] != NULL; i++)
    copy_cb (object, pspecs[i], copy);
}

static void
check_property (gpointer data, gpointer copy, gpointer object)
{
  GParamSpec *pspec = data;
  g_autofree char *now = describe (object, pspec);

  if (!g_str_equal (now, copy))
    g_error ("%s:%s went from %s to %s untold", G_OBJECT_TYPE_NAME (object), pspec->name,
             (const char *) copy, now);
}

static void
check (gpointer object)
{
  g_hash_table_foreach (g_object_get_data (object, COPY_KEY), check_property, object);
}

static void
act_at_random (YutGame *game, GRand *rand)
{
  switch (g_rand_int_range (rand, 0, 10))
    {
    case 0:
      yut_game_undo (game);
      break;
    case 1:
      yut_game_redo (game);
      break;
    case 2:
      yut_game_step_selection (game, 1);
      break;
    case 3:
      yut_game_press (game, g_rand_int_range (rand, 0, YUT_HOME + 1));
      break;
    case 4:
    case 5:
    case 6:
      yut_game_throw (game);
      break;
    default:
      yut_game_move_lit (game);
    }
}

static void
test_games (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (guint seed = 0; seed < 40; seed++)
    {
      g_auto (YutSetup) setup =
          seed % 2 == 0 ? yut_test_random_setup (rand) : yut_test_random_party (rand);
      g_autoptr (YutGame) game = yut_game_new (yut_record_new (&setup, seed, NULL));
      g_autoptr (YutReferee) referee = yut_referee_new (game, YUT_REFEREE_GAME, settings);
      gpointer const objects[] = { game, referee, yut_game_get_selection (game),
                                   yut_referee_get_tips (referee) };

      for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
        watch (objects[i]);
      for (guint step = 0; step < 200; step++)
        {
          act_at_random (game, rand);
          for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
            check (objects[i]);
        }
    }
}

static void
test_lessons (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (YutCourse) course = yut_course_new (settings);

  watch (course);
  for (guint i = 0; yut_lessons[i] != NULL; i++)
    {
      g_autoptr (YutLesson) lesson = yut_lesson_new (yut_lessons[i], course, 1);

      watch (lesson);
      do
        {
          YutAttempt *attempt = yut_lesson_get_attempt (lesson);
          const YutStep *step = yut_attempt_get_step (attempt);

          watch (attempt);
          for (gboolean more = step->task != NULL && step->kind != YUT_STEP_GAME; more;)
            {
              more = yut_attempt_show_part (attempt);
              check (attempt);
            }
          check (lesson);
          check (course);
        }
      while (yut_lesson_advance (lesson));
    }
}

static void
test_a_draft (void)
{
  g_autoptr (GSettings) settings = yut_settings_new (NULL);
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  guint count;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (draft), &count);

  watch (draft);
  for (guint i = 0; i < 500; i++)
    {
      GParamSpec *pspec = pspecs[g_rand_int_range (rand, 0, (gint32) count)];

      if (G_IS_PARAM_SPEC_UINT (pspec) && (pspec->flags & G_PARAM_WRITABLE))
        g_object_set (draft, pspec->name,
                      g_rand_int_range (rand, (gint32) G_PARAM_SPEC_UINT (pspec)->minimum,
                                        (gint32) G_PARAM_SPEC_UINT (pspec)->maximum + 1),
                      NULL);
      else if (g_rand_boolean (rand))
        yut_draft_follow_language (draft);
      else
        yut_draft_restore_defaults (draft);
      if (i % 7 == 0)
        yut_draft_use_preset (draft, g_rand_int_range (rand, 0, YUT_N_PRESETS));
      g_assert_true (yut_rules_check (&yut_draft_get_setup (draft)->rules, NULL));
      check (draft);
    }
}

static void
test_an_animation_holds_properties_and_input_back (void)
{
  g_autoptr (YutGame) game =
      yut_game_new (yut_test_record_new ("exact 5/y 1 - 1", YUT_PLAYER_PERSON));
  const YutRecord *record = yut_game_get_record (game);

  g_signal_connect (game, "played", G_CALLBACK (yut_game_begin_showing), NULL);
  yut_game_throw (game);
  g_assert_cmpuint (yut_record_get_length (record), ==, 1);
  g_assert_cmpuint (yut_position_count_held (yut_game_get_position (game)), ==, 0);
  g_assert_cmpint (yut_game_get_awaits (game), ==, YUT_AWAITS_THROW);

  yut_game_move_lit (game);
  g_assert_cmpuint (yut_record_get_length (record), ==, 1);
  g_assert_cmpuint (yut_position_count_held (yut_game_get_position (game)), ==, 1);
  g_assert_cmpint (yut_game_get_awaits (game), ==, YUT_AWAITS_MOVE);
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_risks_are_worked_out_once (void)
{
  g_autoptr (YutGame) game =
      yut_game_new (yut_test_record_new ("classic y,18/y,16 1 do 0", YUT_PLAYER_PERSON));
  g_autoptr (YutCoach) coach = yut_coach_new (game);
  guint n_answers = 0;

  g_object_set (coach, "follows-risks", TRUE, NULL);
  g_signal_connect_swapped (coach, "notify::risks", G_CALLBACK (count_cb), &n_answers);
  yut_game_run (game, 0);
  g_assert_null (yut_coach_get_risks (coach));
  YUT_TEST_WAIT_FOR (n_answers > 0);
  g_assert_cmpfloat_with_epsilon (yut_coach_get_risks (coach)->at[YUT_THROW_DO][19], 0.3, 0.06);

  yut_game_step_selection (game, 1);
  yut_game_stop (game);
  yut_game_run (game, 0);

  /* A task holds a reference until its answer has been taken. */
  while (G_OBJECT (coach)->ref_count > 1)
    g_main_context_iteration (NULL, FALSE);
  g_assert_cmpuint (n_answers, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/properties/games", test_games);
  g_test_add_func ("/properties/lessons", test_lessons);
  g_test_add_func ("/properties/a-draft", test_a_draft);
  g_test_add_func ("/properties/an-animation-holds-properties-and-input-back",
                   test_an_animation_holds_properties_and_input_back);
  g_test_add_func ("/properties/risks-are-worked-out-once", test_risks_are_worked_out_once);

  return g_test_run ();
}
