/* The labels of the marks on a board, as buttons that lie over it: each mark's throw, and what
 * happens there. It is given the same place as the board. */

#pragma once

#include <gtk/gtk.h>

#include "yut-guide.h"

#define YUT_TYPE_MARK_LABELS (yut_mark_labels_get_type ())
G_DECLARE_FINAL_TYPE (YutMarkLabels, yut_mark_labels, YUT, MARK_LABELS, GtkWidget)

void yut_mark_labels_show (YutMarkLabels *self, YutGuide *guide);

/* The move whose label lies at a place in the widget, or -1. */
int yut_mark_labels_find_move (YutMarkLabels *self, double x, double y);
