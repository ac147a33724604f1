/* The throws that are still to be moved, beside a small picture of how the sticks fell. With real
 * sticks, a button takes the last entry back.
 *
 * Its property is “referee”. It hides itself while it has nothing to show.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_TOKEN_TRAY (yut_token_tray_get_type ())
G_DECLARE_FINAL_TYPE (YutTokenTray, yut_token_tray, YUT, TOKEN_TRAY, GtkBox)
