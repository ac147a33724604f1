/* For real sticks: a button for each result, which shows how its sticks lie. Its property is
 * “game”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_RESULT_PAD (yut_result_pad_get_type ())
G_DECLARE_FINAL_TYPE (YutResultPad, yut_result_pad, YUT, RESULT_PAD, GtkGrid)
