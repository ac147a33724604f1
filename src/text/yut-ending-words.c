#include "yut-ending-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

/* Unlike yut_words_player(), it never cuts a name short. */
static char *
dup_whole_name (const YutSetup *setup, guint player)
{
  return setup->names[player] != NULL ? g_strdup (setup->names[player])
                                      : yut_words_default_name (setup, player);
}

char *
yut_ending_words_members (const YutSetup *setup, guint side)
{
  guint count = yut_setup_count_members (setup, side);
  g_autoptr (GString) others = g_string_new (NULL);
  g_autofree char *last = dup_whole_name (setup, yut_setup_player (setup, side, count - 1));

  if (count == 1)
    return setup->team_names[side] != NULL ? g_steal_pointer (&last) : NULL;

  for (guint member = 0; member + 1 < count; member++)
    {
      g_autofree char *name = dup_whole_name (setup, yut_setup_player (setup, side, member));

      g_string_append_printf (others, member > 0 ? ", %s" : "%s", name);
    }

  /* Translators: the players of a team: all but the last, with commas between them; and the last.
   */
  return yut_sentence (_ ("%s and %s"), others->str, last);
}

static char *
describe_captures (const char *name, guint n, gboolean is_most, const YutRules *rules)
{
  if (yut_words_say_horses (rules))
    return yut_sentence (is_most ? ngettext ("%s captured the most: %u horse.",
                                             "%s captured the most: %u horses.", n)
                                 : ngettext ("%s captured %u horse.", "%s captured %u horses.", n),
                         name, n);

  return yut_sentence (
      is_most ? ngettext ("%s captured the most: %u piece.", "%s captured the most: %u pieces.", n)
              : ngettext ("%s captured %u piece.", "%s captured %u pieces.", n),
      name, n);
}

char *
yut_ending_words_highlight (const YutHighlight *highlight, const YutSetup *setup, guint side)
{
  g_autofree char *name = yut_words_side (setup, side);
  gboolean is_most = highlight->is_most;
  guint n = highlight->amount;

  switch (highlight->kind)
    {
    case YUT_HIGHLIGHT_COMEBACK:
      return yut_sentence (
          ngettext ("%s came back from %u step behind.", "%s came back from %u steps behind.", n),
          name, n);
    case YUT_HIGHLIGHT_CAPTURES:
      return describe_captures (name, n, is_most, &setup->rules);
    case YUT_HIGHLIGHT_TRAPS:
      return yut_sentence (
          ngettext ("%s fell into a trap %u time.", "%s fell into a trap %u times.", n), name, n);
    case YUT_HIGHLIGHT_TWINS:
      return yut_sentence (ngettext ("%s was joined by %u twin.", "%s was joined by %u twins.", n),
                           name, n);
    case YUT_HIGHLIGHT_LONGEST_TURN:
      return yut_sentence (
          is_most ? ngettext ("%s had the longest turn: %u throw.",
                              "%s had the longest turn: %u throws.", n)
                  : ngettext ("%s threw %u time in one turn.", "%s threw %u times in one turn.", n),
          name, n);
    case YUT_HIGHLIGHT_STACK:
      return yut_sentence (is_most ? _ ("%s made the biggest stack, of %s.")
                                   : _ ("%s built a stack of %s."),
                           name, yut_words_stack (n));
    case YUT_HIGHLIGHT_BIG_THROWS:
      return yut_sentence (
          is_most ? ngettext ("%s threw Yut or Mo most often: %u time.",
                              "%s threw Yut or Mo most often: %u times.", n)
                  : ngettext ("%s threw Yut or Mo %u time.", "%s threw Yut or Mo %u times.", n),
          name, n);
    case YUT_HIGHLIGHT_SHORTCUTS:
      return yut_sentence (is_most ? _ ("%s took the most shortcuts: %u.")
                                   : ngettext ("%s took %u shortcut.", "%s took %u shortcuts.", n),
                           name, n);
    case YUT_HIGHLIGHT_STEPS_LEFT:
      return yut_sentence (
          ngettext ("%s had %u step still to go.", "%s had %u steps still to go.", n), name, n);
    default:
      return yut_sentence (_ ("%s got all the way home."), name);
    }
}
