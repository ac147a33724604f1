/* Each side's chance of winning through a game. Pressing or dragging moves the review's cursor. */

#pragma once

#include <gtk/gtk.h>

#include "yut-review.h"

GtkWidget *yut_win_chart_new (YutReview *review);
