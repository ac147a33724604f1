#include "yut-rules.h"

#include <glib/gi18n.h>

#include "yut-points.h"
#include "yut-text.h"

static const YutPresetInfo presets[YUT_N_PRESETS] = {
  [YUT_PRESET_CLASSIC] = {
    .key = "classic",
    .title = NC_("rule set", "Classic"),
    .summary = N_("The plain game, and the best one to start with"),
    .rules = { .preset = YUT_PRESET_CLASSIC, .flat_percent = 50 },
    .pieces_for_three = 4,
  },
  [YUT_PRESET_EXACT] = {
    .key = "exact",
    .title = NC_("rule set", "Exact"),
    .summary = N_("Choose your route, and land exactly on the finish"),
    .rules = { .preset = YUT_PRESET_EXACT, .paths = YUT_PATHS_STRAIGHT, .optional_shortcuts = TRUE, .finish = YUT_FINISH_EXACT, .flat_percent = 50, },
    .pieces_for_three = 4,
  },
  [YUT_PRESET_NYOUT] = {
    .key = "nyout",
    .title = NC_("rule set", "Nyout"),
    .summary = N_("Race horses on a round board, together or apart"),
    .rules = { .preset = YUT_PRESET_NYOUT, .paths = YUT_PATHS_CROSS, .optional_stacking = TRUE, .capture = YUT_CAPTURE_NONE, .flat_percent = 50, },
    .shape = YUT_SHAPE_ROUND,
    .horses = TRUE,
    .pieces_for_three = 3,
    .teams_for_four = TRUE,
  },
  [YUT_PRESET_FAMILY] = {
    .key = "family",
    .title = NC_("rule set", "Family"),
    .summary = N_("As most Koreans play: save up throws, and one goes backwards"),
    .rules = { .preset = YUT_PRESET_FAMILY, .banking = TRUE, .backdo = TRUE, .flat_percent = 60 },
    .pieces_for_three = 4,
  },
};

#define ALL_POINTS ((1U << YUT_HOME) - 2)
#define FIELD(name) G_STRUCT_OFFSET (YutRules, name)

static const YutOptionInfo options[YUT_N_OPTIONS] = {
  [YUT_OPTION_PATHS] = { "paths", FIELD (paths), { "classic", "straight", "cross" }, 0, 2, 0 },
  [YUT_OPTION_SHORTCUTS] = { "shortcuts",
                             FIELD (optional_shortcuts),
                             { "forced", "optional" },
                             0,
                             1,
                             0 },
  [YUT_OPTION_FINISH] = { "finish", FIELD (finish), { "pass", "reach", "exact" }, 0, 2, 0 },
  [YUT_OPTION_STACKING] = { "stacking",
                            FIELD (optional_stacking),
                            { "always", "optional" },
                            0,
                            1,
                            0 },
  [YUT_OPTION_CAPTURE] = { "capture", FIELD (capture), { "once", "none", "always" }, 0, 2, 0 },
  [YUT_OPTION_BANKING] = { "banking", FIELD (banking), { "no", "yes" }, 0, 1, 0 },
  [YUT_OPTION_BACKDO] = { "backdo", FIELD (backdo), { "no", "yes" }, 0, 1, 0 },
  [YUT_OPTION_TEAMS] = { "teams", FIELD (teams), { "no", "yes" }, 0, 1, 0 },
  [YUT_OPTION_FLAT] = { "flat", FIELD (flat_percent), { NULL }, 30, 70, 0 },
  [YUT_OPTION_NAK] = { "nak", FIELD (nak_percent), { NULL }, 0, 20, 0 },
  [YUT_OPTION_PLACES] = { "places", FIELD (places), { "no", "yes" }, 0, 1, 0 },
  [YUT_OPTION_NAK_LOSES] = { "nakloses", FIELD (nak_loses_turn), { "throw", "turn" }, 0, 1, 0 },
  [YUT_OPTION_EMPTY_BACK] = { "emptyback",
                              FIELD (empty_back),
                              { "lost", "do", "last", "home" },
                              0,
                              3,
                              0 },
  [YUT_OPTION_TRAP] = { "trap", FIELD (traps), { NULL }, 0, ALL_POINTS, YUT_MAX_TRAPS },
  [YUT_OPTION_TWIN] = { "twin", FIELD (twins), { NULL }, 0, ALL_POINTS, 1 },
};

/* The options are reached by offset, as so many guints. */
G_STATIC_ASSERT (sizeof (YutRules) == (1 + YUT_N_OPTIONS) * sizeof (guint));

static gboolean
parse_preset (const char *word, YutRules *rules, GError **error)
{
  const char *keys[YUT_N_PRESETS + 1] = { NULL };
  guint preset;

  for (guint i = 0; i < YUT_N_PRESETS; i++)
    keys[i] = presets[i].key;
  if (!yut_text_parse_choice ("rules", word, keys, &preset, error))
    return FALSE;

  *rules = presets[preset].rules;
  return TRUE;
}

static gboolean
parse_points (const YutOptionInfo *info, const char *text, guint *points, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, "+", -1);
  guint count = g_strv_length (words);

  *points = 0;
  if (g_str_equal (text, "0"))
    return TRUE;
  if (count == 0 || count > info->most_points)
    return yut_invalid (error,
                        ngettext ("“%s” takes %u point, or 0 for none",
                                  "“%s” takes up to %u points joined by +, or 0 for none",
                                  info->most_points),
                        info->key, info->most_points);

  for (guint i = 0; i < count; i++)
    {
      guint point;

      if (!yut_text_parse_number (info->key, words[i], 1, YUT_N_POINTS, &point, error))
        return FALSE;
      if ((*points >> point & 1) != 0)
        return yut_invalid (error, _ ("“%s” names point %u twice"), info->key, point);
      *points |= 1U << point;
    }

  return TRUE;
}

