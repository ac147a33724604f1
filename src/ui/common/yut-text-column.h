/* A title over a subtitle, both of which wrap. Properties: “title”, “subtitle”, and their
 * least “width-chars”.
 *
 * A box would ask the labels how wide they must be for their height, and GTK finds that by laying
 * each one out a dozen times: two thirds of the time that a page of rows takes to open.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_TEXT_COLUMN (yut_text_column_get_type ())
G_DECLARE_FINAL_TYPE (YutTextColumn, yut_text_column, YUT, TEXT_COLUMN, GtkWidget)
