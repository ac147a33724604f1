/* A game being looked back on: a place in it, and the coach's findings as they come in.
 *
 * Properties: “setup”; “cursor” and its “entry”; “playing”; “progress”, from 0 to 1.
 * And, once it is “analysed”: “summary”; “best-moves”, which has one YutReviewEntry or none, and
 * “turning-points”, another list of them; “luck” and “accounts” (a list of YutSideAccount).
 *
 * It emits “stepped” (const YutEvent *) just before the cursor moves on by one.
 */

#pragma once

#include "yut-cast.h"
#include "yut-review-entry.h"
#include "yut-turn-list.h"

#define YUT_MAX_TURNING_POINTS 3

#define YUT_TYPE_REVIEW (yut_review_get_type ())
G_DECLARE_FINAL_TYPE (YutReview, yut_review, YUT, REVIEW, GObject)

/* Copies @record, and starts at its end. */
YutReview *yut_review_new (const YutRecord *record);

/* The players' faces. Set them before it is shown. */
void yut_review_set_cast (YutReview *self, const YutCast *cast);
const YutCast *yut_review_get_cast (YutReview *self);
const YutRecord *yut_review_get_record (YutReview *self);
YutTurnList *yut_review_get_turns (YutReview *self);
YutReviewEntry *yut_review_get_entry (YutReview *self, guint place);

/* How many events have happened at the place on show. A place beyond either end is that end. */
guint yut_review_get_cursor (YutReview *self);
void yut_review_go_to (YutReview *self, int n_events);

/* Playing back moves the cursor on every @pause milliseconds; from the start, if it is at the end.
 */
void yut_review_play (YutReview *self, guint pause);
void yut_review_pause (YutReview *self);
gboolean yut_review_is_playing (YutReview *self);

/* Analysis runs in another thread, and goes on from where it was stopped. */
void yut_review_analyse (YutReview *self);
void yut_review_stop_analysing (YutReview *self);
gboolean yut_review_is_analysed (YutReview *self);
guint yut_review_count_findings (YutReview *self);

/* The finding after @n_events, or NULL if it has not come in. */
const YutFinding *yut_review_get_finding (YutReview *self, guint n_events);

/* It needs the whole analysis. */
YutAccount yut_review_get_account (YutReview *self, guint side);

/* The places after the people's costliest moves so far, in the game's order. Returns how many. */
guint yut_review_list_turning_points (YutReview *self, guint places[YUT_MAX_TURNING_POINTS]);
