#include "yut-test-session.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "yut-settings.h"
#include "yut-test-support.h"

static void
close_session (YutTestHome *home)
{
  if (home->session != NULL)
    yut_session_flush (home->session);
  g_clear_object (&home->session);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

GSettings *
yut_test_settings_new (void)
{
  g_autoptr (GSettings) usual = yut_settings_new (NULL);
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (usual, "settings-schema", &schema, NULL);

  return g_settings_new_full (schema, memory, NULL);
}

YutTestHome
yut_test_home_new (void)
{
  YutTestHome home = { yut_test_settings_new (),
                       g_mkdtemp (g_build_filename (yut_test_get_folder (), "XXXXXX", NULL)),
                       NULL };

  yut_test_home_restart (&home);
  return home;
}

void
yut_test_home_clear (YutTestHome *home)
{
  close_session (home);
  g_object_unref (home->settings);
  g_free (home->folder);
}

void
yut_test_home_restart (YutTestHome *home)
{
  g_autofree char *kept_at = NULL;

  close_session (home);
  home->session = yut_session_new (home->settings, home->folder);
  yut_session_set_seed (home->session, 1);
  g_assert_true (yut_session_restore (home->session, &kept_at, NULL));
}

YutGame *
yut_test_home_open (YutTestHome *home, const char *text)
{
  g_autofree char *path = g_build_filename (home->folder, "given", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
  yut_session_open_game (home->session, path, &error);
  g_assert_no_error (error);

  return yut_session_get_game (home->session);
}
