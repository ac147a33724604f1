/* A place in a game that is looked back on: its start, or just after a throw or move.
 *
 * Properties: “place”, “story” and “spoken-story”. And, once its finding is in: “graded”, for a
 * move worse than good; that move's “loss”, “comparison” and “has-threat”; and “remark”.
 */

#pragma once

#include "yut-analysis.h"
#include "yut-values.h"

#define YUT_TYPE_REVIEW_ENTRY (yut_review_entry_get_type ())
G_DECLARE_FINAL_TYPE (YutReviewEntry, yut_review_entry, YUT, REVIEW_ENTRY, GObject)

/* It borrows @record until yut_review_entry_forget_record(). */
YutReviewEntry *yut_review_entry_new (const YutRecord *record, guint place);
void yut_review_entry_forget_record (YutReviewEntry *self);
void yut_review_entry_set_finding (YutReviewEntry *self, const YutFinding *finding);
const YutSetup *yut_review_entry_get_setup (YutReviewEntry *self);

/* NULL unless it is graded. */
const YutComparison *yut_review_entry_get_comparison (YutReviewEntry *self);

/* The move against the next best; NULL unless it was clearly the best. */
const YutComparison *yut_review_entry_get_lead (YutReviewEntry *self);
