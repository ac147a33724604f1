/* One part of a knock-out's table: its two halves meet in the middle, as large as fits; or, when
 * narrow, its games in a column. Each game is a button for “table.open”, with its fixture. */

#pragma once

#include <gtk/gtk.h>

#include "yut-bracket.h"

#define YUT_TYPE_BRACKET_VIEW (yut_bracket_view_get_type ())
G_DECLARE_FINAL_TYPE (YutBracketView, yut_bracket_view, YUT, BRACKET_VIEW, GtkWidget)

void yut_bracket_view_show (YutBracketView *self, const YutBracket *bracket, guint part);
void yut_bracket_view_set_narrow (YutBracketView *self, gboolean is_narrow);
