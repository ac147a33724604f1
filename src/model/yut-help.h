/* Opening the manual. */

#pragma once

#include <gio/gio.h>

/* Starts a help viewer on the manual in the language in force. Returns FALSE if there is no viewer
 * or no manual. */
gboolean yut_help_open (GAppLaunchContext *context);
