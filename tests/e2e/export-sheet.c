/* export-sheet LANGUAGE PAPER RULES FILE prints to a PDF file, without the dialog.
 * Under party rules, three unequal teams play, and the last has a head start. */

#include <stdlib.h>

#include "yut-fonts.h"
#include "yut-hangul.h"
#include "yut-language.h"
#include "yut-print.h"
#include "yut-words.h"

int
main (int argc, char **argv)
{
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GtkPageSetup) page = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (YutSetup) setup = { 0 };
  GtkPaperSize *paper;
  YutRules rules;

  yut_language_init ();
  if (argc != 5 || !yut_rules_parse (argv[3], &rules, NULL))
    {
      g_printerr ("Usage: export-sheet LANGUAGE PAPER RULES FILE\n");
      return EXIT_FAILURE;
    }

  gtk_disable_setlocale ();
  gtk_init ();
  yut_hangul_set_check (yut_fonts_have_hangul);
  yut_language_set (argv[1]);
  yut_setup_init (&setup, &rules, 2);
  if (yut_rules_has_party_rules (&rules))
    {
      yut_setup_set_team_sizes (&setup, 3, (const guint[]){ 4, 3, 1 });
      setup.own_pieces[2] = 2;
    }

  page = gtk_page_setup_new ();
  paper = gtk_paper_size_new (argv[2]);
  gtk_page_setup_set_paper_size_and_default_margins (page, paper);
  gtk_paper_size_free (paper);

  g_autofree char *title = yut_words_rules (&setup.rules);

  operation = yut_print_operation_new (&setup, title);
  gtk_print_operation_set_default_page_setup (operation, page);
  gtk_print_operation_set_export_filename (operation, argv[4]);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, &error);
  if (error != NULL)
    g_printerr ("%s\n", error->message);

  return error == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
