/* What the magpie says of a move: a hint, the tutor's question, or why a puzzle's move was wrong.
 * The numbers behind it are shown on request. Its property is “referee”.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_ADVICE (yut_advice_get_type ())
G_DECLARE_FINAL_TYPE (YutAdvice, yut_advice, YUT, ADVICE, GtkBox)
