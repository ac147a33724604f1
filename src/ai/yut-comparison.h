/* Why one move is better than another. A comparison is a plain value, and never depends on the
 * clock. Making one searches, so do it off the main thread; once @cancellable is cancelled, the
 * answer means nothing. */

#pragma once

#include "yut-reason.h"

/* A lead in the chance of winning below this needs no reason. */
#define YUT_CLOSE_LEAD 0.01

#define YUT_MAX_REPLY_MOVES 3
#define YUT_MAX_THREAT_EVENTS (YUT_MAX_PLANNED_MOVES + YUT_MAX_REPLY_MOVES)

/* A move, then the best use of any other held throws, and what comes of it. */
typedef struct
{
  YutPlan plan;
  YutFacts facts;
} YutAlternative;

/* Another side's likeliest way to capture. It has no moves if there is none to fear. */
typedef struct
{
  guint side;
  YutMove moves[YUT_MAX_REPLY_MOVES];
  guint n_moves;
} YutReply;

typedef struct
{
  YutPosition position;
  YutRules rules;
  YutAlternative better;
  YutAlternative other;
  YutReason reason;
  /* What punishes the other move. */
  YutReply reply;
} YutComparison;

/* Both moves must be legal. */
YutComparison yut_compare_moves (const YutPosition *position,
                                 const YutRules *rules,
                                 YutMove better,
                                 YutMove other,
                                 GCancellable *cancellable);

/* The same for the best move of a @ranking that is at hand, against its move number @other. */
YutComparison yut_compare_ranked (const YutPosition *position,
                                  const YutRules *rules,
                                  const YutRanking *ranking,
                                  guint other,
                                  GCancellable *cancellable);

/* The same for two plans that have their chances, and at least one move each. */
YutComparison yut_compare_plans (const YutPosition *position,
                                 const YutRules *rules,
                                 const YutPlan *better,
                                 const YutPlan *other,
                                 GCancellable *cancellable);

gboolean yut_comparison_has_threat (const YutComparison *self);

/* The other plan's moves and then the reply's. Returns how many. */
guint yut_comparison_list_threat (const YutComparison *self,
                                  YutEvent events[YUT_MAX_THREAT_EVENTS]);
