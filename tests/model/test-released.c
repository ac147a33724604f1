/* What released versions stored must open, whole, in every later one. Never edit those samples. */

#define G_SETTINGS_ENABLE_BACKEND

#include <gio/gsettingsbackend.h>

#include "yut-class-lists.h"
#include "yut-files.h"
#include "yut-notation.h"
#include "yut-settings.h"
#include "yut-test-session.h"
#include "yut-test-support.h"

#define SECOND_PERSON "a1b2c3d4e5f60718"

static char *
read_sample (const char *format, const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data/released", format, name, NULL), &text, NULL, NULL));

  return text;
}

static void
test_games (gconstpointer format)
{
  g_autofree char *table = read_sample (format, "positions.tsv");
  g_auto (GStrv) fields = g_strsplit_set (g_strchomp (table), "\t\n", -1);

  g_assert_cmpuint (g_strv_length (fields), ==, g_str_equal (format, "format-1") ? 10 : 6);
  for (GStrv row = fields; *row != NULL; row += 2)
    {
      g_autofree char *text = read_sample (format, row[0]);
      g_autoptr (YutRecord) record = yut_record_parse (text, strlen (text), NULL);
      g_autofree char *written = yut_record_to_string (record);

      yut_test_assert_position (yut_record_get_position (record), strchr (row[1], ' ') + 1);
      g_assert_true (g_str_has_prefix (written, "yutnori " G_STRINGIFY (YUT_RECORD_FORMAT) "\n"));
      g_assert_cmpstr (strchr (written, '\n'), ==, strchr (text, '\n'));
    }
}

static void
copy_keys (GSettings *from, GSettings *to)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (from, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (from, *key);

      if (value != NULL)
        g_assert_true (g_settings_set_value (to, *key, value));
    }
}

/* Copied into memory, since the file's backend watches it, and can outlast the test's folder. */
static GSettings *
open_settings (const char *text)
{
  g_autofree char *path = g_build_filename (yut_test_get_folder (), "keyfile", NULL);
  GSettings *copy = yut_test_settings_new ();
  g_autoptr (GSettings) second_copy = yut_settings_new_for_person (copy, SECOND_PERSON);
  g_autoptr (GSettingsBackend) file = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) stored = NULL;
  g_autoptr (GSettings) second = NULL;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  file = g_keyfile_settings_backend_new (path, "/", NULL);
  g_object_get (copy, "settings-schema", &schema, NULL);
  stored = g_settings_new_full (schema, file, NULL);
  second = yut_settings_new_for_person (stored, SECOND_PERSON);
  copy_keys (stored, copy);
  copy_keys (second, second_copy);

  return copy;
}

static void
test_settings_and_progress (void)
{
  g_autofree char *text = read_sample ("format-1", "settings.keyfile");
  g_autoptr (GSettings) settings = open_settings (text);
  g_autoptr (YutSession) session = yut_session_new (settings, yut_test_get_folder ());
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_auto (GStrv) finished = g_settings_get_strv (settings, "finished-steps");
  const YutSetup *draft = yut_draft_get_setup (yut_session_get_draft (session));
  guint n_done = 0;

  for (guint i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (lines[i], "=", 2);
      g_autoptr (GVariant) stored = g_variant_parse (NULL, parts[1], NULL, NULL, NULL);
      g_autoptr (GVariant) value = g_settings_get_value (settings, parts[0]);

      g_assert_cmpvariant (value, stored);
    }

  g_assert_cmpstr (draft->names[0], ==, "할머니");
  g_assert_cmpuint (draft->n_sides, ==, 3);
  g_assert_cmpuint (draft->rules.nak_percent, ==, 5);

  for (guint i = 0; yut_lessons[i] != NULL; i++)
    {
      YutLessonPlan plan = yut_course_plan (yut_session_get_course (session), yut_lessons[i]);

      for (guint step = 0; step < plan.n_steps; step++)
        {
          g_autofree char *key = yut_lesson_dup_step_key (plan.info, plan.steps[step]);

          if (g_strv_contains ((const char *const *) finished, key))
            {
              g_assert_true (yut_course_is_done (yut_session_get_course (session), &plan, step));
              n_done++;
            }
        }
    }
  g_assert_cmpuint (n_done, >, 0);
}

static gint64
get_far_future (void)
{
  return G_MAXINT64 / 2;
}

