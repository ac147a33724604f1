/* Judging a game after it is played: one finding for the start, and one for each event. */

#pragma once

#include "yut-comparison.h"
#include "yut-record.h"

typedef enum
{
  YUT_GRADE_GOOD,
  /* From 2, 4 and 8 points of win chance given away in an even game. */
  YUT_GRADE_DOUBTFUL,
  YUT_GRADE_MISTAKE,
  YUT_GRADE_BLUNDER,
  YUT_N_GRADES,
} YutGrade;

typedef struct
{
  /* After the event. */
  YutChances chances;
  /* For a clearly lucky throw, the chance that it gave its side beyond the average throw; or 0. */
  double luck;

  /* The rest is for moves. Against the best move, it changed each side's chance by this much. */
  YutChances effect;
  YutGrade grade;
  /* For the best move, how much more chance it gave than any other, if that is clear; or 0. */
  float lead;
  /* The best move against the one played, if that was not good; with a lead, against the next. */
  YutComparison comparison;
} YutFinding;

/* How a side's chance got from the start to where it ended. The three changes add up to that. */
typedef struct
{
  double start;
  double end;
  double luck;
  double own_moves;
  double other_moves;
  guint grades[YUT_N_GRADES];
} YutAccount;

/* For a move that left its side the chance @played, where the best would have left @best. */
YutGrade yut_grade_for_chances (double best, double played);

/* The finding after @n_events. */
YutFinding yut_analysis_find (const YutRecord *record, guint n_events, GCancellable *cancellable);

/* The number of events up to the move that took first place; or all of them, while it is open. */
guint yut_analysis_count_to_first_place (const YutRecord *record);

/* The changes are those of the race for first place. @findings has one more item than @record has
 * events. */
YutAccount yut_analysis_account (const YutRecord *record, const YutFinding *findings, guint side);
