/* Typing or picking names, and dealing them into teams. Property: “narrow”. */

#pragma once

#include <adwaita.h>

#include "yut-session.h"

#define YUT_TYPE_TEAMS_EDITOR (yut_teams_editor_get_type ())
G_DECLARE_FINAL_TYPE (YutTeamsEditor, yut_teams_editor, YUT, TEAMS_EDITOR, AdwBin)

GtkWidget *yut_teams_editor_new (YutSession *session);
void yut_teams_editor_focus_entry (YutTeamsEditor *self);

/* Adds a name that was typed without Enter after it. */
void yut_teams_editor_finish_typing (YutTeamsEditor *self);
