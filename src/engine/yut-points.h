/* The 29 points.
 *
 *   10   9   8   7   6   5
 *   11  26          21   4
 *   12     27    22      3
 *             23
 *   13     24    28      2
 *   14  25          29   1
 *   15  16  17  18  19  20
 */

#pragma once

#include <glib.h>

typedef guint8 YutPoint;

#define YUT_YARD 0
#define YUT_FIRST_CORNER 5
#define YUT_SECOND_CORNER 10
#define YUT_THIRD_CORNER 15
#define YUT_LAST_POINT 19
#define YUT_START_CORNER 20
#define YUT_CENTRE 23
#define YUT_N_POINTS 29
#define YUT_HOME 30

/* A set of points has one bit for each. */
#define YUT_AT(point) (1U << (point))
