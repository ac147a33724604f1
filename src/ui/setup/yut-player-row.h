/* The name of a player who has a side alone, and who plays. */

#pragma once

#include <adwaita.h>

#include "yut-draft.h"

#define YUT_TYPE_PLAYER_ROW (yut_player_row_get_type ())
G_DECLARE_FINAL_TYPE (YutPlayerRow, yut_player_row, YUT, PLAYER_ROW, GtkListBoxRow)

GtkWidget *yut_player_row_new (YutDraft *draft, YutMember *member);
