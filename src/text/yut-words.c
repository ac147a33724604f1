#include "yut-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "yut-hangul.h"
#include "yut-name.h"

/* In characters. The whole name is saved, but more would crowd out the sentences that it is in. */
#define LONGEST_NAME 40

static const struct
{
  const char *name;
  const char *heading;
  const char *animal;
  const char *meaning;
} throws[YUT_N_THROWS] = {
  { N_ ("Back-do"), N_ ("Back-do · 빽도"), NULL,
    N_ ("Only the marked stick is flat: 1 step back") },
  { N_ ("Do"), N_ ("Do · 도"), N_ ("pig"), N_ ("One flat side up: 1 step") },
  { N_ ("Gae"), N_ ("Gae · 개"), N_ ("dog"), N_ ("Two flat sides up: 2 steps") },
  { N_ ("Geol"), N_ ("Geol · 걸"), N_ ("sheep"), N_ ("Three flat sides up: 3 steps") },
  { N_ ("Yut"), N_ ("Yut · 윷"), N_ ("cow"), N_ ("Four flat sides up: 4 steps") },
  { N_ ("Mo"), N_ ("Mo · 모"), N_ ("horse"), N_ ("No flat side up: 5 steps") },
  { N_ ("Nak"), N_ ("Nak · 낙"), NULL, N_ ("A stick left the mat: no steps") },
};

static const char *const point_names[YUT_N_POINTS] = {
  N_ ("Do"),      N_ ("Gae"),       N_ ("Geol"),      N_ ("Yut"),    N_ ("Mo"),     N_ ("Dwitdo"),
  N_ ("Dwitgae"), N_ ("Dwitgeol"),  N_ ("Dwityut"),   N_ ("Dwitmo"), N_ ("Jjido"),  N_ ("Jjigae"),
  N_ ("Jjigeol"), N_ ("Jjiyut"),    N_ ("Jjimo"),     N_ ("Naldo"),  N_ ("Nalgae"), N_ ("Nalgeol"),
  N_ ("Nalyut"),  N_ ("Chammeogi"), N_ ("Modo"),      N_ ("Mogae"),  N_ ("Bang"),   N_ ("Sokyut"),
  N_ ("Sokmo"),   N_ ("Dwitmodo"),  N_ ("Dwitmogae"), N_ ("Saryeo"), N_ ("Anjji"),
};

static char *
place_on_ring (YutPoint point)
{
  guint steps = point % 5;

  switch (point / 5 % 4)
    {
    case 0:
      return steps == 0 ? g_strdup (_ ("the start corner"))
                        : g_strdup_printf (_ ("%s after the start"), yut_words_count (steps));
    case 1:
      return steps == 0
                 ? g_strdup (_ ("the first corner"))
                 : g_strdup_printf (_ ("%s after the first corner"), yut_words_count (steps));
    case 2:
      return steps == 0
                 ? g_strdup (_ ("the second corner"))
                 : g_strdup_printf (_ ("%s after the second corner"), yut_words_count (steps));
    default:
      return steps == 0
                 ? g_strdup (_ ("the third corner"))
                 : g_strdup_printf (_ ("%s after the third corner"), yut_words_count (steps));
    }
}

const char *
yut_words_throw (YutThrow result)
{
  return _ (throws[result].name);
}

const char *
yut_words_throw_heading (YutThrow result)
{
  return yut_hangul_fit (_ (throws[result].heading));
}

const char *
yut_words_throw_meaning (YutThrow result)
{
  return _ (throws[result].meaning);
}

const char *
yut_words_throw_animal (YutThrow result)
{
  return throws[result].animal != NULL ? _ (throws[result].animal) : NULL;
}

char *
yut_words_steps (YutThrow result)
{
  guint steps = ABS (yut_throw_steps (result));

  if (result == YUT_THROW_BACKDO)
    return g_strdup (_ ("1 step back"));

  return g_strdup_printf (ngettext ("%s step", "%s steps", steps), yut_words_count (steps));
}

const char *
yut_words_count (guint count)
{
  static const char *const counts[] = {
    /* Translators: how many steps or pieces, as it is written before the unit. */
    NC_ ("count", "0"), NC_ ("count", "1"), NC_ ("count", "2"),
    NC_ ("count", "3"), NC_ ("count", "4"), NC_ ("count", "5"),
  };

  g_return_val_if_fail (count < G_N_ELEMENTS (counts), "");

  return g_dpgettext2 (NULL, "count", counts[count]);
}

const char *
yut_words_stack (guint size)
{
  static const char *const stacks[YUT_MAX_PIECES - 1] = {
    /* Translators: the size of a stack, or its own name if it has one. */
    NC_ ("stack", "2"),
    NC_ ("stack", "3"),
    NC_ ("stack", "4"),
  };

  g_return_val_if_fail (size >= 2 && size <= YUT_MAX_PIECES, "");

  return g_dpgettext2 (NULL, "stack", stacks[size - 2]);
}

char *
yut_words_percent (double share)
{
  return g_strdup_printf (_ ("%.1f%%"), 100 * share);
}

char *
yut_words_odds (double chance)
{
  return g_strdup_printf (_ ("%g%%"), round (10000 * chance) / 100);
}

char *
yut_words_whole_percent (double share)
{
  return g_strdup_printf (_ ("%.0f%%"), 100 * share);
}

const char *
yut_words_point_name (YutPoint point)
{
  g_return_val_if_fail (yut_point_is_on_board (point), NULL);

  return _ (point_names[point - 1]);
}

