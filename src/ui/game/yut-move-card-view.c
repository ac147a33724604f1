#include "yut-move-card-view.h"

#include "yut-bindings.h"
#include "yut-picture.h"
#include "yut-text-column.h"
#include "yut-throw-icon.h"
#include "yut-widgets.h"

/* So that two cards fit side by side. */
#define LEAST_CHARACTERS 5

static void
act_on_card (GtkWidget *widget, const char *action, YutMoveCard *card)
{
  guint number;

  g_object_get (card, "number", &number, NULL);
  gtk_widget_activate_action (widget, action, "u", number - 1);
}

static void
clicked_cb (GtkWidget *button, YutMoveCard *card)
{
  act_on_card (button, "game.move", card);
}

/* Not for a card that merely came under a resting pointer. */
static void
motion_cb (GtkEventController *motion, double x, double y, YutMoveCard *card)
{
  if (gtk_event_controller_get_current_event_time (motion) != GDK_CURRENT_TIME)
    act_on_card (gtk_event_controller_get_widget (motion), "game.point-at-card", card);
}

static void
reveal_if_lit (GtkWidget *button, const GValue *is_lit, gconstpointer data)
{
  if (g_value_get_boolean (is_lit) && gtk_widget_get_mapped (button)
      && !(gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_PRELIGHT))
    yut_widget_reveal (button);
}

static void
show_risk (GtkWidget *label, const GValue *risk, gconstpointer data)
{
  gtk_label_set_text (GTK_LABEL (label),
                      g_value_get_string (risk) != NULL ? g_value_get_string (risk) : "");
  gtk_widget_set_visible (label, g_value_get_string (risk) != NULL);
  yut_widget_set_style (gtk_widget_get_parent (label), "with-risk", gtk_widget_get_visible (label));
}

void
yut_button_play_card (GtkWidget *button, YutMoveCard *card)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  /* Every throw makes new buttons, and GTK keeps a record for good of each that names an action. */
  g_signal_connect_object (button, "clicked", G_CALLBACK (clicked_cb), card, 0);
  yut_bind_style (button, "lit", card, "lit");
  yut_bind_style (button, "dimmed", card, "dimmed");
  gtk_widget_set_cursor_from_name (button, "pointer");
  g_signal_connect_object (motion, "motion", G_CALLBACK (motion_cb), card, 0);
  gtk_widget_add_controller (button, motion);
}

GtkWidget *
yut_move_card_view_new (gpointer card, gpointer unused)
{
  GtkBox *content = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", "move", "child", content,
                                    "focusable", FALSE, NULL);
  GtkWidget *risk =
      g_object_new (GTK_TYPE_LABEL, "css-name", "risk", "valign", GTK_ALIGN_CENTER, "wrap", TRUE,
                    "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 4, NULL);
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;
  g_autofree char *digits = NULL;
  YutThrow result;
  guint number;

  g_object_get (card, "number", &number, "result", &result, "title", &title, "detail", &detail,
                NULL);
  digits = g_strdup_printf ("%u", number);
  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "css-name", "number", "label", digits,
                                         "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (content, yut_throw_icon_new (result));
  gtk_box_append (content, g_object_new (YUT_TYPE_TEXT_COLUMN, "title", title, "subtitle", detail,
                                         "width-chars", LEAST_CHARACTERS, "hexpand", TRUE, "valign",
                                         GTK_ALIGN_CENTER, NULL));
  gtk_box_append (content, risk);
  if (yut_move_card_get_art (card) != NULL)
    gtk_box_append (content, yut_picture_new (yut_move_card_get_art (card)));

  yut_button_play_card (button, card);
  yut_bind_accessible_label (button, card, "spoken");
  yut_follow (risk, card, "risk", show_risk, NULL);
  yut_follow (button, card, "lit", reveal_if_lit, NULL);

  return button;
}
