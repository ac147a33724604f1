/* Bindings for what a template cannot bind: style classes, accessible text, and code.
 *
 * A @path is property names joined by dots, such as “referee.game.awaits”, starting at @source.
 * Each binding acts at once and on every change, while the whole path exists and @widget lives.
 */

#pragma once

#include <adwaita.h>

#include "yut-values.h"

typedef void (*YutFollowFunc) (GtkWidget *widget, const GValue *value, gconstpointer data);

void yut_follow (
    gpointer widget, gpointer source, const char *path, YutFollowFunc func, gconstpointer data);

/* @style_class is static. */
void yut_bind_style (gpointer widget, const char *style_class, gpointer source, const char *path);
void yut_bind_accessible_label (gpointer widget, gpointer source, const char *path);
void yut_bind_accessible_description (gpointer widget, gpointer source, const char *path);

/* The binding is on loan, and lasts as long as both ends. */
GBinding *yut_bind_both_ways (gpointer source,
                              const char *property,
                              gpointer widget,
                              const char *widget_property);

/* Lets the class's template use the closures has_text (string), is_set (object), is_false (boolean)
 * and orientation_for (narrow), which is horizontal when that is true. */
void yut_widget_class_bind_closures (GtkWidgetClass *widget_class);
