/* A picture with a panel beside it, or under it when the window is narrow. The picture gets its
 * natural height as far as the panel's least size allows, so it stays put while that does.
 *
 * Properties: “picture”, “panel”; and “narrow”, for a panel that arranges itself otherwise then.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_STAGE (yut_stage_get_type ())
G_DECLARE_FINAL_TYPE (YutStage, yut_stage, YUT, STAGE, GtkWidget)

/* When narrow, the picture shrinks some way so that @words, which scroll in the panel, all show.
 * NULL ends that. */
void yut_stage_make_room_for (YutStage *self, GtkWidget *words);

/* The picture is drawn over the panel, for pieces that fly there; or under it, for sticks. */
void yut_stage_raise_panel (YutStage *self, gboolean raises);

/* For a window of this size. */
gboolean yut_stage_is_narrow (int width, int height);
