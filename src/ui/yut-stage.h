/* The layout of games and lessons: a large picture with a panel beside it, or under it when the
 * window is narrow. The picture's size depends on the window alone, so it never jumps. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  /* The board, or whatever takes its place. */
  YUT_ROLE_PICTURE,
  /* Right under the picture. */
  YUT_ROLE_UNDER,
  /* One for each side. */
  YUT_ROLE_CARD,
  /* Buttons that must stay in view: they follow the panel, but do not scroll with it. */
  YUT_ROLE_ANSWERS,
  YUT_ROLE_MAT,
  YUT_ROLE_CAPTION,
  /* These two scroll together. A stage with an introduction puts it before the cards and mat. */
  YUT_ROLE_INTRO,
  YUT_ROLE_PANEL,
  YUT_ROLE_FOOTER,
  YUT_N_ROLES,
} YutRole;

#define YUT_TYPE_STAGE (yut_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (YutStage, yut_stage, YUT, STAGE, GtkWidget)

struct _YutStageClass
{
  GtkWidgetClass parent_class;
};

YutStage *yut_stage_new (void);
void yut_stage_add (YutStage *self, YutRole role, GtkWidget *child);

/* A list view that takes the panel's place. */
void yut_stage_set_list (YutStage *self, GtkWidget *list);

/* The picture's height over its width in a narrow window; 1 unless set. */
void yut_stage_set_ratio (YutStage *self, double ratio);

/* What takes the focus for the stage; the picture unless set. */
void yut_stage_set_focus_widget (YutStage *self, GtkWidget *widget);

/* Keeps a part of the panel in view when there is not room for all of it. */
void yut_stage_keep_in_view (YutStage *self, GtkWidget *widget);

gboolean yut_stage_is_narrow (int width, int height);
