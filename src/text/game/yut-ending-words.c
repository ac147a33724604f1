#include "yut-ending-words.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-sentence.h"
#include "yut-words.h"

/* Unlike yut_words_player(), it never cuts a name short. */
static char *
dup_whole_name (const YutSetup *setup, guint player)
{
  return setup->names[player] != NULL ? yut_name_dup_isolated (setup->names[player])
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

const char *
yut_ending_words_award (YutAwardKind kind)
{
  static const char *const titles[YUT_N_AWARD_KINDS] = {
    [YUT_AWARD_COMEBACK] = N_ ("The Comeback"),
    [YUT_AWARD_CAPTURES] = N_ ("Most Captures"),
    [YUT_AWARD_BIG_THROWS] = N_ ("Most Yut and Mo"),
    [YUT_AWARD_BAD_LUCK] = N_ ("The Unluckiest"),
    [YUT_AWARD_PIECES_HOME] = N_ ("Most Brought Home"),
  };

  return _ (titles[kind]);
}

char *
yut_ending_words_feat (const YutAward *award, const YutSetup *setup)
{
  g_autofree char *name = dup_whole_name (setup, award->player);
  guint n = award->amount;

  switch (award->kind)
    {
    case YUT_AWARD_COMEBACK:
      return yut_sentence (ngettext ("%1$s came back from %2$u step behind.",
                                     "%1$s came back from %2$u steps behind.", n),
                           name, n);
    case YUT_AWARD_CAPTURES:
      return yut_sentence (
          ngettext ("%1$s sent %2$u back to the start.", "%1$s sent %2$u back to the start.", n),
          name, n);
    case YUT_AWARD_BIG_THROWS:
      return yut_sentence (
          ngettext ("%1$s threw Yut or Mo %2$u time.", "%1$s threw Yut or Mo %2$u times.", n), name,
          n);
    case YUT_AWARD_BAD_LUCK:
      return yut_sentence (ngettext ("%1$s was unlucky %2$u time, and kept going.",
                                     "%1$s was unlucky %2$u times, and kept going.", n),
                           name, n);
    case YUT_AWARD_PIECES_HOME:
      return yut_sentence (ngettext ("%1$s brought %2$u home.", "%1$s brought %2$u home.", n), name,
                           n);
    case YUT_N_AWARD_KINDS:
      break;
    }

  g_assert_not_reached ();
}
