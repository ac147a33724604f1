/* The pointer, the keyboard and a screen reader all reach the game through here. */

#include "yut-narration.h"
#include "yut-position-words.h"
#include "yut-table-private.h"
#include "yut-widgets.h"

/* Input during an animation only ends it. */
static gboolean
takes_input (YutTable *self)
{
  if (!yut_table_is_animating (self))
    return TRUE;

  yut_table_finish_animation (self);
  return FALSE;
}

static void
throw_cb (YutTable *self)
{
  if (takes_input (self))
    yut_game_throw (self->game);
}

static void
point_pressed_cb (YutTable *self, guint point)
{
  if (takes_input (self))
    yut_game_press (self->game, point);
}

static void
point_hovered_cb (YutTable *self, guint point)
{
  yut_picker_point_at (yut_game_get_picker (self->game), point);
}

static YutPoint
yard_under (YutTable *self, const GtkWidget *card)
{
  guint side = yut_position_side (yut_record_get_position (yut_game_get_record (self->game)));

  return card == GTK_WIDGET (self->cards[side]) ? YUT_YARD : YUT_HOME;
}

static void
card_clicked_cb (YutTable *self, GtkWidget *card)
{
  point_pressed_cb (self, yard_under (self, card));
}

static void
card_motion_cb (YutTable *self, double x, double y, GtkEventController *controller)
{
  if (gtk_event_controller_get_current_event_time (controller) != GDK_CURRENT_TIME)
    point_hovered_cb (self, yard_under (self, gtk_event_controller_get_widget (controller)));
}

static void
card_leave_cb (YutTable *self)
{
  point_hovered_cb (self, YUT_HOME);
}

/* Buttons take their own clicks, so this gets those on bare paper and on the background. */
static void
background_released_cb (YutTable *self)
{
  point_pressed_cb (self, YUT_HOME);
}

static gboolean
space_key (GtkWidget *widget, GVariant *argument, gpointer self)
{
  throw_cb (self);
  return TRUE;
}

static gboolean
enter_key (GtkWidget *widget, GVariant *argument, gpointer data)
{
  YutTable *self = data;

  gtk_widget_grab_focus (widget);
  if (takes_input (self))
    yut_game_move_shown (self->game);
  return TRUE;
}

static gboolean
arrow_key (GtkWidget *widget, GVariant *direction, gpointer data)
{
  YutTable *self = data;

  gtk_widget_grab_focus (widget);
  if (takes_input (self))
    yut_picker_step (yut_game_get_picker (self->game), g_variant_get_int32 (direction));
  return TRUE;
}

static gboolean
read_position_key (GtkWidget *widget, GVariant *argument, gpointer data)
{
  YutTable *self = data;
  const YutRecord *record = yut_game_get_record (self->game);
  g_autofree char *position =
      yut_position_words_all (yut_record_get_position (record), yut_record_get_setup (record));
  g_autofree char *prompt = yut_narrate_prompt (self->game);
  g_autofree char *all =
      g_strjoin (" ", position, prompt, yut_chance_bar_get_words (self->chance_bar), NULL);

  /* Only a change is spoken, so clear it for a second press. */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  yut_widget_set_accessible_description (GTK_WIDGET (self->board), "");
  yut_widget_set_accessible_description (GTK_WIDGET (self->board), all);
  return TRUE;
}

static void
result_action (GtkWidget *widget, const char *name, GVariant *result)
{
  if (g_variant_get_uint32 (result) < YUT_N_THROWS && takes_input (YUT_TABLE (widget)))
    yut_game_enter_result (YUT_TABLE (widget)->game, g_variant_get_uint32 (result));
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutTable *self = YUT_TABLE (widget);

  yut_table_finish_animation (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  yut_coach_ask_for_hint (self->coach);
}

static gboolean
result_key (GtkWidget *widget, GVariant *result, gpointer data)
{
  YutTable *self = data;

  if (takes_input (self))
    yut_game_enter_result (self->game, g_variant_get_int32 (result));

  return TRUE;
}

static gboolean
hint_key (GtkWidget *widget, GVariant *argument, gpointer data)
{
  if (YUT_TABLE (data)->coach != NULL)
    hint_action (data, NULL, NULL);

  return TRUE;
}

/* These work wherever on the table the focus is. */
static void
add_letter_keys (YutTable *self)
{
  static const char *const results[YUT_N_THROWS] = { "b",      "1|KP_1", "2|KP_2", "3|KP_3",
                                                     "4|KP_4", "5|KP_5", "n" };
  GtkShortcutController *keys = yut_widget_capture_keys (GTK_WIDGET (self));

  yut_shortcuts_add (keys, "p", read_position_key, self, 0);
  yut_shortcuts_add (keys, "h", hint_key, self, 0);
  for (int result = 0; result < YUT_N_THROWS; result++)
    if (yut_record_get_setup (yut_game_get_record (self->game))->real_sticks)
      yut_shortcuts_add (keys, results[result], result_key, self, result);
}

void
yut_table_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "table.result", "u", result_action);
  gtk_widget_class_install_action (widget_class, "table.hint", NULL, hint_action);
}

void
yut_table_connect_input (YutTable *self)
{
  GtkShortcutController *keys = yut_widget_capture_keys (GTK_WIDGET (self->board));
  GtkGesture *click = gtk_gesture_click_new ();

  yut_shortcuts_add (keys, "space", space_key, self, 0);
  yut_shortcuts_add (keys, "Return|KP_Enter", enter_key, self, 0);
  yut_shortcuts_add (keys, "Left|Up", arrow_key, self, -1);
  yut_shortcuts_add (keys, "Right|Down", arrow_key, self, 1);
  add_letter_keys (self);

  g_signal_connect_swapped (self->mat_button, "clicked", G_CALLBACK (throw_cb), self);
  g_signal_connect_swapped (self->board, "point-pressed", G_CALLBACK (point_pressed_cb), self);
  g_signal_connect_swapped (self->board, "point-hovered", G_CALLBACK (point_hovered_cb), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (background_released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->board), GTK_EVENT_CONTROLLER (click));

  for (guint side = 0; side < YUT_MAX_SIDES && self->cards[side] != NULL; side++)
    {
      GtkEventController *motion = gtk_event_controller_motion_new ();

      g_signal_connect_swapped (self->cards[side], "clicked", G_CALLBACK (card_clicked_cb), self);
      g_signal_connect_swapped (motion, "motion", G_CALLBACK (card_motion_cb), self);
      g_signal_connect_swapped (motion, "leave", G_CALLBACK (card_leave_cb), self);
      gtk_widget_add_controller (GTK_WIDGET (self->cards[side]), motion);
    }
}
