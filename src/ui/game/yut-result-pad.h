/* For real sticks: a button for each result that shows how its sticks lie, and one to change the
 * last entry. It hides itself for the app's own sticks.
 *
 * Properties: “setup”, “last-entry”, “narrow”.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_RESULT_PAD (yut_result_pad_get_type ())
G_DECLARE_FINAL_TYPE (YutResultPad, yut_result_pad, YUT, RESULT_PAD, GtkGrid)
