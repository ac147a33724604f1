#include "yut-print.h"

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-sheet.h"
#include "yut-values.h"

#define SETUP_KEY "yut-setup-to-print"
#define TITLE_KEY "yut-title-to-print"
#define SETTINGS_KEY "yut-print-settings"
/* In points, within the paper's own margins, which some printers understate. */
#define INSET 8
#define N_PAGES 2

static void
free_setup (gpointer setup)
{
  yut_setup_clear (setup);
  g_free (setup);
}

/* Saves the context, and scales it to the sheet's width. Returns the sheet's height, which is 0
 * for a custom paper that is all margin. */
static double
fit_page (GtkPrintContext *context)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context) - 2 * INSET;
  double height = gtk_print_context_get_height (context) - 2 * INSET;
  double scale = MIN (width / YUT_SHEET_WIDTH, height / YUT_SHEET_LEAST_HEIGHT);

  cairo_save (cr);
  if (scale <= 0)
    return 0;

  cairo_translate (cr, INSET + (width - scale * YUT_SHEET_WIDTH) / 2, INSET);
  cairo_scale (cr, scale, scale);

  return height / scale;
}

static void
draw_page_cb (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const YutSetup *setup)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double height = fit_page (context);

  if (height > 0 && page == 0)
    yut_sheet_draw_rules (cr, setup, g_object_get_data (G_OBJECT (operation), TITLE_KEY), height);
  else if (height > 0)
    yut_sheet_draw_board (cr, setup, height);
  cairo_restore (cr);
}

static GtkPrintOperation *
make_operation (guint n_pages)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();

  gtk_print_operation_set_job_name (operation, _ ("Yutnori"));
  gtk_print_operation_set_n_pages (operation, (int) n_pages);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);

  return operation;
}

/* The printer and the paper carry over to the next print. What to print, and how often, does not.
 */
static GtkPrintSettings *
make_settings (GtkWindow *window)
{
  GtkPrintSettings *last = g_object_get_data (G_OBJECT (window), SETTINGS_KEY);
  GtkPrintSettings *settings =
      last != NULL ? gtk_print_settings_copy (last) : gtk_print_settings_new ();

  gtk_print_settings_set_n_copies (settings, 1);
  gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_ALL);
  gtk_print_settings_set_page_set (settings, GTK_PAGE_SET_ALL);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PAGE_RANGES);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, _ ("Yutnori"));
  /* On the back of the rules, the board could not be used with them. */
  gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_SIMPLEX);

  return settings;
}

/* The app cannot end while GTK waits for its dialog. */
static void
close_dialog (GtkPrintOperation *operation, const GtkWindow *parent)
{
  GtkWindow *window;

  for (guint i = 0; (window = yut_list_peek (gtk_window_get_toplevels (), i)) != NULL; i++)
    if (GTK_IS_DIALOG (window) && gtk_window_get_transient_for (window) == parent)
      gtk_dialog_response (GTK_DIALOG (window), GTK_RESPONSE_CANCEL);
}

GtkPrintOperation *
yut_print_operation_new (const YutSetup *setup, const char *title)
{
  GtkPrintOperation *operation = make_operation (N_PAGES);
  YutSetup *copy = g_new0 (YutSetup, 1);

  yut_setup_init_copy (copy, setup);
  g_object_set_data_full (G_OBJECT (operation), SETUP_KEY, copy, free_setup);
  g_object_set_data_full (G_OBJECT (operation), TITLE_KEY, g_strdup (title), g_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), copy);

  return operation;
}

static void
run (GtkWindow *window, GtkPrintOperation *operation)
{
  g_autoptr (GtkWindow) parent = g_object_ref (window);
  g_autoptr (GtkPrintSettings) settings = make_settings (parent);
  g_autoptr (GError) error = NULL;
  GtkPrintOperationResult result;

  g_signal_connect_object (parent, "unmap", G_CALLBACK (close_dialog), operation,
                           G_CONNECT_SWAPPED);
  /* Not asynchronously, since GTK then never tells of an error from the print portal. */
  gtk_print_operation_set_print_settings (operation, settings);
  result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, &error);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_object_set_data_full (G_OBJECT (parent), SETTINGS_KEY,
                            g_object_ref (gtk_print_operation_get_print_settings (operation)),
                            g_object_unref);
  else if (result == GTK_PRINT_OPERATION_RESULT_ERROR
           && gtk_widget_get_visible (GTK_WIDGET (parent)))
    {
      g_autofree char *body =
          g_strjoin ("\n\n", _ ("Check the printer, or print to a file instead."),
                     error != NULL ? error->message : NULL, NULL);

      yut_dialog_report (GTK_WIDGET (parent), _ ("Cannot Print"), body, NULL);
    }
}

static void
draw_drawing_cb (GtkPrintOperation *operation,
                 GtkPrintContext *context,
                 int page,
                 const YutSheets *sheets)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double height = fit_page (context);

  if (height > 0)
    sheets->draw (cr, (guint) page, height, sheets->data);
  cairo_restore (cr);
}

void
yut_print_sheets (GtkWindow *window, const YutSheets *sheets)
{
  g_autoptr (GtkPrintOperation) operation = make_operation (sheets->n_pages);

  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_drawing_cb), (gpointer) sheets);
  run (window, operation);
}

void
yut_print (GtkWindow *window, const YutSetup *setup, const char *title)
{
  g_autoptr (GtkPrintOperation) operation = yut_print_operation_new (setup, title);

  run (window, operation);
}
