/* The keys of a game, each of which activates one of its actions. */

#pragma once

#include <gtk/gtk.h>

#include "yut-commentary.h"

/* How long the cards, or the mat, must have been in view before a doubled press can act on them. */
#define YUT_GUARD_MICROSECONDS (300 * G_TIME_SPAN_MILLISECOND)

/* What the keys act on. Its owner keeps it up to date, and outlives the keys. */
typedef struct
{
  YutReferee *referee;
  YutCommentary *commentary;
  GActionGroup *actions;
  /* When the game last settled. */
  gint64 settled_at;
  /* The last key that can both throw and move, and what was due when it was pressed. */
  gconstpointer last_key;
  YutAwaits last_awaits;
  /* When that key went down, and when the latest one did. A busy app hears of them later. */
  guint32 last_pressed_at;
  guint32 pressed_at;
} YutGameKeys;

/* Space, Enter and the arrows work on @board, and the others anywhere in @view. */
void yut_game_keys_install (YutGameKeys *self, GtkWidget *view, GtkWidget *board);
