#include "yut-sticks.h"

#include "yut-text.h"

#define N_FALLS (1U << YUT_N_STICKS)

static const char *const keys[] = { "backdo", "do", "gae", "geol", "yut", "mo", "nak", NULL };

static const struct
{
  const char *word;
  YutThrow result;
} other_names[] = {
  { "빽도", YUT_THROW_BACKDO },    { "백도", YUT_THROW_BACKDO }, { "뒷도", YUT_THROW_BACKDO },
  { "back-do", YUT_THROW_BACKDO }, { "도", YUT_THROW_DO },       { "개", YUT_THROW_GAE },
  { "걸", YUT_THROW_GEOL },        { "윷", YUT_THROW_YUT },      { "모", YUT_THROW_MO },
  { "낙", YUT_THROW_NAK },
};

/* The SplitMix64 finaliser. GRand cannot jump to its nth number. */
static guint64
scramble (guint64 value)
{
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

static gboolean
take_chance (guint64 *bits, guint percent)
{
  guint roll = *bits % 100;

  *bits /= 100;
  return roll < percent;
}

int
yut_throw_steps (YutThrow result)
{
  if (result == YUT_THROW_BACKDO)
    return -1;

  return result == YUT_THROW_NAK ? 0 : (int) result;
}

gboolean
yut_throw_earns_another (YutThrow result)
{
  return result == YUT_THROW_YUT || result == YUT_THROW_MO;
}

double
yut_throw_chance (YutThrow result, const YutRules *rules)
{
  double nak = rules->nak_percent / 100.0;
  double flat = rules->flat_percent / 100.0;
  double total = 0;

  if (result == YUT_THROW_NAK)
    return nak;

  for (guint sticks = 0; sticks < N_FALLS; sticks++)
    {
      double chance = 1 - nak;

      if (yut_sticks_read (sticks, rules) != result)
        continue;
      for (guint i = 0; i < YUT_N_STICKS; i++)
        chance *= (sticks >> i) & 1 ? flat : 1 - flat;
      total += chance;
    }

  return total;
}

guint
yut_rules_list_throws (const YutRules *rules)
{
  guint throws = 0;

  for (YutThrow result = 0; result < YUT_N_THROWS; result++)
    if (yut_throw_chance (result, rules) > 0)
      throws |= 1U << result;

  return throws;
}

const char *
yut_throw_to_string (YutThrow result)
{
  return keys[result];
}

gboolean
yut_throw_parse (const char *word, YutThrow *result, GError **error)
{
  guint index;

  for (guint i = 0; i < G_N_ELEMENTS (other_names); i++)
    if (g_str_equal (word, other_names[i].word))
      {
        *result = other_names[i].result;
        return TRUE;
      }

  if (!yut_text_parse_choice ("throw", word, keys, &index, error))
    return FALSE;

  *result = index;
  return TRUE;
}

YutThrow
yut_throw_from_seed (const YutRules *rules, guint64 seed, guint64 index)
{
  guint64 bits = scramble (scramble (seed) + (index + 1) * 0x9e3779b97f4a7c15);
  YutSticks sticks = 0;

  for (guint i = 0; i < YUT_N_STICKS; i++)
    if (take_chance (&bits, rules->flat_percent))
      sticks |= 1U << i;

  return take_chance (&bits, rules->nak_percent) ? YUT_THROW_NAK : yut_sticks_read (sticks, rules);
}

YutThrow
yut_sticks_read (YutSticks sticks, const YutRules *rules)
{
  guint flat = 0;

  if (rules->backdo && sticks == 1U << YUT_MARKED_STICK)
    return YUT_THROW_BACKDO;

  for (guint i = 0; i < YUT_N_STICKS; i++)
    flat += (sticks >> i) & 1;

  return flat == 0 ? YUT_THROW_MO : (YutThrow) flat;
}

YutSticks
yut_sticks_showing (YutThrow result, const YutRules *rules, guint variant)
{
  YutSticks ways[N_FALLS] = { 0 };
  guint n_ways = 0;

  for (guint sticks = 0; sticks < N_FALLS; sticks++)
    if (yut_sticks_read (sticks, rules) == result)
      ways[n_ways++] = sticks;

  /* A Nak can lie any way up. */
  return n_ways == 0 ? scramble (variant) % N_FALLS : ways[scramble (variant) % n_ways];
}
