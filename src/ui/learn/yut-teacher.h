/* The magpie, and what it says in a bubble.
 *
 * Its property “beside” is a widget to go next to the magpie.
 */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  YUT_TONE_PLAIN,
  YUT_TONE_PRAISE,
  YUT_TONE_CORRECTION,
} YutTone;

/* From top to bottom. Any may be NULL. */
typedef struct
{
  YutTone tone;
  const char *heading;
  const char *lead;
  const char *more;
  const char *task;
} YutSpeech;

#define YUT_TYPE_TEACHER (yut_teacher_get_type ())
G_DECLARE_FINAL_TYPE (YutTeacher, yut_teacher, YUT, TEACHER, GtkBox)

void yut_teacher_say (YutTeacher *self, const YutSpeech *speech);
GtkWidget *yut_teacher_get_bubble (YutTeacher *self);
