/* Where the traps are, or the twin point. It opens to a small board on which to place them. */

#pragma once

#include <adwaita.h>

#include "yut-draft.h"

#define YUT_TYPE_POINTS_ROW (yut_points_row_get_type ())
G_DECLARE_FINAL_TYPE (YutPointsRow, yut_points_row, YUT, POINTS_ROW, AdwExpanderRow)

/* @option is YUT_OPTION_TRAP or YUT_OPTION_TWIN. */
GtkWidget *yut_points_row_new (YutDraft *draft, YutOption option);
