/* A button for each remembered name, which is down while that person plays. It hides itself while
 * there is none. */

#pragma once

#include <adwaita.h>

#include "yut-lineup.h"

#define YUT_TYPE_NAME_CHIPS (yut_name_chips_get_type ())
G_DECLARE_FINAL_TYPE (YutNameChips, yut_name_chips, YUT, NAME_CHIPS, AdwBin)

GtkWidget *yut_name_chips_new (GSettings *settings, YutLineup *lineup);
