/* The four sticks, lying on the straw mat or on their own. Emits “landed” when they come to rest.
 */

#pragma once

#include <gtk/gtk.h>

#include "yut-sticks.h"

#define YUT_TYPE_STICKS_VIEW (yut_sticks_view_get_type ())
G_DECLARE_FINAL_TYPE (YutSticksView, yut_sticks_view, YUT, STICKS_VIEW, GtkWidget)

typedef struct
{
  YutSticks sticks;
  /* One of them lies off the mat. */
  gboolean is_nak;
  /* 0 for a tidy row; any other number is another way to lie scattered. */
  guint scatter;
} YutFall;

YutSticksView *yut_sticks_view_new (const YutRules *rules, gboolean has_mat);

/* A button to throw with, that holds @self. */
GtkWidget *yut_sticks_view_make_button (YutSticksView *self);

void yut_sticks_view_set (YutSticksView *self, YutFall fall);
void yut_sticks_view_toss (YutSticksView *self, YutFall fall, guint milliseconds);

/* Rolls over those that differ. */
void yut_sticks_view_turn (YutSticksView *self, YutSticks sticks);

gboolean yut_sticks_view_is_moving (YutSticksView *self);
void yut_sticks_view_land (YutSticksView *self);
