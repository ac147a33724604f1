/* The sticks on their mat, as a button that a flick across it activates too.
 *
 * Property: “invitation”, words on the mat while it waits for a throw, or NULL.
 */

#pragma once

#include "yut-sticks-view.h"

#define YUT_TYPE_MAT (yut_mat_get_type ())
G_DECLARE_FINAL_TYPE (YutMat, yut_mat, YUT, MAT, GtkButton)

YutSticksView *yut_mat_get_sticks (YutMat *self);

/* Lays @widget over the sticks. */
void yut_mat_add_overlay (YutMat *self, GtkWidget *widget);

/* Names a throw in large letters on the mat; -1 for none. */
void yut_mat_name_result (YutMat *self, int result);
