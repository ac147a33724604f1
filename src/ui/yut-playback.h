/* A past game on the board, with the buttons that step through it and play it back. */

#pragma once

#include "yut-review.h"
#include "yut-stage.h"

#define YUT_TYPE_PLAYBACK (yut_playback_get_type ())
G_DECLARE_FINAL_TYPE (YutPlayback, yut_playback, YUT, PLAYBACK, YutStage)

/* With @shows_better, a graded move is not played but drawn, beside the better one. */
YutPlayback *yut_playback_new (YutReview *review, gboolean shows_better);
