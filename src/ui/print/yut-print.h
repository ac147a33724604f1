/* Printing the rules and a board, on any paper. */

#pragma once

#include <gtk/gtk.h>

#include "yut-setup.h"

/* It keeps copies of @setup and @title, the name of its rule set. */
GtkPrintOperation *yut_print_operation_new (const YutSetup *setup, const char *title);

/* Asks where to print, prints, and says so if that fails. The main loop runs meanwhile. */
void yut_print (GtkWindow *window, const YutSetup *setup, const char *title);

/* Anything else to print. Each page is YUT_SHEET_WIDTH wide. */
typedef struct
{
  guint n_pages;
  void (*draw) (cairo_t *cr, guint page, double height, gconstpointer data);
  gconstpointer data;
} YutSheets;

void yut_print_sheets (GtkWindow *window, const YutSheets *sheets);
