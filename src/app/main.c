#include "dt-application.h"
#include "dt-format.h"

int
main (int argc, char **argv)
{
  g_autoptr (DtApplication) application = NULL;

  dt_locale_init ();
  application = dt_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
