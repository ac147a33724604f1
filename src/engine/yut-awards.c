#include "yut-awards.h"

typedef guint Counts[YUT_N_AWARD_KINDS][YUT_MAX_PLAYERS];

/* The least that earns each award, and how much of it would be talked about afterwards. */
static const struct
{
  guint least;
  double notable;
} scales[YUT_N_AWARD_KINDS] = {
  [YUT_AWARD_COMEBACK] = { 12, 16 },   [YUT_AWARD_CAPTURES] = { 1, 3 },
  [YUT_AWARD_BIG_THROWS] = { 2, 4 },   [YUT_AWARD_BAD_LUCK] = { 2, 4 },
  [YUT_AWARD_PIECES_HOME] = { 1, 12 },
};

/* Behind the best of the others. */
static int
count_steps_behind (const YutPosition *position, const YutRules *rules, guint side)
{
  int fewest = G_MAXINT;

  for (guint other = 0; other < position->n_sides; other++)
    if (other != side)
      fewest = MIN (fewest, (int) yut_side_count_steps_left (&position->sides[other], rules));

  return (int) yut_side_count_steps_left (&position->sides[side], rules) - fewest;
}

static void
count_comeback (const YutRecord *record, guint winner, Counts counts)
{
  const YutRules *rules = yut_record_get_rules (record);
  int start = MAX (count_steps_behind (yut_record_get_position_at (record, 0), rules, winner), 0);
  int worst = 0;
  guint hero = YUT_MAX_PLAYERS;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      int behind = count_steps_behind (&event->after, rules, winner);

      worst = MAX (worst, behind - start);
      if (behind >= 0)
        hero = YUT_MAX_PLAYERS;
      else if (hero == YUT_MAX_PLAYERS && yut_position_side (&event->before) == winner)
        hero = event->player;
      if (event->outcome.place > 0)
        break;
    }

  if (hero < YUT_MAX_PLAYERS)
    counts[YUT_AWARD_COMEBACK][hero] = worst;
}

static void
count_events (const YutRecord *record, Counts counts)
{
  /* Who last moved a piece to each point. */
  guint movers[YUT_HOME + 1];

  for (guint point = 0; point <= YUT_HOME; point++)
    movers[point] = YUT_MAX_PLAYERS;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      const YutOutcome *outcome = &event->outcome;

      if (event->kind == YUT_EVENT_THROW)
        {
          counts[YUT_AWARD_BIG_THROWS][event->player] += yut_throw_earns_another (event->result);
          counts[YUT_AWARD_BAD_LUCK][event->player] +=
              event->result == YUT_THROW_NAK || outcome->dropped[event->result] > 0;
        }
      if (event->kind != YUT_EVENT_MOVE)
        continue;

      counts[YUT_AWARD_CAPTURES][event->player] += outcome->captured;
      counts[YUT_AWARD_PIECES_HOME][event->player] +=
          outcome->got_home ? event->move.group.size : 0;
      counts[YUT_AWARD_BAD_LUCK][event->player] += outcome->trapped > 0;
      if (outcome->captured > 0 && movers[event->move.to.point] < YUT_MAX_PLAYERS)
        counts[YUT_AWARD_BAD_LUCK][movers[event->move.to.point]]++;
      movers[event->move.to.point] = event->player;
    }
}

/* Its amount is 0 if nobody earns it. */
static YutAward
find_holder (YutAwardKind kind, const guint *amounts)
{
  YutAward award = { .kind = kind };
  gboolean is_shared = FALSE;

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (amounts[player] >= award.amount)
      {
        is_shared = amounts[player] == award.amount;
        award = (YutAward){ kind, player, amounts[player] };
      }

  if (is_shared || award.amount < scales[kind].least)
    return (YutAward){ 0 };

  return award;
}

guint
yut_awards_choose (const YutRecord *record, YutAward awards[YUT_MAX_AWARDS])
{
  const YutSetup *setup = yut_record_get_setup (record);
  guint winner = yut_record_get_winner (record);
  YutAward open[YUT_N_AWARD_KINDS];
  guint n_held[YUT_MAX_PLAYERS] = { 0 };
  Counts counts = { 0 };
  guint length = 0;

  count_comeback (record, winner, counts);
  count_events (record, counts);
  for (YutAwardKind kind = 0; kind < YUT_N_AWARD_KINDS; kind++)
    open[kind] = find_holder (kind, counts[kind]);
  /* That a lone winner brought most pieces home is no news. */
  if (yut_setup_count_members (setup, winner) == 1)
    open[YUT_AWARD_PIECES_HOME].amount = 0;

  for (; length < YUT_MAX_AWARDS; length++)
    {
      YutAward *best = NULL;
      double most = 0;

      for (YutAward *award = open; award < open + YUT_N_AWARD_KINDS; award++)
        {
          gboolean leads = length == 0 && yut_setup_side_of (setup, award->player) == winner
                           && award->kind != YUT_AWARD_BAD_LUCK;
          double worth = award->amount / scales[award->kind].notable * (leads ? 1000 : 1)
                         / (1 + 3 * n_held[award->player]);

          if (worth > most)
            {
              best = award;
              most = worth;
            }
        }
      if (best == NULL)
        break;

      awards[length] = *best;
      n_held[best->player]++;
      best->amount = 0;
    }

  return length;
}
