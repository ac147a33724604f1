/* A team: its name over its members. */

#pragma once

#include <adwaita.h>

#include "yut-member-row.h"

#define YUT_TYPE_TEAM_CARD (yut_team_card_get_type ())
G_DECLARE_FINAL_TYPE (YutTeamCard, yut_team_card, YUT, TEAM_CARD, AdwBin)

GtkWidget *yut_team_card_new (YutDraft *draft, YutTeam *team);
YutMemberRow *yut_team_card_get_row (YutTeamCard *self, guint rank);
