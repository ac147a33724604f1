#include "config.h"

#include "yut-help.h"

#include "yut-language.h"

/* By its path, since a “help:” address would follow the system's language and data folders. */
static char *
find_index (const char *language)
{
  const char *uninstalled = g_getenv ("YUTNORI_HELP_DIR");
  g_autofree char *path = g_build_filename (uninstalled != NULL ? uninstalled : DATADIR "/help",
                                            language, GETTEXT_PACKAGE, "index.page", NULL);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_filename_to_uri (path, NULL, NULL) : NULL;
}

/* Other desktops' viewers answer to “help:” too, but cannot read the manual. The system's choice
 * counts only if it is a Yelp that is not in the path, such as its Flatpak. */
static GAppInfo *
find_viewer (void)
{
  g_autofree char *yelp = g_find_program_in_path ("yelp");
  g_autoptr (GAppInfo) viewer = NULL;

  if (yelp != NULL)
    return g_app_info_create_from_commandline ("yelp", NULL, G_APP_INFO_CREATE_SUPPORTS_URIS, NULL);

  viewer = g_app_info_get_default_for_uri_scheme ("help");
  if (viewer == NULL || g_app_info_get_id (viewer) == NULL
      || !g_regex_match_simple ("yelp", g_app_info_get_id (viewer), G_REGEX_CASELESS, 0))
    return NULL;

  return g_steal_pointer (&viewer);
}

gboolean
yut_help_open (GAppLaunchContext *context)
{
  g_autofree char *uri = find_index (yut_language_get ());
  g_autoptr (GAppInfo) viewer = find_viewer ();

  if (uri == NULL)
    uri = find_index ("C");

  g_app_launch_context_setenv (context, "LANGUAGE", yut_language_get ());

  return uri != NULL && viewer != NULL
         && g_app_info_launch_uris (viewer, &(GList){ .data = uri }, context, NULL);
}
