/* Finding room for labels on a board, where they hide the least of what matters. */

#pragma once

#include "yut-board-layout.h"

#define YUT_MAX_LABELS 40

typedef struct
{
  const YutBoardLayout *layout;
  /* The board's width. */
  float size;
  /* The points that should stay clear. */
  guint32 important;
  graphene_rect_t taken[YUT_MAX_LABELS];
  guint n_taken;
} YutLabelPlaces;

void yut_label_places_take (YutLabelPlaces *self, const graphene_rect_t *box);

/* Finds a place near @point, and takes it. */
graphene_rect_t
yut_label_places_find (YutLabelPlaces *self, graphene_size_t extent, YutPoint point);
