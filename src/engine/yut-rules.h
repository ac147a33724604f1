/* A rule set: a preset plus any changed options. */

#pragma once

#include <glib.h>

#define YUT_MAX_SIDES 4
#define YUT_MAX_SEATS (2 * YUT_MAX_SIDES)
#define YUT_MAX_PIECES 4
#define YUT_MAX_TRAPS 2

typedef enum
{
  YUT_PRESET_CLASSIC,
  YUT_PRESET_EXACT,
  YUT_PRESET_NYOUT,
  YUT_PRESET_FAMILY,
  YUT_N_PRESETS,
} YutPreset;

typedef enum
{
  YUT_PATHS_CLASSIC,
  YUT_PATHS_STRAIGHT,
  YUT_PATHS_CROSS,
} YutPaths;

typedef enum
{
  YUT_FINISH_PASS,
  YUT_FINISH_REACH,
  YUT_FINISH_EXACT,
} YutFinish;

typedef enum
{
  YUT_CAPTURE_ONCE,
  YUT_CAPTURE_NONE,
  YUT_CAPTURE_ALWAYS,
} YutCapture;

/* Where Back-do takes a waiting piece while its side has none on the board. */
typedef enum
{
  YUT_EMPTY_BACK_LOST,
  YUT_EMPTY_BACK_DO,
  YUT_EMPTY_BACK_LAST,
  YUT_EMPTY_BACK_HOME,
} YutEmptyBack;

typedef enum
{
  YUT_SHAPE_SQUARE,
  YUT_SHAPE_ROUND,
  YUT_N_SHAPES,
} YutShape;

typedef enum
{
  YUT_OPTION_PATHS,
  YUT_OPTION_SHORTCUTS,
  YUT_OPTION_FINISH,
  YUT_OPTION_STACKING,
  YUT_OPTION_CAPTURE,
  YUT_OPTION_BANKING,
  YUT_OPTION_BACKDO,
  YUT_OPTION_TEAMS,
  YUT_OPTION_FLAT,
  YUT_OPTION_NAK,
  YUT_OPTION_PLACES,
  YUT_OPTION_NAK_LOSES,
  YUT_OPTION_EMPTY_BACK,
  YUT_OPTION_TRAP,
  YUT_OPTION_TWIN,
  YUT_N_OPTIONS,
} YutOption;

#define YUT_FIRST_PARTY_OPTION YUT_OPTION_PLACES

typedef struct
{
  YutPreset preset;
  YutPaths paths;
  gboolean optional_shortcuts;
  YutFinish finish;
  gboolean optional_stacking;
  YutCapture capture;
  gboolean banking;
  gboolean backdo;
  gboolean teams;
  guint flat_percent;
  guint nak_percent;
  gboolean places;
  gboolean nak_loses_turn;
  YutEmptyBack empty_back;
  /* Sets of points: bit n is point n. */
  guint traps;
  guint twins;
} YutRules;

typedef struct
{
  const char *key;
  /* Both are marked for translation; the title has the context “rule set”. */
  const char *title;
  const char *summary;
  YutRules rules;
  YutShape shape;
  gboolean horses;
  guint pieces_for_three;
  gboolean teams_for_four;
} YutPresetInfo;

typedef struct
{
  const char *key;
  gsize offset;
  /* The name of each value, or none for a number or a set of points. */
  const char *words[5];
  guint min;
  guint max;
  /* For a set of points, how many it can hold; otherwise 0. */
  guint most_points;
} YutOptionInfo;

const YutPresetInfo *yut_preset_info (YutPreset preset);
const YutOptionInfo *yut_option_info (YutOption option);

YutRules yut_rules_for_preset (YutPreset preset);
guint yut_rules_get_option (const YutRules *rules, YutOption option);
void yut_rules_set_option (YutRules *rules, YutOption option, guint value);

/* A house rule is any option but teams that differs from the preset. */
gboolean yut_rules_is_house_rule (const YutRules *rules, YutOption option);
gboolean yut_rules_has_house_rules (const YutRules *rules);
gboolean yut_rules_has_party_rules (const YutRules *rules);

/* Fails for a trap or a twin on the start corner, or both on one point. */
gboolean yut_rules_check (const YutRules *rules, GError **error);

guint yut_rules_count_seats (const YutRules *rules, guint n_sides);
guint yut_rules_usual_pieces (const YutRules *rules, guint n_sides);

/* Reads and writes “preset[,option=value…]”. */
gboolean yut_rules_parse (const char *text, YutRules *rules, GError **error);
char *yut_rules_to_string (const YutRules *rules);

static inline gboolean
yut_rules_has_trap_at (const YutRules *rules, guint point)
{
  return (rules->traps >> point & 1) != 0;
}

static inline gboolean
yut_rules_has_twin_at (const YutRules *rules, guint point)
{
  return (rules->twins >> point & 1) != 0;
}
