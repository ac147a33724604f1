#include "yut-amateurs.h"

#include "yut-event.h"
#include "yut-judge.h"

/* How often the beginner notices each thing. */
#define SEES_CAPTURE 0.6
#define SEES_HOME 0.7
#define SEES_SHORTCUT 0.3
#define SEES_STACK 0.3

/* A trap and a twin are drawn on the board, so nobody overlooks them. */
#define TRAP_APPEAL (-3.0)
#define TWIN_APPEAL 3.0

#define FORGETS_DANGER 0.5
/* In win chance. */
#define GREED 0.08
#define WHIM 0.12

#define CERTAIN 1000

static YutMove
take_highest (const YutMoveList *list, const double *appeal)
{
  guint best = 0;

  for (guint i = 1; i < list->length; i++)
    if (appeal[i] > appeal[best])
      best = i;

  return list->moves[best];
}

static double
maybe (GRand *rand, double chance, double worth)
{
  return g_rand_double (rand) < chance ? worth : 0;
}

YutMove
yut_beginner_choose (const YutPosition *position,
                     const YutRules *rules,
                     const YutMoveList *list,
                     GRand *rand)
{
  double capture = maybe (rand, SEES_CAPTURE, 8);
  double home = maybe (rand, SEES_HOME, 4);
  double shortcut = maybe (rand, SEES_SHORTCUT, 2);
  double stack = maybe (rand, SEES_STACK, 1);
  double appeal[YUT_MAX_MOVES] = { 0 };

  for (guint i = 0; i < list->length; i++)
    {
      YutEvent event = yut_event_for_move (position, rules, list->moves[i]);

      appeal[i] = g_rand_double (rand) + CERTAIN * (event.outcome.place > 0)
                  + TRAP_APPEAL * event.outcome.trapped + TWIN_APPEAL * event.outcome.twinned
                  + capture * (yut_event_count_captured (&event, NULL) > 0)
                  + home * yut_event_gets_home (&event)
                  + shortcut * yut_event_reaches_shortcut (&event, rules)
                  + stack * (yut_event_count_stacked (&event) > 0);

      /* Even a beginner does not walk past a shortcut that it stands on. */
      if (!event.move.turns && event.result != YUT_THROW_BACKDO
          && yut_board_has_turn (rules, event.move.group.place))
        appeal[i] -= 1;
    }

  return take_highest (list, appeal);
}

YutMove
yut_casual_choose (const YutPosition *position,
                   const YutRules *rules,
                   const YutMoveList *list,
                   GRand *rand)
{
  gboolean forgets_danger = g_rand_double (rand) < FORGETS_DANGER;
  guint side = yut_position_side (position);
  double appeal[YUT_MAX_MOVES] = { 0 };

  for (guint i = 0; i < list->length; i++)
    {
      YutEvent event = yut_event_for_move (position, rules, list->moves[i]);
      YutPosition imagined = event.after;

      /* As if its next turn came at once. */
      if (forgets_danger)
        imagined.seat = position->seat;

      appeal[i] = yut_judge_position (&imagined, rules, YUT_EFFORT_GLANCE, NULL).sides[side]
                  + WHIM * g_rand_double (rand) + CERTAIN * (event.outcome.place > 0)
                  + GREED * (yut_event_count_captured (&event, NULL) > 0);
    }

  return take_highest (list, appeal);
}
