/* A match's score in large figures, each beside its side's piece, with a cup for the winner. */

#pragma once

#include <gtk/gtk.h>

#include "yut-setup.h"

#define YUT_TYPE_SCORE_ROW (yut_score_row_get_type ())
G_DECLARE_FINAL_TYPE (YutScoreRow, yut_score_row, YUT, SCORE_ROW, GtkBox)

/* It is hidden for a single game. */
void yut_score_row_show (YutScoreRow *self, const YutSetup *setup, const YutMatch *match);
