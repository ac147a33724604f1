/* A throw's animal, its name and its dots. */

#pragma once

#include <gtk/gtk.h>

#include "yut-sticks.h"

/* @is_brief leaves the Korean name out. The new widget is floating. */
GtkWidget *yut_token_new (YutThrow result, guint count, gboolean is_brief);
