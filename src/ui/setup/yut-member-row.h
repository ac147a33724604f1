/* A member of a team: the name, and what can be done with them. */

#pragma once

#include <adwaita.h>

#include "yut-draft.h"

#define YUT_TYPE_MEMBER_ROW (yut_member_row_get_type ())
G_DECLARE_FINAL_TYPE (YutMemberRow, yut_member_row, YUT, MEMBER_ROW, GtkListBoxRow)

GtkWidget *yut_member_row_new (YutDraft *draft, YutMember *member);

/* Each gives the focus to a part of the row. */
void yut_member_row_focus_name (YutMemberRow *self);
void yut_member_row_focus_move (YutMemberRow *self);
void yut_member_row_focus_menu (YutMemberRow *self);
