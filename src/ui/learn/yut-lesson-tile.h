/* A lesson in the course, with its picture and stars. Its property is “item”, a YutLessonProgress.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_LESSON_TILE (yut_lesson_tile_get_type ())
G_DECLARE_FINAL_TYPE (YutLessonTile, yut_lesson_tile, YUT, LESSON_TILE, GtkButton)
