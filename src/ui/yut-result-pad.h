/* A button for each way that real sticks can fall. They use the action “table.result”. */

#pragma once

#include <gtk/gtk.h>

#include "yut-rules.h"

GtkWidget *yut_result_pad_new (const YutRules *rules);
