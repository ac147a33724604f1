/* The choices for the next game.
 *
 * Properties that can be set: “preset”, which drops any house rules; “seating”; “pieces”;
 * “starter”, a seat or, one beyond the last, whoever throws highest; “shape”; “real-sticks”; and
 * one for each rule option but teams, named by its key. To read: “seats”, a list of YutSeat;
 * “rules-name”, “has-house-rules”.
 */

#pragma once

#include "yut-seat.h"

/* “seating” counts through two, three and four players, and then as many teams. */
#define YUT_N_SEATINGS (2 * (YUT_MAX_SIDES - 1))

/* In the course's order, since Family is what most Koreans play. */
extern const YutPreset yut_presets_as_offered[YUT_N_PRESETS];

#define YUT_TYPE_DRAFT (yut_draft_get_type ())
G_DECLARE_FINAL_TYPE (YutDraft, yut_draft, YUT, DRAFT, GObject)

YutDraft *yut_draft_new (GSettings *settings);
const YutSetup *yut_draft_get_setup (YutDraft *self);
GListModel *yut_draft_get_seats (YutDraft *self);

/* Goes back to the choices that were last remembered. */
void yut_draft_reset (YutDraft *self);
void yut_draft_remember (YutDraft *self);

/* Moves to @preset's own rules, pieces and board, even if it is chosen already. */
void yut_draft_use_preset (YutDraft *self, YutPreset preset);

/* The same for the chosen preset, and the first seat starts. The seating stays. */
void yut_draft_restore_defaults (YutDraft *self);
