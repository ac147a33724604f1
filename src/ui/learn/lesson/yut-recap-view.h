/* The end of a lesson. Its property is “recap”. */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_RECAP_VIEW (yut_recap_view_get_type ())
G_DECLARE_FINAL_TYPE (YutRecapView, yut_recap_view, YUT, RECAP_VIEW, AdwBin)

/* Awards the stars, gives the focus to the way on, and has the recap read out there. */
void yut_recap_view_introduce (YutRecapView *self);
