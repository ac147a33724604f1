#include "yut-wish-words.h"

#include <glib/gi18n.h>

#include "yut-sentence.h"
#include "yut-words.h"

#define FORWARDS (((1U << (YUT_THROW_MO + 1)) - 1) & ~(1U << YUT_THROW_BACKDO))

static char *
list_throws (guint throws)
{
  YutThrow first = g_bit_nth_lsf (throws & FORWARDS, -1);
  g_autofree char *rest = NULL;

  if ((throws & (throws - 1)) == 0)
    return g_strdup (yut_words_throw (g_bit_nth_lsf (throws, -1)));
  if (throws == (FORWARDS & ~((1U << first) - 1)) && first < YUT_THROW_YUT)
    /* Translators: %s is a throw. It stands for that one and every higher one. */
    return g_strdup_printf (C_ ("wish", "%s or more"), yut_words_throw (first));

  rest = list_throws (throws & ~(1U << first));
  if (__builtin_popcount (throws) > 2)
    /* Translators: a throw, and a list of two or more others. */
    return yut_sentence (C_ ("wish", "%1$s, %2$s"), yut_words_throw (first), rest);

  /* Translators: two throws. */
  return yut_sentence (C_ ("wish", "%1$s or %2$s"), yut_words_throw (first), rest);
}

char *
yut_wish_words (const YutWish *wish)
{
  g_autofree char *listed = list_throws (wish->throws);
  /* Translators: %s is one or more throws. In English, a first “Do” would read as the verb. */
  g_autofree char *throws = g_bit_nth_lsf (wish->throws & FORWARDS, -1) == YUT_THROW_DO
                                ? g_strdup_printf (C_ ("wish", "A %s"), listed)
                                : g_strdup (listed);

  switch (wish->kind)
    {
    case YUT_WISH_WIN:
      /* Translators: in this and the next wishes, %s is one or more throws. */
      return yut_sentence (_ ("%s to finish!"), throws);
    case YUT_WISH_CAPTURE:
      return yut_sentence (_ ("%s captures!"), throws);
    case YUT_WISH_HOME:
      return yut_sentence (_ ("%s gets home"), throws);
    case YUT_WISH_SHORTCUT:
      return yut_sentence (_ ("%s reaches a shortcut"), throws);
    case YUT_WISH_TRAP:
      return yut_sentence (_ ("%s lands in the trap"), throws);
    case YUT_WISH_LOSE_THROWS:
      return g_strdup (_ ("A Nak loses the whole turn"));
    case YUT_WISH_LOSE_SHORTCUT:
      return g_strdup (_ ("Back-do loses the shortcut"));
    case YUT_N_WISH_KINDS:
      break;
    }

  g_assert_not_reached ();
}

YutThrow
yut_wish_pick_throw (const YutWish *wish, const YutRules *rules)
{
  YutThrow best = g_bit_nth_lsf (wish->throws, -1);

  for (YutThrow result = best; result < YUT_N_THROWS; result++)
    if ((wish->throws & 1U << result)
        && yut_throw_chance (result, rules) > yut_throw_chance (best, rules))
      best = result;

  return best;
}
