/* Small things that many widgets do. New widgets are floating; a new animation is the caller's. */

#pragma once

#include <adwaita.h>

#include "yut-accessible.h"

void yut_widget_set_style (GtkWidget *widget, const char *style_class, gboolean is_on);

/* Allocates @area to a child, or its minimum size if that is more. */
void yut_widget_place (GtkWidget *child, GdkRectangle area);
gboolean yut_widget_holds_focus (GtkWidget *widget);

void yut_widget_remove_children (GtkWidget *widget);

/* @text on one line, cut short to @room pixels. (transfer full) */
PangoLayout *
yut_widget_lay_out_line (GtkWidget *widget, const char *text, float room, gboolean is_bold);

/* The size of its font, in pixels. */
double yut_widget_get_em (GtkWidget *widget);
void
yut_snapshot_append_pill (GtkSnapshot *snapshot, const graphene_rect_t *box, const GdkRGBA *colour);

/* Scrolls to @widget, once it has been laid out. */
void yut_widget_reveal (GtkWidget *widget);

/* Takes in what an input method still holds back in the focused field of @widget's window, such as
 * the last syllable of a Korean word. A click elsewhere does that; a screen reader's press does
 * not. */
void yut_widget_finish_composing (GtkWidget *widget);

/* An animation from 0 to 1 at an even speed. Both callbacks get @widget; @done may be NULL. */
AdwAnimation *yut_animation_new (GtkWidget *widget, AdwAnimationTargetFunc frame, GCallback done);
gboolean yut_animation_is_playing (AdwAnimation *animation);

/* A label that wraps. Its style class may be NULL. */
GtkWidget *yut_label_new (const char *text, const char *style_class);

/* A button whose label wraps, and that leaves the focus where it is when clicked. */
GtkWidget *yut_button_new (const char *label);
void yut_actionable_set_number (GtkWidget *widget, const char *action, guint number);
