/* What a finished analysis comes to: the turning points, and luck against choice. */

#pragma once

#include <gtk/gtk.h>

#include "yut-review.h"

void yut_review_summary_fill (GtkBox *box, YutReview *review);
