#include "yut-print.h"

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-sheet.h"

#define SETUP_KEY "yut-setup-to-print"
#define SETTINGS_KEY "yut-print-settings"
/* In points, within the paper's own margins, which some printers understate. */
#define INSET 8

static void (*const pages[]) (cairo_t *cr, const YutSetup *setup, double height) = {
  yut_sheet_draw_rules,
  yut_sheet_draw_board,
};

static void
free_setup (gpointer setup)
{
  yut_setup_clear (setup);
  g_free (setup);
}

static void
draw_page_cb (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const YutSetup *setup)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context) - 2 * INSET;
  double height = gtk_print_context_get_height (context) - 2 * INSET;
  double scale = MIN (width / YUT_SHEET_WIDTH, height / YUT_SHEET_LEAST_HEIGHT);

  /* A custom paper can be all margin. */
  if (scale <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, INSET + (width - scale * YUT_SHEET_WIDTH) / 2, INSET);
  cairo_scale (cr, scale, scale);
  pages[page](cr, setup, height / scale);
  cairo_restore (cr);
}

static void
done_cb (GtkWindow *window, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (operation);

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *body = NULL;

      gtk_print_operation_get_error (operation, &error);
      body = g_strjoin ("\n\n", _ ("Check the printer, or print to a file instead."),
                        error != NULL ? error->message : NULL, NULL);
      yut_dialog_report (GTK_WIDGET (window), _ ("Cannot Print"), body, NULL);
    }
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && settings != NULL)
    g_object_set_data_full (G_OBJECT (window), SETTINGS_KEY, g_object_ref (settings),
                            g_object_unref);
}

GtkPrintOperation *
yut_print_operation_new (const YutSetup *setup)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  YutSetup *copy = g_new0 (YutSetup, 1);

  yut_setup_init_copy (copy, setup);
  g_object_set_data_full (G_OBJECT (operation), SETUP_KEY, copy, free_setup);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), copy);

  gtk_print_operation_set_job_name (operation, _ ("Yutnori"));
  gtk_print_operation_set_n_pages (operation, G_N_ELEMENTS (pages));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);

  return operation;
}

void
yut_print (GtkWindow *window, const YutSetup *setup)
{
  g_autoptr (GtkPrintOperation) operation = yut_print_operation_new (setup);
  GtkPrintSettings *last = g_object_get_data (G_OBJECT (window), SETTINGS_KEY);
  g_autoptr (GtkPrintSettings) settings =
      last != NULL ? gtk_print_settings_copy (last) : gtk_print_settings_new ();

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, _ ("Yutnori"));
  /* On the back of the rules, the board could not be used with them. */
  gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_operation_set_print_settings (operation, settings);

  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (done_cb), window, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}
