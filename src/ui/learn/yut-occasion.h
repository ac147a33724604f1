/* A picture for something achieved, which springs into view.
 *
 * Properties: “art”, its name; and “grand”, for rays behind it.
 */

#pragma once

#include <gtk/gtk.h>

#define YUT_TYPE_OCCASION (yut_occasion_get_type ())
G_DECLARE_FINAL_TYPE (YutOccasion, yut_occasion, YUT, OCCASION, GtkWidget)

void yut_occasion_celebrate (YutOccasion *self);
