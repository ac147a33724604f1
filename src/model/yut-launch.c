#include "yut-launch.h"

#include <glib/gi18n.h>

#include "yut-language.h"
#include "yut-text.h"

const GOptionEntry yut_launch_options[] = {
  { "rules", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Start a game between people, such as “classic” or “family,nak=5”"), "RULES" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Repeat the same throws and choices"), "N" },
  { "lesson", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open a lesson"), "ID" },
  { "language", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Use a language for this run"),
    "system|en|ko" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE]" },
  G_OPTION_ENTRY_NULL,
};

gboolean
yut_launch_read (YutLaunch *launch, GVariantDict *options, GError **error)
{
  g_autofree const char **files = NULL;
  const char *text;

  *launch = (YutLaunch){ 0 };
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files);
  launch->file = files != NULL ? files[0] : NULL;

  if (g_variant_dict_lookup (options, "language", "&s", &launch->language)
      && !yut_language_check (launch->language, error))
    return FALSE;

  launch->has_rules = g_variant_dict_lookup (options, "rules", "&s", &text);
  if (launch->has_rules && !yut_rules_parse (text, &launch->rules, error))
    return FALSE;

  launch->has_seed = g_variant_dict_lookup (options, "seed", "&s", &text);
  if (launch->has_seed && !yut_text_parse_seed (text, &launch->seed, error))
    return FALSE;

  if (g_variant_dict_lookup (options, "lesson", "&s", &text))
    {
      launch->lesson = yut_lessons_find (text, error);
      if (launch->lesson == NULL)
        return FALSE;
    }

  if ((launch->file != NULL ? g_strv_length ((GStrv) files) : 0) + launch->has_rules
          + (launch->lesson != NULL)
      > 1)
    return yut_invalid (error, _ ("Give one file, or --rules, or --lesson, but not several"));

  return TRUE;
}
