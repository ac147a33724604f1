/* Small things that many widgets do. */

#pragma once

#include <adwaita.h>

void yut_widget_set_accessible_label (GtkWidget *widget, const char *label);

/* A screen reader speaks it if @widget has the focus. */
void yut_widget_set_accessible_description (GtkWidget *widget, const char *description);
void yut_widget_set_style (GtkWidget *widget, const char *style_class, gboolean is_on);

/* Allocates @area to a child, or its minimum size if that is more. */
void yut_widget_place (GtkWidget *child, GdkRectangle area);
gboolean yut_widget_holds_focus (GtkWidget *widget);

/* GTK enters a widget by Tab through its grab_focus, which skips children where that is overridden.
 * These are for such a widget's focus function. Some of @children may be NULL. */
gboolean yut_widget_move_focus (GtkWidget *widget,
                                GtkDirectionType direction,
                                GtkWidget *const *children,
                                guint n_children);
gboolean yut_bin_focus (GtkWidget *bin, GtkDirectionType direction);

/* Keys that @widget takes before its children do. @data goes to each callback. */
GtkShortcutController *yut_widget_capture_keys (GtkWidget *widget);
void yut_shortcuts_add (GtkShortcutController *controller,
                        const char *trigger,
                        GtkShortcutFunc callback,
                        gpointer data,
                        int argument);

/* An animation from 0 to 1 at an even speed. Both callbacks get @widget; @done may be NULL. */
AdwAnimation *yut_animation_new (GtkWidget *widget, AdwAnimationTargetFunc frame, GCallback done);
gboolean yut_animation_is_playing (AdwAnimation *animation);

void yut_box_clear (GtkBox *box);

/* A label that wraps. Its style class may be NULL. */
GtkWidget *yut_label_new (const char *text, const char *style_class);

/* Sets the text, and hides the label if there is none. */
void yut_label_show (GtkLabel *label, const char *text);

/* A button whose label wraps, and that leaves the focus where it is when clicked. */
GtkWidget *yut_button_new (const char *label);
GtkWidget *yut_icon_button_new (const char *icon, const char *label);

/* Adds a row with a radio button that goes with @sibling. That and @subtitle may be NULL. */
GtkCheckButton *yut_group_add_radio (AdwPreferencesGroup *group,
                                     GtkCheckButton *sibling,
                                     const char *title,
                                     const char *subtitle);

/* Calls @callback with @data and @index when @button is clicked, while @data lives. */
typedef void (*YutIndexFunc) (gpointer data, guint index);
void
yut_button_connect_index (GtkWidget *button, YutIndexFunc callback, gpointer data, guint index);
