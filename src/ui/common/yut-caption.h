/* The name of the throw that the sticks show, and what it is worth.
 *
 * Properties: “heading”, “text”; “compact”, for one line; “concealed”, which takes no new layout.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_CAPTION (yut_caption_get_type ())
G_DECLARE_FINAL_TYPE (YutCaption, yut_caption, YUT, CAPTION, GtkBox)
