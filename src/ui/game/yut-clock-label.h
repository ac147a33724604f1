/* The time that a game has left. The clock runs only while the page round this is on show, in a
 * window that is not minimized. It takes no room in a game without a limit. */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_CLOCK_LABEL (yut_clock_label_get_type ())
G_DECLARE_FINAL_TYPE (YutClockLabel, yut_clock_label, YUT, CLOCK_LABEL, AdwBin)
