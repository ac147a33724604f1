#include "yut-position-words.h"

#include <glib/gi18n.h>

#include "yut-words.h"

static void
append_sentence (GString *text, char *sentence)
{
  g_string_append_printf (text, text->len > 0 ? " %s" : "%s", sentence);
  g_free (sentence);
}

static char *
describe_pieces (const YutPosition *position, const YutSetup *setup, YutPoint point)
{
  g_autofree char *place = yut_words_point (point, &setup->rules);
  int index = yut_position_side_at (position, point);
  g_autofree char *owner = NULL;
  const YutSide *side;
  guint n_groups = 0;
  guint count;

  if (index < 0)
    /* Translators: %s is a point. */
    return g_strdup_printf (_ ("%s: empty."), place);

  side = &position->sides[index];
  owner = yut_words_side (setup, index);
  count = yut_side_count_at (side, point);
  for (guint i = 0; i < side->n_groups; i++)
    n_groups += side->groups[i].place.point == point;

  if (count == 1)
    /* Translators: a point and a player. */
    return g_strdup_printf (_ ("%s: one of %s’s."), place, owner);

  if (n_groups > 1)
    return g_strdup_printf (_ ("%1$s: %2$s of %3$s’s, not all hitched."), place,
                            yut_words_count (count), owner);

  return g_strdup_printf (_ ("%1$s: a stack of %2$s of %3$s’s."), place, yut_words_stack (count),
                          owner);
}

char *
yut_position_words_point (const YutPosition *position, const YutSetup *setup, YutPoint point)
{
  g_autofree char *pieces = describe_pieces (position, setup, point);
  const char *kind = NULL;

  if (yut_rules_has_trap_at (&setup->rules, point))
    kind = _ ("This space is a trap.");
  else if (yut_rules_has_twin_at (&setup->rules, point))
    kind = _ ("This is the twin space.");

  if ((setup->card_spaces & YUT_AT (point)) != 0)
    return g_strjoin (" ", pieces, _ ("This is a card space."), kind, NULL);

  return g_strjoin (" ", pieces, kind, NULL);
}

char *
yut_position_words_side (const YutPosition *position, const YutSetup *setup, guint side)
{
  g_autofree char *name = yut_words_side (setup, side);

  return g_strdup_printf (_ ("%s: %u waiting, %u home."), name, (guint) position->sides[side].yard,
                          (guint) position->sides[side].home);
}

char *
yut_position_words_all (const YutPosition *position, const YutSetup *setup)
{
  GString *text = g_string_new (NULL);

  for (int side = 0; side < position->n_sides; side++)
    {
      append_sentence (text, yut_position_words_side (position, setup, side));
      for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
        if (yut_position_side_at (position, point) == side)
          append_sentence (text, yut_position_words_point (position, setup, point));
    }

  for (YutPoint point = 1; point <= YUT_N_POINTS; point++)
    if (((setup->rules.traps | setup->rules.twins) & YUT_AT (point)) != 0
        && yut_position_side_at (position, point) == YUT_NO_SIDE)
      append_sentence (text, yut_position_words_point (position, setup, point));

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    for (guint i = 0; i < position->held[result]; i++)
      /* Translators: %s is a throw. */
      append_sentence (text, g_strdup_printf (_ ("Throw in hand: %s."), yut_words_throw (result)));

  return g_string_free (text, FALSE);
}

char *
yut_position_words_order (const YutSetup *setup, guint side, guint first)
{
  guint count = yut_setup_count_members (setup, side);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    {
      guint player = yut_setup_player (setup, side, (first + i) % count);
      g_autofree char *name = yut_words_player (setup, player);

      if (!setup->is_away[player] || !yut_setup_is_side_here (setup, side))
        g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", name);
    }

  /* Translators: %s is a list of a team's players. */
  return g_strdup_printf (_ ("Order of throwing: %s."), names->str);
}

char *
yut_position_words_held (const YutPosition *position)
{
  g_autoptr (GString) throws = g_string_new (NULL);

  for (YutThrow result = 0; result < YUT_N_HELD_THROWS; result++)
    for (guint i = 0; i < position->held[result]; i++)
      g_string_append_printf (throws, throws->len > 0 ? ", %s" : "%s", yut_words_throw (result));

  /* Translators: %s is a list of two or more throws. */
  return g_strdup_printf (_ ("Throws in hand: %s."), throws->str);
}

const char *
yut_position_words_keys (void)
{
  return _ ("The arrow keys choose a move, Enter makes it, and P reads the position.");
}

const char *
yut_position_words_point_keys (void)
{
  return _ ("The arrow keys go from space to space, and Enter presses one.");
}
