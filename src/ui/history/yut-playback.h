/* A past game on the board, with the buttons that step through it and play it back.
 *
 * Properties: “review”, “narrow”; “details”, a widget to go under the sides' cards; and
 * “shows-better”, with which a graded move is not played but drawn, beside the better one.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_PLAYBACK (yut_playback_get_type ())
G_DECLARE_FINAL_TYPE (YutPlayback, yut_playback, YUT, PLAYBACK, AdwBin)

void yut_playback_focus (YutPlayback *self);
