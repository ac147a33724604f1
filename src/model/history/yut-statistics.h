/* What the saved games add up to. Nothing is stored but the games themselves. */

#pragma once

#include "yut-record.h"
#include "yut-values.h"

typedef enum
{
  YUT_BY_PEOPLE,
  YUT_BY_COMPUTER,
  YUT_N_ACTORS,
} YutActor;

typedef struct
{
  guint finished;
  /* By a side with a person on it. */
  guint won;
} YutScore;

typedef struct
{
  guint captures;
  guint pieces_captured;
  /* Real sticks are left out, since their odds are unknown, and so is a throw that was too hard. */
  guint n_throws;
  guint throws[YUT_N_THROWS];
  /* How many of each the rules' odds would give. */
  double expected[YUT_N_THROWS];
} YutTally;

/* What one player did, with any sticks. */
typedef struct
{
  guint captures;
  guint n_throws;
  guint n_big_throws;
} YutDeeds;

typedef struct
{
  guint n_games;
  /* Whole games that people played, by the strongest side that had no person on it; or under
   * YUT_PLAYER_PERSON if there was none. */
  YutScore scores[YUT_N_PRESETS][YUT_N_PLAYER_KINDS];
  YutTally tallies[YUT_N_ACTORS];
} YutStatistics;

#define YUT_TYPE_STATISTICS (yut_statistics_get_type ())
GType yut_statistics_get_type (void);

void yut_statistics_add (YutStatistics *self, const YutRecord *record);