static gboolean
parse_value (const YutOptionInfo *info, const char *text, guint *value, GError **error)
{
  if (info->most_points > 0)
    return parse_points (info, text, value, error);
  if (info->words[0] != NULL)
    return yut_text_parse_choice (info->key, text, info->words, value, error);

  return yut_text_parse_number (info->key, text, info->min, info->max, value, error);
}

static void
append_value (GString *text, const YutOptionInfo *info, guint value)
{
  if (info->words[0] != NULL)
    g_string_append (text, info->words[value]);
  else if (info->most_points == 0)
    g_string_append_printf (text, "%u", value);
  else
    for (; value != 0; value &= value - 1)
      g_string_append_printf (text, (value & (value - 1)) != 0 ? "%d+" : "%d",
                              g_bit_nth_lsf (value, -1));
}

static gboolean
parse_option (const char *text, YutRules *rules, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  const char *keys[YUT_N_OPTIONS + 1] = { NULL };
  guint option;
  guint value;

  if (g_strv_length (parts) != 2)
    return yut_invalid (error, _ ("“%s” is not of the form option=value"), text);

  for (guint i = 0; i < YUT_N_OPTIONS; i++)
    keys[i] = options[i].key;
  if (!yut_text_parse_choice ("option", parts[0], keys, &option, error))
    return FALSE;

  if (!parse_value (&options[option], parts[1], &value, error))
    return FALSE;

  yut_rules_set_option (rules, option, value);
  return TRUE;
}

static gboolean
differs_from_preset (const YutRules *rules, YutOption option)
{
  return yut_rules_get_option (rules, option)
         != yut_rules_get_option (&presets[rules->preset].rules, option);
}

const YutPresetInfo *
yut_preset_info (YutPreset preset)
{
  return &presets[preset];
}

const YutOptionInfo *
yut_option_info (YutOption option)
{
  return &options[option];
}

YutRules
yut_rules_for_preset (YutPreset preset)
{
  return presets[preset].rules;
}

guint
yut_rules_get_option (const YutRules *rules, YutOption option)
{
  return G_STRUCT_MEMBER (const guint, rules, options[option].offset);
}

void
yut_rules_set_option (YutRules *rules, YutOption option, guint value)
{
  g_return_if_fail (value >= options[option].min && value <= options[option].max);

  G_STRUCT_MEMBER (guint, rules, options[option].offset) = value;
}

gboolean
yut_rules_is_house_rule (const YutRules *rules, YutOption option)
{
  /* The rule book gives YUT_N_OPTIONS as the option of a rule that no option changes. */
  return option < YUT_N_OPTIONS && option != YUT_OPTION_TEAMS
         && differs_from_preset (rules, option);
}

gboolean
yut_rules_has_house_rules (const YutRules *rules)
{
  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    if (yut_rules_is_house_rule (rules, option))
      return TRUE;

  return FALSE;
}

gboolean
yut_rules_has_party_rules (const YutRules *rules)
{
  for (YutOption option = YUT_FIRST_PARTY_OPTION; option < YUT_N_OPTIONS; option++)
    if (differs_from_preset (rules, option))
      return TRUE;

  return FALSE;
}

gboolean
yut_rules_check (const YutRules *rules, GError **error)
{
  if (yut_rules_has_trap_at (rules, YUT_START_CORNER))
    return yut_invalid (error, _ ("A trap cannot be on the start corner (point 20)"));
  if (yut_rules_has_twin_at (rules, YUT_START_CORNER))
    return yut_invalid (error, _ ("A twin cannot be on the start corner (point 20)"));
  if ((rules->traps & rules->twins) != 0)
    return yut_invalid (error, _ ("Point %d cannot be both a trap and a twin"),
                        g_bit_nth_lsf (rules->twins, -1));

  return TRUE;
}

guint
yut_rules_count_seats (const YutRules *rules, guint n_sides)
{
  return rules->teams ? 2 * n_sides : n_sides;
}

guint
yut_rules_usual_pieces (const YutRules *rules, guint n_sides)
{
  return n_sides == 3 ? presets[rules->preset].pieces_for_three : YUT_MAX_PIECES;
}

gboolean
yut_rules_parse (const char *text, YutRules *rules, GError **error)
{
  g_auto (GStrv) words = yut_text_split (text, error);
  g_auto (GStrv) parts = NULL;
  YutRules parsed;

  if (words == NULL)
    return FALSE;
  if (g_strv_length (words) != 1)
    return yut_invalid (error, _ ("Rules are a preset and its options, joined by commas"));

  parts = g_strsplit (words[0], ",", -1);
  if (!parse_preset (parts[0], &parsed, error))
    return FALSE;
  for (guint i = 1; parts[i] != NULL; i++)
    if (!parse_option (parts[i], &parsed, error))
      return FALSE;
  if (!yut_rules_check (&parsed, error))
    return FALSE;

  *rules = parsed;
  return TRUE;
}

char *
yut_rules_to_string (const YutRules *rules)
{
  GString *text = g_string_new (presets[rules->preset].key);

  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    if (differs_from_preset (rules, option))
      {
        g_string_append_printf (text, ",%s=", options[option].key);
        append_value (text, &options[option], yut_rules_get_option (rules, option));
      }

  return g_string_free (text, FALSE);
}
