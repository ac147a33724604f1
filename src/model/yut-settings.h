#pragma once

#include <gio/gio.h>

/* The app's settings. The schema is found under the install prefix even if the desktop does not
 * look there. */
GSettings *yut_settings_new (GError **error);
