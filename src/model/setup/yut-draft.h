/* The choices for the next game: a rule set from the shelf, the line-up, and a few more. Each
 * is stored as it is made.
 *
 * Properties that can be set: “seating”; “pieces”; “starter”, a seat or, one beyond the last,
 * whoever throws highest; “shape”; “match”, a YutMatchKind; “real-sticks”; “minutes”; “has-cards”;
 * and one for each rule option but teams, named by its key, which ignores a value that the engine
 * would refuse. To read: “shelf”, which is notified of any change to its sets; “rules-name”;
 * “has-changes”, to the chosen rule set; “horses”; “card-spaces” and “deck”; “is-for-group”, with
 * more than two players, cards or a time limit.
 */

#pragma once

#include "yut-lineup.h"
#include "yut-shelf.h"

/* “seating” counts through two, three and four players, and then as many teams. */
#define YUT_N_SEATINGS (2 * (YUT_MAX_SIDES - 1))

typedef enum
{
  YUT_PLACING_PLACED,
  YUT_PLACING_REMOVED,
  YUT_PLACING_ON_START,
  YUT_PLACING_ON_TRAP,
  YUT_PLACING_ON_TWIN,
  YUT_PLACING_TOO_MANY,
} YutPlacing;

#define YUT_TYPE_DRAFT (yut_draft_get_type ())
G_DECLARE_FINAL_TYPE (YutDraft, yut_draft, YUT, DRAFT, GObject)

YutDraft *yut_draft_new (GSettings *settings);

/* It is up to date by the time that anyone else hears of a change to the shelf or the line-up. */
const YutSetup *yut_draft_get_setup (YutDraft *self);
YutShelf *yut_draft_get_shelf (YutDraft *self);
YutLineup *yut_draft_get_lineup (YutDraft *self);

/* Until the player has chosen anything, the rule set is the one that is usual in the language. */
void yut_draft_follow_language (YutDraft *self);

/* For when the choices are used: stores them even if none was changed, and notes people's names. */
void yut_draft_remember (YutDraft *self);

/* Both choose a set with its changes. Four single players
 * become two teams for a preset where that is usual. */
void yut_draft_use_rule_set (YutDraft *self, YutRuleSet *set);
void yut_draft_use_preset (YutDraft *self, YutPreset preset);

/* Two teams, unless there are teams already. */
void yut_draft_seat_teams (YutDraft *self);

/* Drops the chosen set's changes, and the first seat starts. The line-up stays. */
void yut_draft_restore_defaults (YutDraft *self);

/* Puts a trap or a twin on @point, or takes it off. Where there can be only one, it moves. */
YutPlacing yut_draft_toggle_point (YutDraft *self, YutOption option, YutPoint point);

/* Marks a card space, or unmarks it. Cards are on while there is one. */
YutPlacing yut_draft_toggle_card_space (YutDraft *self, YutPoint point);

/* By its id. */
const char *yut_draft_get_deck (YutDraft *self);
void yut_draft_set_deck (YutDraft *self, const char *id);
