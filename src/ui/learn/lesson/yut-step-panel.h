/* The panel of a step that has no game.
 *
 * Properties: “view”, whose intro and footer it shows; “details”, which scroll with the intro;
 * “columns”, for the answers; and “controls”, which stay in view.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_STEP_PANEL (yut_step_panel_get_type ())
G_DECLARE_FINAL_TYPE (YutStepPanel, yut_step_panel, YUT, STEP_PANEL, GtkBox)

/* Gives the focus to the first answer, if there are any. */
gboolean yut_step_panel_focus_answers (YutStepPanel *self);

/* Those of the view's YutChoiceAttempt. */
void yut_step_panel_show_answers (YutStepPanel *self, guint n_columns);
