/* One side of the game that is being set up, even if it has only one member.
 *
 * Properties that can be set: “name”, as typed; “pieces”, which follows the rules until it is set
 * to another number, and then stays below or above theirs as far as it can. To read:
 * “default-name”.
 */

#pragma once

#include "yut-member.h"

#define YUT_TYPE_TEAM (yut_team_get_type ())
G_DECLARE_FINAL_TYPE (YutTeam, yut_team, YUT, TEAM, GObject)

YutTeam *yut_team_new (guint side);
guint yut_team_get_side (YutTeam *self);
const char *yut_team_get_name (YutTeam *self);

/* The name or, without one, the default name. */
char *yut_team_dup_label (YutTeam *self);

/* Of YutMember, in the order in which they throw. Only the line-up changes it. */
GListStore *yut_team_get_members (YutTeam *self);
guint yut_team_get_size (YutTeam *self);

/* 0 where the side has as many as the rules say. */
guint yut_team_get_own_pieces (YutTeam *self);
void yut_team_set_own_pieces (YutTeam *self, guint n_pieces);
void yut_team_set_usual_pieces (YutTeam *self, guint n_pieces);
