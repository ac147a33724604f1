#include <glib/gstdio.h>

#include "yut-saves.h"
#include "yut-test-support.h"
#include "yut-text.h"

static char *
path_of (const char *name)
{
  return g_build_filename (yut_test_get_folder (), name, NULL);
}

static void
put_file (const char *name, const char *text)
{
  g_autofree char *path = path_of (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *path = path_of (name);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_unreadable_saves_are_all_kept (void)
{
  static const char *const texts[] = { "rubbish", "yutnori 9\n" };
  g_autoptr (YutRecord) record = yut_test_record_new ("classic y/y 1 - 1", YUT_PLAYER_PERSON);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (YutSaves) saves = yut_saves_new (yut_test_get_folder ());
      g_autoptr (GError) error = NULL;
      g_autofree char *kept_at = NULL;

      put_file ("current.yut", texts[i]);
      g_assert_null (yut_saves_load_current (saves, NULL, &kept_at, &error));
      g_assert_nonnull (error);
      g_assert_true (g_file_test (kept_at, G_FILE_TEST_IS_REGULAR));
      g_assert_true (yut_saves_write_current (saves, record, NULL, NULL));
    }

  assert_file ("unreadable-1.yut", texts[0]);
  assert_file ("unreadable-2.yut", texts[1]);
}

static void
test_a_game_that_cannot_be_kept_is_not_replaced (void)
{
  static const char old[] =
      "yutnori 1\nrules classic\nplayer person\nplayer person\nthrow do\nend\n";
  g_autoptr (YutSaves) saves = yut_saves_new (yut_test_get_folder ());
  g_autoptr (YutRecord) record = yut_test_record_new ("classic y/y 1 - 1", YUT_PLAYER_PERSON);
  g_autofree char *obstacle = path_of ("games");

  put_file ("current.yut", old);
  put_file ("games", "a file where the folder should be");
  yut_saves_retire_current (saves);
  g_assert_false (yut_saves_write_current (saves, record, NULL, NULL));
  assert_file ("current.yut", old);

  g_assert_cmpint (g_unlink (obstacle), ==, 0);
  g_assert_true (yut_saves_write_current (saves, record, NULL, NULL));
}

static void
test_no_save_is_too_large_to_read (void)
{
  g_autoptr (YutSaves) saves = yut_saves_new (yut_test_get_folder ());
  g_autofree char *path = path_of ("current.yut");
  g_autofree char *largest = NULL;
  gsize room = 0;

  /* With a name of one letter, then one that just fits, then one letter more. */
  for (guint round = 0; round < 3; round++)
    {
      g_autofree char *name = g_strnfill (round == 0 ? 1 : room + round, 'a');
      YutRules rules = yut_rules_for_preset (YUT_PRESET_CLASSIC);
      g_auto (YutSetup) setup = { 0 };
      g_autoptr (YutRecord) record = NULL;
      g_autoptr (YutRecord) read = NULL;
      g_autoptr (GError) error = NULL;

      yut_setup_init (&setup, &rules, 2);
      yut_setup_set_name (&setup, 0, name);
      record = yut_record_new (&setup, 1, NULL);

      g_assert_cmpint (yut_saves_write_current (saves, record, NULL, &error), ==, round < 2);
      if (round < 2)
        {
          g_free (largest);
          largest = yut_record_to_string (record);
          room += YUT_RECORD_MAX_BYTES - strlen (largest);
        }
      else
        g_assert_error (error, YUT_ERROR, YUT_ERROR_TOO_LARGE);

      assert_file ("current.yut", largest);
      read = yut_save_files_load (path, NULL);
      g_assert_nonnull (read);
    }

  g_assert_cmpuint (strlen (largest), ==, YUT_RECORD_MAX_BYTES);
}

static void
test_what_a_kill_left_is_cleared (void)
{
  g_autoptr (YutSaves) saves = yut_saves_new (yut_test_get_folder ());
  g_autofree char *games = path_of ("games");
  g_autofree char *of_current = path_of ("current.yut.part");
  g_autofree char *of_earlier = path_of ("games/current.yut.part");

  g_assert_cmpint (g_mkdir (games, 0700), ==, 0);
  put_file ("current.yut.part", "yutnori 1\nru");
  put_file ("games/current.yut.part", "yutnori 1\nru");
  put_file ("games/download.yut.part", "somebody’s own");

  g_assert_null (yut_saves_load_current (saves, NULL, NULL, NULL));
  g_assert_false (g_file_test (of_current, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (of_earlier, G_FILE_TEST_EXISTS));
  assert_file ("games/download.yut.part", "somebody’s own");
}

/* A folder of that name stops a write that goes through it. */
static void
test_writes_go_through_the_names_that_are_cleared (void)
{
  static const char *const names[] = { "current.yut.part", "games/current.yut.part" };
  g_autoptr (YutSaves) saves = yut_saves_new (yut_test_get_folder ());
  g_autoptr (YutRecord) record = yut_test_record_new ("classic y/y 1 - 1", YUT_PLAYER_PERSON);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  yut_test_step (record, rand);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *obstacle = path_of (names[i]);

      g_assert_cmpint (g_mkdir_with_parents (obstacle, 0700), ==, 0);
      yut_saves_retire_current (saves);
      g_assert_false (yut_saves_write_current (saves, record, NULL, NULL));
      g_assert_cmpint (g_rmdir (obstacle), ==, 0);
      g_assert_true (yut_saves_write_current (saves, record, NULL, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saves/unreadable-saves-are-all-kept", test_unreadable_saves_are_all_kept);
  g_test_add_func ("/saves/a-game-that-cannot-be-kept-is-not-replaced",
                   test_a_game_that_cannot_be_kept_is_not_replaced);
  g_test_add_func ("/saves/no-save-is-too-large-to-read", test_no_save_is_too_large_to_read);
  g_test_add_func ("/saves/what-a-kill-left-is-cleared", test_what_a_kill_left_is_cleared);
  g_test_add_func ("/saves/writes-go-through-the-names-that-are-cleared",
                   test_writes_go_through_the_names_that_are_cleared);
  return g_test_run ();
}
