/* A throw or a move, with everything that the rules made of it. */

#pragma once

#include "yut-move.h"

typedef enum
{
  /* A throw for who starts. */
  YUT_EVENT_OPENING,
  YUT_EVENT_THROW,
  YUT_EVENT_MOVE,
} YutEventKind;

/* Where a throw's result came from. */
typedef enum
{
  YUT_SOURCE_SEED,
  YUT_SOURCE_REAL_STICKS,
  /* A Nak in place of the seed's throw. */
  YUT_SOURCE_TOO_HARD,
  YUT_N_SOURCES,
} YutSource;

typedef struct
{
  YutEventKind kind;
  YutThrow result;
  /* Only for a throw. */
  YutSource source;
  /* Only for YUT_EVENT_MOVE. */
  YutMove move;
  YutPosition before;
  YutPosition after;
  /* Who made it: see yut-setup.h. Outside a record, the seat. */
  guint8 player;
  /* Empty for a throw for who starts, and for a route that is only drawn. */
  YutOutcome outcome;
} YutEvent;

/* The main thing that a move does, from the most welcome to the least. */
typedef enum
{
  YUT_DEED_WIN,
  YUT_DEED_CAPTURE,
  YUT_DEED_HOME,
  YUT_DEED_STACK,
  YUT_DEED_SHORTCUT,
  YUT_DEED_PLAIN,
  YUT_DEED_TRAP,
} YutDeed;

YutEvent yut_event_for_throw (const YutPosition *position, const YutRules *rules, YutThrow result);
YutEvent yut_event_for_move (const YutPosition *position, const YutRules *rules, YutMove move);

/* How many pieces the event sent back. @victim, if not NULL, is set to their side. */
guint yut_event_count_captured (const YutEvent *event, guint *victim);

/* The size of the stack that the event made, or 0. */
guint yut_event_count_stacked (const YutEvent *event);

/* How many throws of @result were dropped. */
guint yut_event_count_dropped (const YutEvent *event, YutThrow result);
gboolean yut_event_gets_home (const YutEvent *event);

/* Whether it ended the game. */
gboolean yut_event_wins (const YutEvent *event);

/* Whether the move took a turn that shortens the way home. */
gboolean yut_event_takes_shortcut (const YutEvent *event, const YutRules *rules);

/* Whether the move stopped where such a turn begins. */
gboolean yut_event_reaches_shortcut (const YutEvent *event, const YutRules *rules);

/* The place that @event took while other sides play on for theirs, or that ended such a game; or 0.
 */
guint yut_event_find_rank (const YutEvent *event);

YutDeed yut_event_find_deed (const YutEvent *event, const YutRules *rules);

/* Which piece moves, by where it stands in its side's race. */
typedef enum
{
  YUT_RUNNER_NEW,
  YUT_RUNNER_ONLY,
  YUT_RUNNER_FRONT,
  YUT_RUNNER_MIDDLE,
  YUT_RUNNER_BACK,
  YUT_RUNNER_STACK,
  YUT_RUNNER_FRONT_STACK,
  YUT_RUNNER_BACK_STACK,
} YutRunner;

YutRunner yut_event_find_runner (const YutEvent *event, const YutRules *rules);
