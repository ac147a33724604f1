/* The end of a game: the winner, confetti, and what to do next. */

#pragma once

#include <adwaita.h>

#include "yut-record.h"

#define YUT_TYPE_ENDING (yut_ending_get_type ())
G_DECLARE_FINAL_TYPE (YutEnding, yut_ending, YUT, ENDING, AdwBin)

/* Shows itself if the game is over, and hides itself if not. */
void yut_ending_update (YutEnding *self, const YutRecord *record);
