/* A game as it is played: the board, the sides, the sticks, and what to do next.
 * Emits “settled” whenever it has caught up with the game. */

#pragma once

#include "yut-board-view.h"
#include "yut-coach.h"
#include "yut-stage.h"
#include "yut-tips.h"

#define YUT_TYPE_TABLE (yut_table_get_type ())
G_DECLARE_FINAL_TYPE (YutTable, yut_table, YUT, TABLE, YutStage)

typedef enum
{
  YUT_TABLE_GAME,
  /* A whole game, beside a lesson's text. */
  YUT_TABLE_GUIDED,
  /* The lesson says what to do, and labels would give its answers away. */
  YUT_TABLE_TASK,
} YutTableStyle;

YutTable *yut_table_new (YutGame *game, YutTableStyle style);

/* Lays @widget over the board. */
void yut_table_add_overlay (YutTable *self, GtkWidget *widget);
gboolean yut_table_is_animating (YutTable *self);

/* In yut-table-advice.c. With a coach comes the action “table.hint”, and what @settings ask for. */
void yut_table_set_tips (YutTable *self, YutTips *tips);
void yut_table_set_coach (YutTable *self, YutCoach *coach, GSettings *settings);
