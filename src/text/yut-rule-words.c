#include "yut-rule-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

static char *
tell_traps (const YutRules *rules)
{
  YutPoint first = g_bit_nth_lsf (rules->traps, -1);
  YutPoint last = g_bit_nth_msf (rules->traps, -1);
  g_autofree char *one = yut_words_point (first, rules);
  g_autofree char *other = yut_words_point (last, rules);
  /* Translators: each %s says where a point is, and gives its name. */
  g_autofree char *where =
      first == last ? yut_sentence (_ ("The trap is at %s."), one)
                    : yut_sentence (_ ("The traps are at %1$s and at %2$s."), one, other);
  gboolean closes_turn = FALSE;

  G_STATIC_ASSERT (YUT_MAX_TRAPS == 2);
  for (YutPoint corner = YUT_FIRST_CORNER; corner <= YUT_THIRD_CORNER; corner += YUT_FIRST_CORNER)
    closes_turn |=
        yut_rules_has_trap_at (rules, corner) && yut_board_has_turn (rules, yut_place_at (corner));
  closes_turn |= yut_rules_has_trap_at (rules, YUT_CENTRE) && rules->paths == YUT_PATHS_CLASSIC;

  return g_strjoin (" ", where,
                    closes_turn ? _ ("Nothing can stop on a trap to turn there.") : NULL, NULL);
}

static char *
tell_twin (const YutRules *rules)
{
  g_autofree char *place = yut_words_point (g_bit_nth_lsf (rules->twins, -1), rules);

  /* Translators: %s says where a point is, and gives its name. */
  return yut_sentence (_ ("The twin space is at %s."), place);
}

static char *
tell_own_pieces (const YutSetup *setup, guint side)
{
  guint count = yut_setup_count_pieces (setup, side);

  /* Translators: a side's colour, and a number. */
  return yut_sentence (yut_words_say_horses (&setup->rules)
                           ? ngettext ("%1$s has %2$u horse.", "%1$s has %2$u horses.", count)
                           : ngettext ("%1$s has %2$u piece.", "%1$s has %2$u pieces.", count),
                       yut_words_colour (side), count);
}

static char *
tell_pieces (const YutSetup *setup)
{
  guint count = yut_setup_count_pieces (setup, 0);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  gboolean is_even = TRUE;

  for (guint side = 0; side < setup->n_sides; side++)
    {
      is_even &= yut_setup_count_pieces (setup, side) == count;
      g_ptr_array_add (sentences, tell_own_pieces (setup, side));
    }
  g_ptr_array_add (sentences, NULL);

  if (!is_even)
    return g_strjoinv (" ", (char **) sentences->pdata);

  return g_strdup_printf (
      yut_words_say_horses (&setup->rules)
          ? ngettext ("Each side has %u horse.", "Each side has %u horses.", count)
          : ngettext ("Each side has %u piece.", "Each side has %u pieces.", count),
      count);
}

const char *
yut_rule_words_plain (const YutRule *rule, const YutRules *rules)
{
  return _ (rule->horse_text != NULL && yut_words_say_horses (rules) ? rule->horse_text
                                                                     : rule->text);
}

char *
yut_rule_words (const YutRule *rule, const YutSetup *setup)
{
  g_autofree char *more = NULL;

  if (rule == yut_rule_book)
    more = tell_pieces (setup);
  else if (rule->option == YUT_OPTION_TRAP)
    more = tell_traps (&setup->rules);
  else if (rule->option == YUT_OPTION_TWIN)
    more = tell_twin (&setup->rules);

  return g_strjoin (" ", yut_rule_words_plain (rule, &setup->rules), more, NULL);
}

char *
yut_rule_words_sticks (const YutRules *rules)
{
  g_autofree char *flat = g_strdup_printf (
      _ ("Count the flat sides that face up. Each stick lands that way %u times in 100."),
      rules->flat_percent);
  g_autofree char *nak = g_strdup_printf (
      rules->nak_loses_turn
          ? _ ("In %u%% of throws a stick leaves the mat, and the turn is lost.")
          : _ ("In %u%% of throws a stick leaves the mat, and that throw is lost."),
      rules->nak_percent);

  return g_strjoin (" ", flat, rules->nak_percent > 0 ? nak : NULL, NULL);
}
