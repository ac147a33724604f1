/* Throw by Hand: the meter on the mat, and the pointer and the keys that are held to fill it. */

#pragma once

#include "yut-mat.h"

#define YUT_TYPE_WIND_METER (yut_wind_meter_get_type ())
G_DECLARE_FINAL_TYPE (YutWindMeter, yut_wind_meter, YUT, WIND_METER, GtkWidget)

/* @view has the property “referee”. Space winds up on @board and on @mat, and Page Down anywhere in
 * the view. Call it after adding the view's own keys, which it must come before. */
void yut_wind_meter_install (GtkWidget *view, GtkWidget *board, YutMat *mat);
