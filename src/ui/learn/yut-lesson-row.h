/* A lesson in the course, with its picture and progress. Its property is “item”, a
 * YutLessonProgress. */

#pragma once

#include "yut-text-row.h"

#define YUT_TYPE_LESSON_ROW (yut_lesson_row_get_type ())
G_DECLARE_FINAL_TYPE (YutLessonRow, yut_lesson_row, YUT, LESSON_ROW, YutTextRow)
