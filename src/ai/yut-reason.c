#include "yut-reason.h"

/* Smaller differences are not worth a sentence. */
#define TELLING_CHANCE 0.04
#define TELLING_THROWS 0.1

/* The other side moves first, and often gets away. */
#define THREAT_WEIGHT 0.5

/* What lies beyond the next turn explains a move only when nothing nearer does. */
#define DISTANT_WEIGHT 0.01

/* The weights are rough, so a fact still counts if they put it this little on the wrong side. */
#define TOLERATED_WEIGHT 0.25

typedef struct
{
  YutReason reason;
  /* About how many throws the difference is worth. */
  double weight;
} Candidate;

static Candidate
weigh_capture (const YutFacts *better, const YutFacts *other)
{
  double weight = better->others_throws_left - other->others_throws_left + better->throws_earned
                  - other->throws_earned;

  if (better->steps_captured > other->steps_captured)
    return (Candidate){ YUT_REASON_CAPTURE, weight };

  return (Candidate){ better->throws_earned > other->throws_earned ? YUT_REASON_EXTRA_THROW
                                                                   : YUT_REASON_NONE,
                      weight };
}

/* For what makes @high more exposed than @low. */
static Candidate
weigh_exposure (const YutExposure *high,
                const YutExposure *low,
                YutReason by_chance,
                YutReason by_steps,
                double weight)
{
  Candidate candidate = { YUT_REASON_NONE, weight * (high->cost - low->cost) };

  if (high->chance - low->chance >= TELLING_CHANCE)
    candidate.reason = by_chance;
  else if (high->steps > low->steps && high->chance >= TELLING_CHANCE)
    candidate.reason = by_steps;

  return candidate;
}

/* The plainest cause of a lead in the race. */
static Candidate
weigh_race (const YutFacts *better, const YutFacts *other)
{
  Candidate candidate = { YUT_REASON_NONE, other->throws_left - better->throws_left };

  if (better->n_trapped < other->n_trapped)
    candidate.reason = YUT_REASON_TRAP;
  else if (better->n_twins > other->n_twins)
    candidate.reason = YUT_REASON_TWIN;
  else if (better->stacked > other->stacked)
    candidate.reason = YUT_REASON_STACK;
  else if (better->n_at_shortcut > other->n_at_shortcut)
    candidate.reason = YUT_REASON_SHORTCUT;
  else if (better->n_home > other->n_home)
    candidate.reason = YUT_REASON_HOME;
  else if (better->steps_left < other->steps_left)
    candidate.reason = YUT_REASON_STEPS;
  else if (candidate.weight >= TELLING_THROWS)
    candidate.reason = YUT_REASON_THROWS;

  return candidate;
}

YutReason
yut_reason_find (const YutFacts *better, const YutFacts *other)
{
  const Candidate candidates[] = {
    weigh_capture (better, other),
    weigh_exposure (&other->risk, &better->risk, YUT_REASON_RISK, YUT_REASON_STAKE, 1),
    weigh_exposure (&better->threat, &other->threat, YUT_REASON_THREAT, YUT_REASON_TARGET,
                    THREAT_WEIGHT),
    weigh_race (better, other),
    { better->n_chased < other->n_chased ? YUT_REASON_CLEAR : YUT_REASON_NONE, DISTANT_WEIGHT },
    { better->n_chasing > other->n_chasing ? YUT_REASON_BEHIND : YUT_REASON_NONE, DISTANT_WEIGHT },
  };
  Candidate best = { YUT_REASON_NONE, -TOLERATED_WEIGHT };

  if (better->wins && !other->wins)
    return YUT_REASON_WINS;
  /* It is what anyone at the table would name, whatever it does to the risks. */
  if (better->n_captured > other->n_captured && better->steps_captured > other->steps_captured)
    return YUT_REASON_CAPTURE;
  if (better->throws_earned > other->throws_earned)
    return YUT_REASON_EXTRA_THROW;

  for (guint i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (candidates[i].reason != YUT_REASON_NONE && candidates[i].weight > best.weight)
      best = candidates[i];

  return best.reason;
}

const char *
yut_reason_to_string (YutReason reason)
{
  static const char *const words[YUT_N_REASONS] = {
    [YUT_REASON_NONE] = "none",       [YUT_REASON_ONLY] = "only",
    [YUT_REASON_CLOSE] = "close",     [YUT_REASON_WINS] = "wins",
    [YUT_REASON_CAPTURE] = "capture", [YUT_REASON_EXTRA_THROW] = "again",
    [YUT_REASON_RISK] = "risk",       [YUT_REASON_STAKE] = "stake",
    [YUT_REASON_THREAT] = "threat",   [YUT_REASON_TARGET] = "target",
    [YUT_REASON_STACK] = "stack",     [YUT_REASON_SHORTCUT] = "shortcut",
    [YUT_REASON_HOME] = "home",       [YUT_REASON_STEPS] = "steps",
    [YUT_REASON_THROWS] = "throws",   [YUT_REASON_BEHIND] = "behind",
    [YUT_REASON_CLEAR] = "clear",     [YUT_REASON_TRAP] = "trap",
    [YUT_REASON_TWIN] = "twin",
  };

  return words[reason];
}
