/* A game as a list of YutTurn, each made when it is first asked for. */

#pragma once

#include "yut-turn.h"

#define YUT_TYPE_TURN_LIST (yut_turn_list_get_type ())
G_DECLARE_FINAL_TYPE (YutTurnList, yut_turn_list, YUT, TURN_LIST, GObject)

/* Takes @record. */
YutTurnList *yut_turn_list_new (YutRecord *record);

/* The turn that brought the game to @n_events; G_MAXUINT for its start. */
guint yut_turn_list_find (YutTurnList *self, guint n_events);
