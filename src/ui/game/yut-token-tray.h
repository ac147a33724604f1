/* The throws that are still to be moved, each as a token with its animal, its name and its dots.
 *
 * Properties: “held”, a list of YutHeldThrow; “compact”, which leaves no room for a second name.
 */

#pragma once

#include <adwaita.h>

#define YUT_TYPE_TOKEN_TRAY (yut_token_tray_get_type ())
G_DECLARE_FINAL_TYPE (YutTokenTray, yut_token_tray, YUT, TOKEN_TRAY, AdwBin)
