/* A step whose board is pressed: to find one point, or to hear the names of a few.
 *
 * Properties: “point”, the one last pressed or YUT_YARD; and “point-text”, its name.
 */

#pragma once

#include "yut-attempt.h"

#define YUT_TYPE_POINTS_ATTEMPT (yut_points_attempt_get_type ())
G_DECLARE_FINAL_TYPE (YutPointsAttempt, yut_points_attempt, YUT, POINTS_ATTEMPT, YutAttempt)

void yut_points_attempt_press (YutPointsAttempt *self, YutPoint point);
