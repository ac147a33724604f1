/* One player's turn, as a line for each throw. It never changes. */

#pragma once

#include "yut-record.h"
#include "yut-turn-words.h"
#include "yut-values.h"

typedef struct
{
  YutFate fate;
  YutThrow result;
  YutEvent event;
  /* How many events have happened once it has. */
  guint place;
} YutTurnLine;

#define YUT_TYPE_TURN (yut_turn_get_type ())
G_DECLARE_FINAL_TYPE (YutTurn, yut_turn, YUT, TURN, GObject)

/* The turn whose first event is @first. */
YutTurn *yut_turn_new (const YutRecord *record, guint first);

/* Brings @list up to date with the turns that the other sides have finished since the side to play
 * last did, oldest first. Once the game is over, the last of them is the one that ended it. */
void yut_turns_update_last (GListStore *list, const YutRecord *record);

/* The events from the first up to, but without, the end. */
guint yut_turn_get_first (YutTurn *self);
guint yut_turn_get_end (YutTurn *self);

const YutSetup *yut_turn_get_setup (YutTurn *self);
guint yut_turn_get_player (YutTurn *self);
guint yut_turn_count_lines (YutTurn *self);
const YutTurnLine *yut_turn_get_line (YutTurn *self, guint index);
char *yut_turn_dup_line_text (YutTurn *self, guint index);
