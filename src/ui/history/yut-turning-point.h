/* A button that leads to a costly move or a fine one, with a small picture of it. */

#pragma once

#include <gtk/gtk.h>

#include "yut-review-entry.h"

/* @entry must be graded, or have a lead. The widget is floating. */
GtkWidget *yut_turning_point_new (YutReviewEntry *entry);
