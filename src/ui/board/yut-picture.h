/* One of the app’s pictures, as large as fits. Its property is “art”, a name. */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_PICTURE (yut_picture_get_type ())
G_DECLARE_FINAL_TYPE (YutPicture, yut_picture, YUT, PICTURE, GtkWidget)

GtkWidget *yut_picture_new (const char *name);
