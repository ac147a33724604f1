/* What is said beside the game itself: the coach's hint and chances, and first-time tips.
 * Its property is “guide”. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_ADVICE (yut_advice_get_type ())
G_DECLARE_FINAL_TYPE (YutAdvice, yut_advice, YUT, ADVICE, GtkBox)
