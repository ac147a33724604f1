/* The card for someone who has passed “Are You Ready?”. */

#pragma once

#include <gtk/gtk.h>

#include "yut-rules.h"

/* An empty @name leaves a line to write on. */
void yut_certificate_print (GtkWindow *window, const char *name, const YutRules *rules);
