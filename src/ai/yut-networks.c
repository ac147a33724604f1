#include "yut-networks.h"

#include "yut-weights.h"

const YutNetworkInfo yut_networks[] = {
  { "classic-two", YUT_PRESET_CLASSIC, 2, 200 },
  { "family-two", YUT_PRESET_FAMILY, 2, 50 },
  { "exact-two", YUT_PRESET_EXACT, 2, 40 },
  { "nyout-two", YUT_PRESET_NYOUT, 2, 40 },
  { "family-many", YUT_PRESET_FAMILY, 4, 35 },
  { "exact-many", YUT_PRESET_EXACT, 4, 35 },
  { "any-two", YUT_ANY_RULES, 2, 40 },
  { "any-many", YUT_ANY_RULES, 4, 45 },
  { NULL, 0, 0, 0 },
};

/* What the weights were trained with. An option joins only when it is given inputs. */
static const gboolean is_known[YUT_N_OPTIONS] = {
  [YUT_OPTION_PATHS] = TRUE,    [YUT_OPTION_SHORTCUTS] = TRUE, [YUT_OPTION_FINISH] = TRUE,
  [YUT_OPTION_STACKING] = TRUE, [YUT_OPTION_CAPTURE] = TRUE,   [YUT_OPTION_BANKING] = TRUE,
  [YUT_OPTION_BACKDO] = TRUE,   [YUT_OPTION_FLAT] = TRUE,      [YUT_OPTION_NAK] = TRUE,
};

static gboolean
plays_by (const YutNetworkInfo *info, const YutRules *rules)
{
  YutRules renamed = *rules;

  if (info->preset == YUT_ANY_RULES)
    return TRUE;

  /* What counts is the options, whichever preset they were reached from. */
  renamed.preset = info->preset;
  for (YutOption option = 0; option < YUT_N_OPTIONS; option++)
    if (yut_networks_know_option (option) && yut_rules_is_house_rule (&renamed, option))
      return FALSE;

  return TRUE;
}

static YutNetwork *
load (const YutNetworkInfo *info)
{
  g_autofree char *path = g_strdup_printf ("/yutnori/weights/%s.bin", info->name);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (yut_weights_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  YutNetwork *network = bytes != NULL ? yut_network_from_bytes (bytes, info->most_sides) : NULL;

  if (network == NULL)
    g_error ("The built-in weights %s do not fit the network; train them again", info->name);

  return network;
}

gboolean
yut_networks_know_option (YutOption option)
{
  return is_known[option];
}

gboolean
yut_networks_are_rough (const YutRules *rules)
{
  return rules->traps != 0 || rules->twins != 0
         || (rules->backdo && rules->empty_back != YUT_EMPTY_BACK_LOST)
         || (rules->nak_percent > 0 && rules->nak_loses_turn);
}

const YutNetworkInfo *
yut_networks_find (const YutRules *rules, guint n_sides)
{
  const YutNetworkInfo *info = yut_networks;

  while ((info->most_sides == 2) != (n_sides == 2) || !plays_by (info, rules))
    info++;

  return info;
}

const YutNetwork *
yut_networks_get (const YutNetworkInfo *info)
{
  static YutNetwork *loaded[G_N_ELEMENTS (yut_networks)];
  static GMutex mutex;
  const YutNetwork *network;

  g_mutex_lock (&mutex);
  if (loaded[info - yut_networks] == NULL)
    loaded[info - yut_networks] = load (info);
  network = loaded[info - yut_networks];
  g_mutex_unlock (&mutex);

  return network;
}
