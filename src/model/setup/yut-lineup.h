/* Who plays the next game, and on which side. Every side always has one to fifteen members.
 *
 * Property: “has-teams”, which is false while each plays alone. Signal: “changed”, after anything
 * about a side or a member has changed.
 */

#pragma once

#include "yut-team.h"

#define YUT_TYPE_LINEUP (yut_lineup_get_type ())
G_DECLARE_FINAL_TYPE (YutLineup, yut_lineup, YUT, LINEUP, GObject)

YutLineup *yut_lineup_new (void);

/* The sides, their pieces and their members: nothing else of @setup is read or written. */
void yut_lineup_read (YutLineup *self, const YutSetup *setup);
void yut_lineup_write (YutLineup *self, YutSetup *setup);

/* What a setup has no place for, as “line-up-extras” stores it. Read it after the setup. The result
 * is floating. */
void yut_lineup_read_extras (YutLineup *self, GVariant *extras);
GVariant *yut_lineup_write_extras (YutLineup *self);

/* A YutTeam for each side; and each side's YutMember, or none while there are teams. */
GListModel *yut_lineup_get_teams (YutLineup *self);
GListModel *yut_lineup_get_singles (YutLineup *self);
gboolean yut_lineup_has_teams (YutLineup *self);
guint yut_lineup_count_sides (YutLineup *self);
YutTeam *yut_lineup_get_team (YutLineup *self, guint side);

/* Deals everyone round the sides in order. A team starts with at least two members. Those for whom
 * there is no room wait, and are dealt again next time. */
void yut_lineup_arrange (YutLineup *self, guint n_sides, gboolean has_teams);

/* Deals everyone at random, into teams that differ in size by one at most. */
void yut_lineup_shuffle (YutLineup *self, GRand *rand);

/* The same for @names alone, of which there are YUT_MAX_PLAYERS at most. There are as many teams as
 * now, or as many more as they need. */
void yut_lineup_deal_names (YutLineup *self, const char *const *names, GRand *rand);

/* Leaves two vacant places in each team. */
void yut_lineup_clear (YutLineup *self);

/* NULL if nobody who plays has @name. */
YutMember *yut_lineup_find (YutLineup *self, const char *name);

/* Into a vacant place, or else the smallest team. NULL if every team is full. */
YutMember *yut_lineup_add_name (YutLineup *self, const char *name);

/* These two need room on @side. */
gboolean yut_lineup_has_room (YutLineup *self, guint side);
void yut_lineup_add (YutLineup *self, guint side, YutPlayerKind kind);
void yut_lineup_move (YutLineup *self, YutMember *member, guint side);

/* Lets @member throw one turn sooner. */
void yut_lineup_move_up (YutLineup *self, YutMember *member);

/* Here and in a move, a team's last member leaves a vacant place behind. */
void yut_lineup_remove (YutLineup *self, YutMember *member);
