#include "config.h"

#include "yut-language.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#include "yut-hangul.h"
#include "yut-text.h"

#define PREFIX "LANGUAGE="

const YutLanguage yut_languages[] = {
  { "en", "English", "English" },
  { "ko", "한국어", "Korean" },
  { NULL, NULL, NULL },
};

/* setenv() is unsafe once there are threads, so this is part of the environment for good and is
 * rewritten in place. */
static char variable[32] = PREFIX "en";
static const YutLanguage *system_language = yut_languages;
static gboolean lacks_font;

static const YutLanguage *
find_language (const char *code)
{
  for (const YutLanguage *language = yut_languages; language->code != NULL; language++)
    if (g_ascii_strcasecmp (language->code, code) == 0)
      return language;

  return NULL;
}

static const YutLanguage *
find_system_language (void)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    if (find_language (*name) != NULL)
      return find_language (*name);

  return yut_languages;
}

static void
drop_cached_translations (void)
{
  textdomain (GETTEXT_PACKAGE);
}

/* A catalogue translates the empty string to its header. */
static gboolean
finds_catalogue (void)
{
  const char *empty = "";

  drop_cached_translations ();
  return *gettext (empty) != '\0';
}

/* gettext ignores LANGUAGE in the C locale, and newer versions do under any name that starts with
 * “C.”, though not when the same locale is named by its path. */
static void
leave_c_locale (void)
{
  static const char *const locales[] = { "C.UTF-8", "/C.utf8", "en_US.UTF-8" };

  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  for (guint i = 0; i < G_N_ELEMENTS (locales) && !finds_catalogue (); i++)
    setlocale (LC_MESSAGES, locales[i]);
}

void
yut_language_init (void)
{
  const char *uninstalled = g_getenv ("YUTNORI_LOCALE_DIR");

  system_language = find_system_language ();
  putenv (variable);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  leave_c_locale ();

  /* g_dgettext(), which GtkBuilder uses, decides at its first call whether ever to translate.
   * The header-only English catalogue makes it say yes. */
  drop_cached_translations ();
  g_dpgettext2 (GETTEXT_PACKAGE, "", "");

  yut_language_set (YUT_LANGUAGE_SYSTEM);
}

gboolean
yut_language_check (const char *choice, GError **error)
{
  const char *choices[G_N_ELEMENTS (yut_languages) + 1] = { YUT_LANGUAGE_SYSTEM };
  guint index;

  for (guint i = 0; yut_languages[i].code != NULL; i++)
    choices[i + 1] = yut_languages[i].code;

  return yut_text_parse_choice ("language", choice, choices, &index, error);
}

void
yut_language_set (const char *choice)
{
  const YutLanguage *language = find_language (choice);

  if (language == NULL)
    language = system_language;
  lacks_font = !yut_hangul_can_show (language->name);

  g_strlcpy (variable + strlen (PREFIX), lacks_font ? "en" : language->code,
             sizeof variable - strlen (PREFIX));
  drop_cached_translations ();
}

gboolean
yut_language_lacks_font (void)
{
  return lacks_font;
}

const char *
yut_language_get_name (const YutLanguage *language)
{
  return yut_hangul_can_show (language->name) ? language->name : language->english_name;
}

gboolean
yut_language_has_taken_effect (void)
{
  return g_str_equal (yut_language_get (), "en") || finds_catalogue ();
}

const char *
yut_language_get (void)
{
  return variable + strlen (PREFIX);
}

gboolean
yut_language_is_korean (void)
{
  return g_str_equal (yut_language_get (), "ko");
}
