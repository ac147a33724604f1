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
    return setup->team_names[side] != NULL
                   && g_strcmp0 (setup->team_names[side], setup->names[side]) != 0
               ? g_steal_pointer (&last)
               : NULL;

  for (guint member = 0; member + 1 < count; member++)
    {
      g_autofree char *name = dup_whole_name (setup, yut_setup_player (setup, side, member));

      g_string_append_printf (others, member > 0 ? ", %s" : "%s", name);
    }

  /* Translators: the players of a team: all but the last, with commas between them; and the last.
   */
  return yut_sentence (_ ("%s and %s"), others->str, last);
}

static guint
count_steps_left (const YutRecord *record, guint side)
{
  return yut_side_count_steps_left (&yut_record_get_position (record)->sides[side],
                                    yut_record_get_rules (record));
}

char *
yut_ending_words_time (const YutRecord *record)
{
  g_autofree char *winner = NULL;

  if (!yut_record_is_out_of_time (record))
    return NULL;
  if (count_steps_left (record, yut_record_get_winner (record)) == 0)
    return g_strdup (_ ("Time ran out, so the other places went by the steps left to get home."));

  winner = yut_words_side (yut_record_get_setup (record), yut_record_get_winner (record));
  return yut_sentence (_ ("Time ran out, and %s had the fewest steps left to get home."), winner);
}

char *
yut_ending_words_progress (const YutRecord *record, guint side)
{
  guint steps = count_steps_left (record, side);

  return yut_record_is_out_of_time (record)
             ? g_strdup_printf (ngettext ("%u step left", "%u steps left", steps), steps)
             : g_strdup_printf (_ ("%u home"), yut_record_get_position (record)->sides[side].home);
}

char *
yut_ending_words_steps (const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  g_autoptr (GString) sides = g_string_new (NULL);

  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);

      g_string_append_printf (sides, side > 0 ? " · %s %u" : "%s %u", name,
                              count_steps_left (record, side));
    }

  /* Translators: %s lists each side with its number of steps. */
  return yut_sentence (_ ("Steps left: %s"), sides->str);
}

char *
yut_ending_words_cards (const YutRecord *record)
{
  const YutSetup *setup = yut_record_get_setup (record);
  g_autoptr (GString) counts = g_string_new (NULL);
  guint total = 0;

  for (guint side = 0; side < setup->n_sides; side++)
    {
      g_autofree char *name = yut_words_side (setup, side);
      guint count = yut_record_get_notes (record)->cards_done[side];

      g_string_append_printf (counts, side > 0 ? " · %s %u" : "%s %u", name, count);
      total += count;
    }

  /* Translators: %s lists each side with a number. */
  return total > 0 ? g_strdup_printf (_ ("Cards done: %s"), counts->str) : NULL;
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
