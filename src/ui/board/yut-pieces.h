/* Drawing pieces. Each side has a colour and a shape. */

#pragma once

#include "yut-art.h"
#include "yut-setup.h"
#include "yut-sticks.h"

/* Of the board's width. */
#define YUT_PIECE_WIDTH 0.098F

typedef struct
{
  GtkWidget *widget;

  gboolean horses;
  /* The width of a piece at a scale of 1. */
  float width;
} YutPiecePainter;

const GdkRGBA *yut_side_colour (guint side);

/* Gives @widget the style class of @side, and of no other; -1 for none. */
void yut_side_style (GtkWidget *widget, int side);

void yut_pieces_prepare (const YutPiecePainter *painter, guint side);

/* Several pieces are drawn as a stack that shows its count. */
void yut_pieces_draw (const YutPiecePainter *painter,
                      GtkSnapshot *snapshot,
                      guint side,
                      guint count,
                      graphene_point_t centre,
                      float scale);

/* The name of the art that stands for a throw: its animal, or a picture of a Nak. */
const char *yut_throw_art (YutThrow result);

/* Draws it in a square, from a round size. */
void yut_throw_draw (
    GtkWidget *widget, GtkSnapshot *snapshot, YutThrow result, graphene_point_t corner, float size);

/* Keeps the throws' art and @setup's pieces ready, at the round sizes for @smallest to @largest. */
void
yut_pieces_keep_icons (GtkWidget *widget, const YutSetup *setup, float smallest, float largest);

/* Bold text whose size is in pixels, for words and numbers on the board. (transfer full) */
PangoLayout *yut_pieces_layout_text (GtkWidget *widget, const char *text, float size);
