/* Printing the rules and a board, on any paper. */

#pragma once

#include <gtk/gtk.h>

#include "yut-setup.h"

/* It keeps a copy of @setup. */
GtkPrintOperation *yut_print_operation_new (const YutSetup *setup);

/* Asks where to print, prints, and says so if that fails. It may return before then. */
void yut_print (GtkWindow *window, const YutSetup *setup);