static void
test_party_settings_and_practice (void)
{
  g_autofree char *text = read_sample ("format-2", "settings.keyfile");
  g_autoptr (GSettings) settings = open_settings (text);
  g_autoptr (YutDraft) draft = yut_draft_new (settings);
  g_autoptr (YutPractice) practice = yut_practice_new (settings, get_far_future);
  g_autoptr (GArray) due = yut_practice_list_due (practice);
  const YutSetup *setup = yut_draft_get_setup (draft);
  YutRuleSet *kept = yut_shelf_find (yut_draft_get_shelf (draft), "Gran");

  g_assert_cmpstr (setup->team_names[1], ==, "Magpies");
  g_assert_cmpstr (setup->names[yut_setup_player (setup, 0, 3)], ==, "Sora");
  g_assert_cmpuint (setup->match.kind, ==, YUT_MATCH_BEST_OF_THREE);
  g_assert_true (yut_rules_has_trap_at (&yut_rule_set_get_terms (kept)->rules, 29));
  g_assert_cmpint (yut_practice_get_level (practice, YUT_SKILL_STICKS), ==, 1);
  g_assert_cmpuint (due->len, ==, 3);
  g_assert_true (g_settings_get_boolean (settings, "sticks-only-nak"));
}

static void
give_sample (const char *name, const char *as)
{
  g_autofree char *path = g_build_filename (yut_test_get_folder (), as, NULL);
  g_autofree char *text = read_sample ("format-3", name);

  g_assert_true (yut_files_store (path, text, NULL));
}

static void
test_people_decks_and_the_knock_out (void)
{
  g_autofree char *text = read_sample ("format-3", "settings.keyfile");
  g_autofree char *table = read_sample ("format-3", "twelve-teams.knockout");
  g_autoptr (GSettings) settings = open_settings (text);
  g_autoptr (YutSession) session = yut_session_new (settings, yut_test_get_folder ());
  g_auto (GStrv) pupils = yut_class_lists_dup_names (settings, "3학년 2반");
  YutPeople *people = yut_session_get_people (session);
  g_autofree char *kept_at = NULL;
  g_autofree char *written = NULL;
  g_autofree char *front = NULL;

  g_assert_true (yut_people_find (people, "Mina") == yut_people_get_learner (people));
  g_assert_cmpint (yut_people_get_face (people, yut_people_get_learner (people)), ==,
                   YUT_FACE_GIRL);
  g_assert_cmpint (yut_practice_get_level (yut_session_get_practice (session), YUT_SKILL_STICKS),
                   ==, 3);
  g_assert_cmpuint (g_strv_length (pupils), ==, 3);
  g_assert_cmpuint (yut_draft_get_setup (yut_session_get_draft (session))->minutes, ==, 30);

  give_sample ("fruit.deck", "decks/fruit.deck");
  give_sample ("class-with-a-card.yut", "current.yut");
  give_sample ("twelve-teams.knockout", "current.knockout");
  g_assert_true (yut_session_restore (session, &kept_at, NULL));
  g_object_get (yut_session_get_dealer (session), "front", &front, NULL);
  g_assert_cmpstr (front, ==, "배");

  written =
      yut_bracket_to_string (yut_tournament_get_bracket (yut_session_get_tournament (session)));
  g_assert_cmpstr (written, ==, table);
}

static void
test_an_old_copy_is_still_the_apps_own (void)
{
  g_autoptr (GSettings) settings = open_settings ("");
  g_autofree char *text = read_sample ("format-1", "family-four-sides.yut");
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autofree char *games = g_build_filename (yut_test_get_folder (), "games", NULL);
  g_autofree char *path = g_strdup_printf ("%s/%.16s.yut", games, digest);
  g_autoptr (YutSession) session = yut_session_new (settings, yut_test_get_folder ());
  YutHistory *history = yut_session_get_history (session);
  GListModel *listed = yut_history_get_games (history);

  g_assert_cmpint (g_mkdir_with_parents (games, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  for (guint round = 0; round < 2; round++)
    {
      yut_history_load (history);
      YUT_TEST_WAIT_FOR (!yut_history_is_loading (history));
      g_assert_cmpuint (g_list_model_get_n_items (listed), ==, 1);
      g_assert_true ((round == 0 ? yut_session_resume_game : yut_session_delete_game) (
          session, yut_list_peek (listed, 0), NULL));
    }

  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/released/games", "format-1", test_games);
  g_test_add_data_func ("/released/party-games", "format-2", test_games);
  g_test_add_data_func ("/released/group-games", "format-3", test_games);
  g_test_add_func ("/released/people-decks-and-the-knock-out", test_people_decks_and_the_knock_out);
  g_test_add_func ("/released/settings-and-progress", test_settings_and_progress);
  g_test_add_func ("/released/party-settings-and-practice", test_party_settings_and_practice);
  g_test_add_func ("/released/an-old-copy-is-still-the-apps-own",
                   test_an_old_copy_is_still_the_apps_own);

  return g_test_run ();
}
