/* The knock-out that is being held, in the file “current.knockout”. Each change is made to what is
 * on the disk, and is there before anyone hears of it. A file that cannot be read is not replaced.
 *
 * Signal: “changed”.
 */

#pragma once

#include <gio/gio.h>

#include "yut-bracket.h"
#include "yut-record.h"

#define YUT_TYPE_TOURNAMENT (yut_tournament_get_type ())
G_DECLARE_FINAL_TYPE (YutTournament, yut_tournament, YUT, TOURNAMENT, GObject)

/* Nothing is read until yut_tournament_load(). */
YutTournament *yut_tournament_new (const char *folder);
void yut_tournament_load (YutTournament *self);

/* NULL if none is being held, or if there is a problem. It is valid until the next change. */
const YutBracket *yut_tournament_get_bracket (YutTournament *self);

/* Why its file cannot be read, or NULL. */
const char *yut_tournament_get_problem (YutTournament *self);
const char *yut_tournament_get_path (YutTournament *self);

/* The teams in @text, not yet drawn: one a line, with any members after a colon or a tab. */
YutBracket *yut_tournament_read_entrants (const char *text, GError **error);

/* Draws @entrants, who will play by the rules, pieces, board, sticks and time limit of @terms. */
gboolean yut_tournament_begin (
    YutTournament *self, YutBracket *entrants, const YutSetup *terms, GRand *rand, GError **error);

/* A result by hand: @team, or YUT_NO_TEAM. It voids any game on screen for this fixture. */
gboolean yut_tournament_set_winner (YutTournament *self, guint fixture, int team, GError **error);

/* Whether @team could take @name. A game that has begun keeps the names that it began with. */
gboolean
yut_tournament_check_name (YutTournament *self, guint team, const char *name, GError **error);
gboolean yut_tournament_rename (YutTournament *self, guint team, const char *name, GError **error);

/* Gives the fixture a new ticket, and fills in its game. */
gboolean
yut_tournament_begin_game (YutTournament *self, guint fixture, YutSetup *setup, GError **error);

/* Takes in the result of a game with one of its tickets. If the game @was_won and no longer is, the
 * result goes too. Neither happens if later games depend on another result. */
gboolean yut_tournament_follow_game (YutTournament *self,
                                     const YutRecord *record,
                                     gboolean was_won,
                                     GError **error);

/* Deletes its file or, if that cannot be read, moves it aside. */
gboolean yut_tournament_end (YutTournament *self, GError **error);
