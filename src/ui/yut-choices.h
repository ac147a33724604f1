/* Buttons for the decisions within a move: which held throw, which route, and whether to hitch. */

#pragma once

#include <gtk/gtk.h>

#include "yut-game.h"

#define YUT_TYPE_CHOICES (yut_choices_get_type ())
G_DECLARE_FINAL_TYPE (YutChoices, yut_choices, YUT, CHOICES, GtkBox)

/* @game must outlive the widget. */
YutChoices *yut_choices_new (YutGame *game);
void yut_choices_update (YutChoices *self);
