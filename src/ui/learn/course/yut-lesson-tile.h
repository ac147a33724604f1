/* A lesson in the course, with its picture and stars.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_LESSON_TILE (yut_lesson_tile_get_type ())
G_DECLARE_FINAL_TYPE (YutLessonTile, yut_lesson_tile, YUT, LESSON_TILE, GtkButton)

/* A factory for a YutItemGrid. A tile on the path draws the way to the next. */
GtkWidget *yut_lesson_tile_new (gpointer item, gpointer is_on_path);
