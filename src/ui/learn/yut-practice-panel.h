/* The skills with how sure each is, the rules to practise under, the check and the printout. Its
 * property is “session”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_PRACTICE_PANEL (yut_practice_panel_get_type ())
G_DECLARE_FINAL_TYPE (YutPracticePanel, yut_practice_panel, YUT, PRACTICE_PANEL, GtkBox)
