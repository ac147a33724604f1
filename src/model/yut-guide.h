/* A game with all that the app says about it, in the language in force.
 *
 * Properties:
 *   “game”, “tips”, “coach”     the last two may be NULL
 *   “prompt”                    what to do next
 *   “instruction”               how to do it
 *   “notes”                     what has just happened in this turn
 *   “last-turns”                a list of YutTurn: the other sides' last
 *   “refusal”, “refused-point”  why the last press did nothing, until something changes
 *   “fall”                      how the sticks lie
 *   “sticks-text”               the same in words
 *   “names-points”              whether the board writes each point's name
 */

#pragma once

#include "yut-coach.h"
#include "yut-tips.h"
#include "yut-turn.h"

typedef enum
{
  YUT_GUIDE_GAME,
  /* A whole game, beside a lesson's text. */
  YUT_GUIDE_LESSON,
  /* The lesson says what to do, and labels would give its answers away. */
  YUT_GUIDE_TASK,
} YutGuideKind;

#define YUT_TYPE_GUIDE (yut_guide_get_type ())
G_DECLARE_FINAL_TYPE (YutGuide, yut_guide, YUT, GUIDE, GObject)

/* @settings are for YUT_GUIDE_GAME alone, which is also the only kind with a coach. */
YutGuide *yut_guide_new (YutGame *game, YutGuideKind kind, GSettings *settings);

YutGuideKind yut_guide_get_kind (YutGuide *self);
YutGame *yut_guide_get_game (YutGuide *self);
YutTips *yut_guide_get_tips (YutGuide *self);
YutCoach *yut_guide_get_coach (YutGuide *self);

GListModel *yut_guide_get_last_turns (YutGuide *self);

/* Follows the record at once, so that a view can throw the sticks to it. */
YutFall yut_guide_find_fall (YutGuide *self);

/* The prompt, even of a task; and the advice, or NULL. */
char *yut_guide_dup_prompt (YutGuide *self);
char *yut_guide_dup_advice (YutGuide *self);

/* What a hint or, if it warns, the tutor says of the selected move; or NULL. The properties
 * “advice” (its words), “comparison”, “has-threat” and “warns” follow it. */
const YutComparison *yut_guide_get_comparison (YutGuide *self);
gboolean yut_guide_warns (YutGuide *self);

/* A comparison against the move that was just made. It is the guide's from when that move has been
 * shown until it is taken back. */
void yut_guide_set_verdict (YutGuide *self, const YutComparison *verdict);
gboolean yut_guide_has_verdict (YutGuide *self);
