/* The faces of a side's members, in the order in which they will throw, as far as there is room.
 * They overlap, and the first is ringed in gold while the side is to play.
 */

#pragma once

#include <gtk/gtk.h>

#include "yut-cast.h"

#define YUT_TYPE_MEMBER_STRIP (yut_member_strip_get_type ())
G_DECLARE_FINAL_TYPE (YutMemberStrip, yut_member_strip, YUT, MEMBER_STRIP, GtkWidget)

void yut_member_strip_set_side (YutMemberStrip *self,
                                const YutSetup *setup,
                                const YutCast *cast,
                                guint side);
void yut_member_strip_show (YutMemberStrip *self, guint first, gboolean is_playing, YutMood mood);
