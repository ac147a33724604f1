/* A team's members on one line, in the order in which they will throw, as far as there is room. The
 * first stands on a plate, which is gold while the side is to play. */

#pragma once

#include <gtk/gtk.h>

#include "yut-setup.h"

#define YUT_TYPE_MEMBER_STRIP (yut_member_strip_get_type ())
G_DECLARE_FINAL_TYPE (YutMemberStrip, yut_member_strip, YUT, MEMBER_STRIP, GtkWidget)

typedef enum
{
  /* Nobody is due, as when the side has finished. */
  YUT_ROTATION_IDLE,
  YUT_ROTATION_WAITING,
  YUT_ROTATION_PLAYING,
} YutRotation;

void yut_member_strip_set_side (YutMemberStrip *self, const YutSetup *setup, guint side);
void yut_member_strip_show (YutMemberStrip *self, guint first, YutRotation rotation);
