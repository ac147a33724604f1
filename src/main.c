#include "yut-application.h"
#include "yut-language.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  yut_language_init ();
  application = yut_application_new ();

  return g_application_run (application, argc, argv);
}
