/* A throw's animal, as large as the style sheet says. Its property is “result”. */

#pragma once

#include <gtk/gtk.h>

#include "yut-sticks.h"

#define YUT_TYPE_THROW_ICON (yut_throw_icon_get_type ())
G_DECLARE_FINAL_TYPE (YutThrowIcon, yut_throw_icon, YUT, THROW_ICON, GtkWidget)

GtkWidget *yut_throw_icon_new (YutThrow result);