char *
yut_words_point_place (YutPoint point, const YutRules *rules)
{
  if (point <= YUT_START_CORNER)
    return place_on_ring (point);
  if (point < YUT_CENTRE)
    return g_strdup_printf (_ ("%s inwards from the first corner"), yut_words_count (point - 20U));
  if (point == YUT_CENTRE)
    return g_strdup (_ ("the centre"));
  if (point <= 25 && yut_board_leads_to (rules, YUT_THIRD_CORNER, 25))
    return g_strdup_printf (_ ("%s inwards from the third corner"), yut_words_count (26U - point));
  if (point <= 25)
    return g_strdup_printf (_ ("%s after the centre, towards the third corner"),
                            yut_words_count (point - 23U));
  if (point <= 27)
    return g_strdup_printf (_ ("%s inwards from the second corner"), yut_words_count (point - 25U));

  return g_strdup_printf (_ ("%s after the centre, towards home"), yut_words_count (point - 27U));
}

char *
yut_words_point (YutPoint point, const YutRules *rules)
{
  g_autofree char *place = NULL;

  if (!yut_point_is_on_board (point))
    return g_strdup (point == YUT_YARD ? _ ("the yard") : _ ("home"));

  place = yut_words_point_place (point, rules);
  /* Translators: where a point is, then its traditional name. */
  return g_strdup_printf (C_ ("point", "%1$s (%2$s)"), place, yut_words_point_name (point));
}

char *
yut_words_route (const YutRoute *route)
{
  guint steps = route->length;

  if (route->kind == YUT_ROUTE_SHORT)
    return g_strdup_printf (ngettext ("Shortcut: %u step", "Shortcut: %u steps", steps), steps);
  if (route->kind == YUT_ROUTE_LONG)
    return g_strdup_printf (ngettext ("Long way: %u step", "Long way: %u steps", steps), steps);

  return g_strdup_printf (ngettext ("%u step", "%u steps", steps), steps);
}

const char *
yut_words_colour (guint side)
{
  static const char *const colours[YUT_MAX_SIDES] = { N_ ("Red"), N_ ("Blue"), N_ ("Green"),
                                                      N_ ("Yellow") };

  return _ (colours[side]);
}

static char *
show_name (const char *name)
{
  g_autofree char *start = NULL;
  g_autofree char *shortened = NULL;

  if (g_utf8_strlen (name, -1) <= LONGEST_NAME)
    return yut_name_dup_isolated (name);

  start = g_utf8_substring (name, 0, LONGEST_NAME);
  shortened = g_strconcat (start, "…", NULL);

  return yut_name_dup_isolated (shortened);
}

char *
yut_words_default_name (const YutSetup *setup, guint player)
{
  guint side = yut_setup_side_of (setup, player);

  if (yut_setup_count_members (setup, side) == 1)
    return g_strdup (yut_words_colour (side));

  /* Translators: a team's colour, and a number for each of its players. */
  return g_strdup_printf (C_ ("partner", "%s %u"), yut_words_colour (side),
                          player / setup->n_sides + 1);
}

char *
yut_words_player (const YutSetup *setup, guint player)
{
  return setup->names[player] != NULL ? show_name (setup->names[player])
                                      : yut_words_default_name (setup, player);
}

char *
yut_words_players (const YutSetup *setup)
{
  GString *text = g_string_new (NULL);

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player))
      {
        g_autofree char *name = yut_words_player (setup, player);

        g_string_append_printf (text, player == 0 ? "%s" : " · %s", name);
      }

  return g_string_free (text, FALSE);
}

char *
yut_words_side (const YutSetup *setup, guint side)
{
  if (setup->team_names[side] != NULL)
    return show_name (setup->team_names[side]);
  if (yut_setup_count_members (setup, side) == 1)
    return yut_words_player (setup, side);

  /* Translators: %s is a colour. */
  return g_strdup_printf (_ ("%s Team"), yut_words_colour (side));
}

const char *
yut_words_player_kind (YutPlayerKind kind)
{
  static const char *const kinds[YUT_N_PLAYER_KINDS] = {
    [YUT_PLAYER_PERSON] = N_ ("Person"),        [YUT_PLAYER_RANDOM] = N_ ("Random Mover"),
    [YUT_PLAYER_SCORER] = N_ ("Simple Scorer"), [YUT_PLAYER_BEGINNER] = N_ ("Beginner"),
    [YUT_PLAYER_CASUAL] = N_ ("Casual"),        [YUT_PLAYER_STRONG] = N_ ("Strong"),
    [YUT_PLAYER_MASTER] = N_ ("Master"),
  };

  return _ (kinds[kind]);
}

const char *
yut_words_preset (YutPreset preset)
{
  return g_dpgettext2 (NULL, "rule set", yut_preset_info (preset)->title);
}

char *
yut_words_rules (const YutRules *rules)
{
  const char *preset = yut_words_preset (rules->preset);

  /* Translators: %s is a rule set, such as Classic. */
  return yut_rules_has_house_rules (rules) ? g_strdup_printf (_ ("%s with House Rules"), preset)
                                           : g_strdup (preset);
}

gboolean
yut_words_say_horses (const YutRules *rules)
{
  return yut_preset_info (rules->preset)->horses;
}

const char *
yut_words_pick (const YutRules *rules, const char *with_pieces, const char *with_horses)
{
  return yut_words_say_horses (rules) ? with_horses : with_pieces;
}
