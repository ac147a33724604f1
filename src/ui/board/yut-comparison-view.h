/* A table of the facts about two moves, side by side.
 *
 * Properties: “comparison”, where NULL or an only move hides it; and “other-name”, over the other
 * move's column, which is “Your move” unless it is set.
 */

#pragma once

#include <adwaita.h>

#include "yut-values.h"

#define YUT_TYPE_COMPARISON_VIEW (yut_comparison_view_get_type ())
G_DECLARE_FINAL_TYPE (YutComparisonView, yut_comparison_view, YUT, COMPARISON_VIEW, GtkBox)
