#include <glib/gstdio.h>

#include "yut-saves.h"
#include "yut-test-support.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saves/unreadable-saves-are-all-kept", test_unreadable_saves_are_all_kept);
  g_test_add_func ("/saves/a-game-that-cannot-be-kept-is-not-replaced",
                   test_a_game_that_cannot_be_kept_is_not_replaced);
  return g_test_run ();
}
