/* The picture of a lesson's idea: art/lesson-ID.svg, or else the lesson's own diagram.
 *
 * Properties: “info”, a const YutLessonInfo *; and “festive”, for the picture that ends a part.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_LESSON_PICTURE (yut_lesson_picture_get_type ())
G_DECLARE_FINAL_TYPE (YutLessonPicture, yut_lesson_picture, YUT, LESSON_PICTURE, AdwBin)
