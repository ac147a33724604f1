#include "yut-highlights.h"

/* Variety outweighs all else, and being the best at something outweighs the order of the kinds. */
#define VARIETY_SCORE 1000
#define BEST_SCORE YUT_N_HIGHLIGHT_KINDS

typedef struct
{
  guint amounts[YUT_MAX_SIDES][YUT_N_HIGHLIGHT_KINDS];
  guint n_sides;
} Tally;

/* Less is not worth a mention. A comeback makes up about one piece's whole way. */
static const guint least_amounts[YUT_N_HIGHLIGHT_KINDS] = {
  [YUT_HIGHLIGHT_COMEBACK] = 10,  [YUT_HIGHLIGHT_CAPTURES] = 1,   [YUT_HIGHLIGHT_LONGEST_TURN] = 2,
  [YUT_HIGHLIGHT_STACK] = 2,      [YUT_HIGHLIGHT_BIG_THROWS] = 1, [YUT_HIGHLIGHT_SHORTCUTS] = 1,
  [YUT_HIGHLIGHT_STEPS_LEFT] = 1, [YUT_HIGHLIGHT_WON] = 1,        [YUT_HIGHLIGHT_TRAPS] = 1,
  [YUT_HIGHLIGHT_TWINS] = 1,
};

static guint
count_steps_left (const YutSide *side, const YutRules *rules)
{
  guint steps = side->yard * yut_board_steps_home (rules, yut_place_at (YUT_YARD));

  for (guint i = 0; i < side->n_groups; i++)
    steps += side->groups[i].size * yut_board_steps_home (rules, side->groups[i].place);

  return steps;
}

static guint
measure_lag (const YutPosition *position, const YutRules *rules, guint side)
{
  guint own = count_steps_left (&position->sides[side], rules);
  guint least = own;

  for (guint other = 0; other < position->n_sides; other++)
    least = MIN (least, count_steps_left (&position->sides[other], rules));

  return own - least;
}

/* Making up another side's head start is only what was expected. */
static guint
measure_comeback (const YutRecord *record, guint winner)
{
  const YutRules *rules = yut_record_get_rules (record);
  YutPosition start = yut_setup_start_position (yut_record_get_setup (record));
  guint most = 0;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    most = MAX (most, measure_lag (yut_record_get_position_at (record, i), rules, winner));

  return most >= measure_lag (&start, rules, winner) + least_amounts[YUT_HIGHLIGHT_COMEBACK] ? most
                                                                                             : 0;
}

static guint
count_stack_made (const YutEvent *event)
{
  return MAX (event->outcome.stacked, event->outcome.twinned ? event->move.group.size + 1 : 0);
}

static void
count_events (Tally *tally, const YutRecord *record)
{
  guint n_throws = 0;

  for (guint i = 0; i < yut_record_get_length (record); i++)
    {
      const YutEvent *event = yut_record_get_event (record, i);
      guint *amounts = tally->amounts[yut_position_side (&event->before)];

      if (event->kind == YUT_EVENT_THROW)
        {
          n_throws++;
          amounts[YUT_HIGHLIGHT_LONGEST_TURN] = MAX (amounts[YUT_HIGHLIGHT_LONGEST_TURN], n_throws);
          amounts[YUT_HIGHLIGHT_BIG_THROWS] += yut_throw_earns_another (event->result);
        }
      else if (event->kind == YUT_EVENT_MOVE)
        {
          amounts[YUT_HIGHLIGHT_CAPTURES] += event->outcome.captured;
          amounts[YUT_HIGHLIGHT_STACK] =
              MAX (amounts[YUT_HIGHLIGHT_STACK], count_stack_made (event));
          amounts[YUT_HIGHLIGHT_TRAPS] += event->outcome.trapped > 0;
          amounts[YUT_HIGHLIGHT_TWINS] += event->outcome.twinned;
          amounts[YUT_HIGHLIGHT_SHORTCUTS] +=
              yut_event_takes_shortcut (event, yut_record_get_rules (record));
        }

      if (event->after.seat != event->before.seat)
        n_throws = 0;
    }
}

static YutHighlight
make_highlight (const Tally *tally, guint side, YutHighlightKind kind)
{
  YutHighlight highlight = { kind, tally->amounts[side][kind], TRUE };

  for (guint other = 0; other < tally->n_sides; other++)
    if (other != side && tally->amounts[other][kind] >= highlight.amount)
      highlight.is_most = FALSE;

  return highlight;
}

/* 0 if one of them is not worth a mention. */
static guint
score_highlights (const YutHighlight *highlights, guint n_sides)
{
  gboolean is_used[YUT_N_HIGHLIGHT_KINDS] = { FALSE };
  guint score = 0;

  for (guint side = 0; side < n_sides; side++)
    {
      YutHighlightKind kind = highlights[side].kind;

      if (highlights[side].amount < least_amounts[kind])
        return 0;

      score += is_used[kind] ? 0 : VARIETY_SCORE;
      score += highlights[side].is_most && kind < YUT_HIGHLIGHT_STEPS_LEFT ? BEST_SCORE : 0;
      score += YUT_N_HIGHLIGHT_KINDS - kind;
      is_used[kind] = TRUE;
    }

  return score;
}

void
yut_highlights_choose (const YutRecord *record, YutHighlight highlights[YUT_MAX_SIDES])
{
  const YutPosition *end = yut_record_get_position (record);
  int winner = yut_record_get_winner (record);
  Tally tally = { .n_sides = end->n_sides };
  guint n_choices = 1;
  guint best = 0;

  g_return_if_fail (winner != YUT_NO_SIDE);

  count_events (&tally, record);
  tally.amounts[winner][YUT_HIGHLIGHT_COMEBACK] = measure_comeback (record, winner);
  for (guint side = 0; side < tally.n_sides; side++)
    {
      tally.amounts[side][YUT_HIGHLIGHT_STEPS_LEFT] =
          count_steps_left (&end->sides[side], yut_record_get_rules (record));
      tally.amounts[side][YUT_HIGHLIGHT_WON] = yut_side_has_won (&end->sides[side]);
      n_choices *= YUT_N_HIGHLIGHT_KINDS;
    }

  /* Choosing side by side could take another side's only fact, and there are few enough ways to
   * try them all. Each digit of a choice is one side's kind. */
  for (guint choice = 0; choice < n_choices; choice++)
    {
      YutHighlight chosen[YUT_MAX_SIDES] = { 0 };
      guint score;

      for (guint side = 0, rest = choice; side < tally.n_sides;
           side++, rest /= YUT_N_HIGHLIGHT_KINDS)
        chosen[side] = make_highlight (&tally, side, rest % YUT_N_HIGHLIGHT_KINDS);

      score = score_highlights (chosen, tally.n_sides);
      if (score > best)
        {
          best = score;
          memcpy (highlights, chosen, sizeof chosen);
        }
    }
}
