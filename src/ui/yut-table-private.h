/* Shared by the two halves of YutTable: what it shows, and the input that it takes. */

#pragma once

#include <adwaita.h>

#include "yut-caption.h"
#include "yut-choices.h"
#include "yut-side-card.h"
#include "yut-sticks-view.h"
#include "yut-table.h"

struct _YutTable
{
  YutStage parent_instance;

  YutGame *game;
  YutTableStyle style;

  GtkOverlay *overlay;
  YutBoardView *board;
  YutSideCard *cards[YUT_MAX_SIDES];
  GtkWidget *mat_button;
  YutSticksView *sticks;
  YutCaption *caption;
  GtkLabel *prompt;
  YutChoices *choices;
  GtkLabel *notes;

  AdwAnimation *hop;
  YutMotion motion;
};

void yut_table_connect_input (YutTable *self);
void yut_table_finish_animation (YutTable *self);
