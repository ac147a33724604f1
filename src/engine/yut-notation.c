#include "yut-notation.h"

#include <glib/gi18n.h>

#include "yut-move.h"
#include "yut-text.h"

enum
{
  SIDES,
  SEAT,
  HELD,
  OWED,
  N_FIELDS
};

static gboolean
parse_point (const char *word, YutPoint *point, GError **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (word, 10, 1, YUT_N_POINTS, &number, NULL))
    return yut_invalid (error, _ ("“%s” is not a point (1 to 29), y or h"), word);

  *point = number;
  return TRUE;
}

/* Leaves place->from at 0 when the word has no “@”. */
static gboolean
parse_place (const char *word, const YutRules *rules, YutPlace *place, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (word, "@", 2);

  if (!parse_point (parts[0] != NULL ? parts[0] : "", &place->point, error))
    return FALSE;
  if (parts[0] == NULL || parts[1] == NULL)
    return TRUE;
  if (!parse_point (parts[1], &place->from, error))
    return FALSE;

  return yut_board_leads_to (rules, place->from, place->point)
         || yut_invalid (error, _ ("In “%s”, the @ names no neighbour that a piece can come from"),
                         word);
}

static gboolean
parse_side (const char *text, const YutRules *rules, YutSide *side, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);

  if (words[0] == NULL)
    return yut_invalid (error, _ ("A side has no pieces"));

  for (guint i = 0; words[i] != NULL; i++)
    {
      YutGroup group = { 0 };

      if (!yut_group_parse (words[i], rules, &group, error))
        return FALSE;
      if (yut_side_count_pieces (side) + group.size > YUT_MAX_PIECES)
        return yut_invalid (error, _ ("“%s” has more than 4 pieces"), text);
      if (!rules->optional_stacking && yut_side_count_at (side, group.place.point) > 0)
        return yut_invalid (error, _ ("Under these rules, pieces on point %u must be one stack"),
                            (guint) group.place.point);
      if (rules->finish != YUT_FINISH_PASS && group.place.point == YUT_START_CORNER)
        return yut_invalid (error, _ ("Under these rules, a piece on point 20 is already home"));
      if (yut_rules_has_trap_at (rules, group.place.point))
        return yut_invalid (error, _ ("No piece can stand on point %u, which is a trap"),
                            (guint) group.place.point);
      yut_side_add (side, group);
    }

  return TRUE;
}

static gboolean
parse_sides (const char *text, const YutRules *rules, YutPosition *position, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, "/", -1);
  guint n_sides = g_strv_length (words);

  if (n_sides < 2 || n_sides > YUT_MAX_SIDES)
    return yut_invalid (error, _ ("A game has 2 to 4 sides, not %u"), n_sides);

  for (guint i = 0; i < n_sides; i++)
    {
      YutSide side = { 0 };

      if (!parse_side (words[i], rules, &side, error))
        return FALSE;
      for (guint g = 0; g < side.n_groups; g++)
        if (yut_position_side_at (position, side.groups[g].place.point) >= 0)
          return yut_invalid (error, _ ("Two sides stand on point %u"),
                              (guint) side.groups[g].place.point);
      position->sides[position->n_sides++] = side;
    }

  return TRUE;
}

static gboolean
parse_throws (const char *held,
              const char *owed,
              const YutRules *rules,
              YutPosition *position,
              GError **error)
{
  g_auto (GStrv) words = g_strsplit (g_str_equal (held, "-") ? "" : held, ",", -1);
  guint n_held = g_strv_length (words);
  guint n_owed;

  if (!yut_text_parse_number ("OWED", owed, 0, YUT_MAX_THROWS, &n_owed, error))
    return FALSE;
  if (n_held + n_owed > YUT_MAX_THROWS)
    return yut_invalid (error, _ ("More than 32 throws are held and owed"));

  for (guint i = 0; i < n_held; i++)
    {
      YutThrow result;

      if (!yut_throw_parse (words[i], &result, error))
        return FALSE;
      if (result == YUT_THROW_NAK || yut_throw_chance (result, rules) == 0)
        return yut_invalid (error, _ ("Under these rules, “%s” cannot be held"), words[i]);
      position->held[result]++;
    }
  if (n_held > 1 && !rules->banking)
    return yut_invalid (error, _ ("Under these rules, only one throw can be held"));

  position->owed = n_owed;
  return TRUE;
}

static void
end_game (YutPosition *position)
{
  for (guint side = 0; yut_position_winner (position) == YUT_NO_SIDE; side++)
    position->seat = side;
  memset (position->held, 0, sizeof position->held);
  position->owed = 0;
}

