/* A button for each way that real sticks can fall. It hides itself unless its “setup” has them. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_RESULT_PAD (yut_result_pad_get_type ())
G_DECLARE_FINAL_TYPE (YutResultPad, yut_result_pad, YUT, RESULT_PAD, GtkBox)
