/* Shared by the parts of YutTable: what it shows, the input that it takes, and its advice. */

#pragma once

#include <adwaita.h>

#include "yut-caption.h"
#include "yut-chance-bar.h"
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
  guint steps_heard;

  YutTips *tips;
  GtkWidget *tip_box;
  GtkLabel *tip;
  YutCoach *coach;
  GtkLabel *hint;
  YutChanceBar *chance_bar;
  gboolean shows_risk;
};

void yut_table_install_actions (GtkWidgetClass *widget_class);
void yut_table_connect_input (YutTable *self);
void yut_table_catch_up (YutTable *self);
void yut_table_finish_animation (YutTable *self);

void yut_table_add_advice (YutTable *self);
void yut_table_show_advice (YutTable *self);
void yut_table_mark_risks (YutTable *self, const YutEvent *shown, YutMarks *marks);

/* For a screen reader: the risk of the move on show, and the hint or tip. */
char *yut_table_dup_advice (YutTable *self, const YutMarks *marks);
