/* The application: its command line, its settings and its one window. */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_APPLICATION (yut_application_get_type ())
G_DECLARE_FINAL_TYPE (YutApplication, yut_application, YUT, APPLICATION, AdwApplication)

GApplication *yut_application_new (void);
