/* What practice remembers: how sure each skill is, and which questions are to come back when.
 *
 * It emits “changed”. What it stores and cannot read, such as a later release's skill, it keeps.
 */

#pragma once

#include "yut-question.h"
#include "yut-review.h"

#define YUT_TOP_LEVEL 10

#define YUT_TYPE_PRACTICE (yut_practice_get_type ())
G_DECLARE_FINAL_TYPE (YutPractice, yut_practice, YUT, PRACTICE, GObject)

YutPractice *yut_practice_new (GSettings *settings, YutClock clock);

/* Makes it another person's practice. */
void yut_practice_set_progress (YutPractice *self, GSettings *progress);

/* From 0 to YUT_TOP_LEVEL; or -1 for a skill that was never tried. */
int yut_practice_get_level (YutPractice *self, YutSkill skill);

/* A right answer raises its skill. A missed question is due at once; each time that it is then
 * answered rightly it waits longer, for a day, three days and a week, and then it is learned. */
void yut_practice_record (YutPractice *self, const YutQuestion *question, gboolean is_right);

/* The YutQuestion values that are due, the oldest first. Each still needs completing. (transfer
 * full) */
GArray *yut_practice_list_due (YutPractice *self);

/* The seconds until another question falls due, or 0 if none is waiting. */
guint yut_practice_find_next_due (YutPractice *self);

/* How many mistakes from games are known, and how many of those have been put right. */
guint yut_practice_count_mistakes (YutPractice *self, guint *n_put_right);

/* Adds the mistakes and blunders of @players, a set, in an analysed @review, each only once. */
void yut_practice_add_mistakes (YutPractice *self, YutReview *review, guint64 players);
void yut_practice_reset (YutPractice *self);