static gboolean
settle (YutPosition *position, const YutRules *rules, GError **error)
{
  guint n_finished = yut_position_count_finished (position);
  gboolean held_any = yut_position_count_held (position) > 0;

  if (n_finished >= (rules->places ? position->n_sides - 1U : 1))
    {
      end_game (position);
      return TRUE;
    }
  if (yut_position_winner (position) != YUT_NO_SIDE)
    return yut_invalid (error, _ ("The game is not over, but the side to move has finished"));

  yut_position_drop_unplayable (position, rules);
  if (yut_position_phase (position, rules) != YUT_PHASE_OVER)
    return TRUE;
  if (held_any)
    return yut_invalid (
        error, _ ("No held throw can be moved, so there is neither a throw nor a move to make"));

  return yut_invalid (error,
                      _ ("The game is not over, but there is neither a throw nor a move to make"));
}

static gboolean
parse_fields (GStrv fields, const YutRules *rules, YutPosition *position, GError **error)
{
  YutPosition parsed = { 0 };
  guint seat;

  if (g_strv_length (fields) != N_FIELDS)
    return yut_invalid (error, _ ("A position has four parts (SIDES SEAT HELD OWED), not %u"),
                        g_strv_length (fields));
  if (!parse_sides (fields[SIDES], rules, &parsed, error)
      || !yut_text_parse_number ("SEAT", fields[SEAT], 1,
                                 yut_rules_count_seats (rules, parsed.n_sides), &seat, error)
      || !parse_throws (fields[HELD], fields[OWED], rules, &parsed, error))
    return FALSE;

  parsed.seat = seat - 1;
  if (!settle (&parsed, rules, error))
    return FALSE;

  *position = parsed;
  return TRUE;
}

static void
append_each (GString *text, const char *word, guint count)
{
  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s,", word);
}

static void
replace_last (GString *text, char separator)
{
  text->str[text->len - 1] = separator;
}

gboolean
yut_group_parse (const char *word, const YutRules *rules, YutGroup *group, GError **error)
{
  g_auto (GStrv) pieces = g_strsplit (word, "+", -1);
  guint size = g_strv_length (pieces);
  YutPlace place = { 0 };

  if (g_str_equal (word, "y") || g_str_equal (word, "h"))
    {
      *group = (YutGroup){ { *word == 'y' ? YUT_YARD : YUT_HOME, 0 }, 1 };
      return TRUE;
    }
  if (size == 0)
    return yut_invalid (error, _ ("A piece is missing beside a comma"));
  if (size > YUT_MAX_PIECES)
    return yut_invalid (error, _ ("“%s” has more than 4 pieces"), word);

  for (guint i = 0; i < size; i++)
    {
      YutPlace piece = { 0 };

      if (g_str_equal (pieces[i], "y") || g_str_equal (pieces[i], "h"))
        return yut_invalid (error, _ ("The stack “%s” is not on the board"), word);
      if (!parse_place (pieces[i], rules, &piece, error))
        return FALSE;
      if (i > 0
          && (piece.point != place.point
              || (piece.from != 0 && place.from != 0 && piece.from != place.from)))
        return yut_invalid (error, _ ("The stack “%s” is on two points"), word);
      place = (YutPlace){ piece.point, MAX (place.from, piece.from) };
    }

  if (place.from == 0 || !yut_point_is_junction (place.point))
    place = yut_place_at (place.point);
  *group = (YutGroup){ place, size };
  return TRUE;
}

void
yut_group_append (YutGroup group, GString *text)
{
  if (!yut_point_is_on_board (group.place.point))
    {
      g_string_append_c (text, group.place.point == YUT_YARD ? 'y' : 'h');
      return;
    }

  for (guint i = 0; i < group.size; i++)
    g_string_append_printf (text, i == 0 ? "%d" : "+%d", group.place.point);
  if (group.place.from != 0)
    g_string_append_printf (text, "@%d", group.place.from);
}

gboolean
yut_position_parse (const char *text, const YutRules *rules, YutPosition *position, GError **error)
{
  g_auto (GStrv) fields = yut_text_split (text, error);

  return fields != NULL && parse_fields (fields, rules, position, error);
}

char *
yut_position_to_string (const YutPosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < position->n_sides; i++)
    {
      const YutSide *side = &position->sides[i];

      append_each (text, "y", side->yard);
      for (guint g = 0; g < side->n_groups; g++)
        {
          yut_group_append (side->groups[g], text);
          g_string_append_c (text, ',');
        }
      append_each (text, "h", side->home);
      replace_last (text, '/');
    }
  replace_last (text, ' ');

  g_string_append_printf (text, "%d ", position->seat + 1);
  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    append_each (text, yut_throw_to_string (result), position->held[result]);
  append_each (text, "-", yut_position_count_held (position) == 0);
  replace_last (text, ' ');
  g_string_append_printf (text, "%d", position->owed);

  return g_string_free (text, FALSE);
}

gboolean
yut_notation_parse (const char *text, YutRules *rules, YutPosition *position, GError **error)
{
  g_auto (GStrv) fields = yut_text_split (text, error);

  return fields != NULL && yut_rules_parse (fields[0] != NULL ? fields[0] : "", rules, error)
         && parse_fields (fields + 1, rules, position, error);
}
