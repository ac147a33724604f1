/* The networks that ship, and which one plays at which table. */

#pragma once

#include "yut-network.h"

/* As a network's preset: it is told the rules, and plays whatever has no network of its own. */
#define YUT_ANY_RULES YUT_N_PRESETS

typedef struct
{
  /* Its file is data/weights/NAME.bin. */
  const char *name;
  YutPreset preset;
  /* 2, or 4 for a network that plays three and four sides. */
  guint most_sides;
  /* How long it is trained, in millions of backups. */
  guint training;
} YutNetworkInfo;

/* Ends with a NULL name. */
extern const YutNetworkInfo yut_networks[];

/* Whether the networks were trained with @option. Any other has no say in which of them plays: the
 * search still obeys it, with the network for the rest of the rules. */
gboolean yut_networks_know_option (YutOption option);

/* Whether @rules change the race in a way that only the search sees, so that chances are rough. */
gboolean yut_networks_are_rough (const YutRules *rules);

const YutNetworkInfo *yut_networks_find (const YutRules *rules, guint n_sides);

/* Loads it at first use, in any thread. */
const YutNetwork *yut_networks_get (const YutNetworkInfo *info);
