/* The moves on offer, as marks on the board. */

#pragma once

#include "yut-guide.h"
#include "yut-marks.h"

YutMarks yut_marks_for_offer (YutGuide *guide);
