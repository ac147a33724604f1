/* The buttons that help with a step and lead on from it. Its property is “lesson”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_STEP_FOOTER (yut_step_footer_get_type ())
G_DECLARE_FINAL_TYPE (YutStepFooter, yut_step_footer, YUT, STEP_FOOTER, GtkBox)

/* Gives the focus to the one that it suggests. */
gboolean yut_step_footer_focus (YutStepFooter *self);
