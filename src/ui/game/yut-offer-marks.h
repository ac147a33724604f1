/* The moves on offer, as marks on the board. */

#pragma once

#include "yut-marks.h"
#include "yut-referee.h"

YutMarks yut_marks_for_offer (YutReferee *referee);
