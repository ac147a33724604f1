#include "yut-game-keys.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"

#define KEYS_KEY "yut-game-keys"
#define N_CARD_KEYS 9

typedef struct
{
  const char *trigger;
  const char *action;
  /* As text, or NULL. */
  const char *parameter;
  /* Its answer is spoken there. */
  gboolean focuses_board;
} Key;

static const Key board_keys[] = {
  { "space", "throw", NULL, FALSE },
  { "Return|KP_Enter", "move-lit", NULL, TRUE },
  { "Left|Up", "step", "-1", TRUE },
  { "Right|Down", "step", "1", TRUE },
};
static const Key view_keys[] = {
  { "p", "read-position", NULL, TRUE },
  { "Page_Up|KP_Page_Up", "step", "1", TRUE },
};
static const Key go_on_key = { "Page_Down|KP_Page_Down", "go-on", NULL, TRUE };
static const Key hint_key = { "h", "hint", NULL, TRUE };
static const Key escape_key = { "Escape", NULL, NULL, FALSE };

/* Each enters the throw of its index while that is due, and otherwise plays the card of that
 * number. */
static const Key number_keys[] = {
  { .trigger = "b" },      { .trigger = "1|KP_1" }, { .trigger = "2|KP_2" },
  { .trigger = "3|KP_3" }, { .trigger = "4|KP_4" }, { .trigger = "5|KP_5" },
  { .trigger = "6|KP_6" }, { .trigger = "7|KP_7" }, { .trigger = "8|KP_8" },
  { .trigger = "9|KP_9" }, { .trigger = "n" },
};
static YutGameKeys *
get_keys (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), KEYS_KEY);
}

static YutGame *
get_game (GtkWidget *widget)
{
  return yut_referee_get_game (get_keys (widget)->referee);
}

static gboolean
activate (GtkWidget *widget, const char *action, GVariant *parameter, gboolean focuses_board)
{
  /* A lesson may put another game in the view meanwhile. */
  g_autoptr (YutCommentary) commentary = g_object_ref (get_keys (widget)->commentary);
  g_autoptr (GObject) actions = g_object_ref (G_OBJECT (get_keys (widget)->actions));

  if (focuses_board)
    gtk_widget_activate_action (widget, "view.focus-board", NULL);
  yut_commentary_begin_key (commentary);
  g_action_group_activate_action (G_ACTION_GROUP (actions), action, parameter);
  /* A hint takes a moment to come. */
  if (action != hint_key.action
      || !g_action_group_get_action_enabled (G_ACTION_GROUP (actions), action))
    yut_commentary_end_key (commentary);

  return TRUE;
}

static gboolean
press_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const Key *key = data;
  g_autoptr (GVariant) parameter =
      key->parameter != NULL ? g_variant_parse (NULL, key->parameter, NULL, NULL, NULL) : NULL;

  return activate (widget, key->action, parameter, key->focuses_board);
}

/* A key that has just thrown must not move too, nor the other way round. */
static gboolean
is_doubled (GtkWidget *widget, gconstpointer key)
{
  YutGameKeys *self = get_keys (widget);
  YutAwaits awaits = yut_game_get_awaits (get_game (widget));
  gint64 gap = (self->pressed_at - self->last_pressed_at) * G_TIME_SPAN_MILLISECOND;

  if (key == self->last_key && awaits != self->last_awaits
      && MIN (g_get_monotonic_time () - self->settled_at, gap) < YUT_GUARD_MICROSECONDS)
    return TRUE;

  self->last_key = key;
  self->last_awaits = awaits;
  self->last_pressed_at = self->pressed_at;
  return FALSE;
}

static gboolean
press_go_on_key (GtkWidget *widget, GVariant *arguments, gpointer key)
{
  return is_doubled (widget, key) || press_key (widget, arguments, key);
}

static gboolean
press_number_key (GtkWidget *widget, GVariant *arguments, gpointer key)
{
  guint number = (const Key *) key - number_keys;
  gboolean is_digit = number >= 1 && number <= N_CARD_KEYS;

  if (is_doubled (widget, key))
    return TRUE;
  if (yut_game_get_awaits (get_game (widget)) != YUT_AWAITS_RESULT)
    return is_digit ? activate (widget, "move", g_variant_new_uint32 (number - 1), FALSE)
                    : activate (widget, "hurry", NULL, FALSE);
  if (is_digit && number > YUT_THROW_MO)
    return activate (widget, "hurry", NULL, FALSE);

  return activate (widget, "result", g_variant_new_uint32 (MIN (number, YUT_THROW_NAK)), FALSE);
}

/* It does not wait for the sticks to land. */
static gboolean
press_hint_key (GtkWidget *widget, GVariant *arguments, gpointer key)
{
  if (!g_action_group_has_action (get_keys (widget)->actions, "hint"))
    {
      yut_announce (widget, _ ("There are no hints here."));
      return TRUE;
    }

  if (yut_game_is_showing (get_game (widget)))
    yut_game_hurry (get_game (widget));

  return press_key (widget, arguments, key);
}

static gboolean
press_escape (GtkWidget *widget, GVariant *arguments, gpointer key)
{
  return gtk_widget_get_mapped (widget) && yut_referee_dismiss (get_keys (widget)->referee);
}

/* @widget takes them before its children do. */
static GtkShortcutController *
add_keys (GtkWidget *widget, const Key *keys, guint n_keys, GtkShortcutFunc callback)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < n_keys; i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                          gtk_callback_action_new (callback, (gpointer) &keys[i], NULL)));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);

  return GTK_SHORTCUT_CONTROLLER (controller);
}

static gboolean
note_time_cb (
    GtkEventController *keys, guint key, guint code, GdkModifierType state, YutGameKeys *self)
{
  self->pressed_at = gtk_event_controller_get_current_event_time (keys);
  return GDK_EVENT_PROPAGATE;
}

void
yut_game_keys_install (YutGameKeys *self, GtkWidget *view, GtkWidget *board)
{
  GtkEventController *clock = gtk_event_controller_key_new ();

  g_object_set_data (G_OBJECT (view), KEYS_KEY, self);
  g_object_set_data (G_OBJECT (board), KEYS_KEY, self);

  add_keys (board, board_keys, G_N_ELEMENTS (board_keys), press_key);
  add_keys (view, view_keys, G_N_ELEMENTS (view_keys), press_key);
  add_keys (view, number_keys, G_N_ELEMENTS (number_keys), press_number_key);
  add_keys (view, &go_on_key, 1, press_go_on_key);
  add_keys (view, &hint_key, 1, press_hint_key);
  /* A drag does not take the focus, which may be anywhere. */
  gtk_shortcut_controller_set_scope (add_keys (view, &escape_key, 1, press_escape),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  /* What is added last hears a key first. */
  g_signal_connect (clock, "key-pressed", G_CALLBACK (note_time_cb), self);
  gtk_event_controller_set_propagation_phase (clock, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (view, clock);
}
