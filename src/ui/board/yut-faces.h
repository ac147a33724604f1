/* Several faces at once. */

#pragma once

#include <gtk/gtk.h>

#include "yut-cast.h"

/* Lets @button open the people's faces to choose from. Each activates “face.choose” with a YutFace.
 */
void yut_faces_offer (GtkMenuButton *button);

/* Fills @box with rows of the pleased faces of @side, and marks it “crowded” if they are many. */
void yut_faces_show_side (GtkBox *box, const YutSetup *setup, const YutCast *cast, guint side);
