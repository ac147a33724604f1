#include "yut-game-keys.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"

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
  { "Return|KP_Enter", "move-shown", NULL, TRUE },
  { "Left|Up", "step", "-1", TRUE },
  { "Right|Down", "step", "1", TRUE },
};

static const Key result_keys[YUT_N_THROWS] = {
  { "b", "result", "@u 0", FALSE },      { "1|KP_1", "result", "@u 1", FALSE },
  { "2|KP_2", "result", "@u 2", FALSE }, { "3|KP_3", "result", "@u 3", FALSE },
  { "4|KP_4", "result", "@u 4", FALSE }, { "5|KP_5", "result", "@u 5", FALSE },
  { "n", "result", "@u 6", FALSE },
};

static const Key idle_key = { NULL, "hurry", NULL, FALSE };
static const Key position_key = { "p", "read-position", NULL, TRUE };
static const Key hint_key = { "h", "hint", NULL, TRUE };

static YutGameView *
find_view (GtkWidget *widget)
{
  return YUT_GAME_VIEW (gtk_widget_get_ancestor (widget, YUT_TYPE_GAME_VIEW));
}

static gboolean
press_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const Key *key = data;
  YutGameView *view = find_view (widget);
  /* A lesson may put another game in the view meanwhile. */
  g_autoptr (YutCommentary) commentary = g_object_ref (yut_game_view_get_commentary (view));
  g_autoptr (GObject) actions = g_object_ref (G_OBJECT (yut_game_view_get_actions (view)));
  g_autoptr (GVariant) parameter =
      key->parameter != NULL ? g_variant_parse (NULL, key->parameter, NULL, NULL, NULL) : NULL;

  if (key->focuses_board)
    yut_game_view_focus_board (view);
  yut_commentary_begin_key (commentary);
  g_action_group_activate_action (G_ACTION_GROUP (actions), key->action, parameter);
  /* A hint takes a moment to come. */
  if (key != &hint_key
      || !g_action_group_get_action_enabled (G_ACTION_GROUP (actions), key->action))
    yut_commentary_end_key (commentary);

  return TRUE;
}

static gboolean
press_result_key (GtkWidget *widget, GVariant *arguments, gpointer key)
{
  YutGameView *view = find_view (widget);

  if (!yut_game_get_setup (yut_game_view_get_game (view))->real_sticks)
    return FALSE;
  return press_key (widget, arguments,
                    g_action_group_get_action_enabled (yut_game_view_get_actions (view), "result")
                        ? key
                        : (gpointer) &idle_key);
}

/* It does not wait for the sticks to land. */
static gboolean
press_hint_key (GtkWidget *widget, GVariant *arguments, gpointer key)
{
  YutGameView *view = find_view (widget);

  if (!g_action_group_has_action (yut_game_view_get_actions (view), "hint"))
    {
      yut_announce (view, _ ("There are no hints here."));
      return TRUE;
    }
  if (yut_game_is_showing (yut_game_view_get_game (view)))
    gtk_widget_activate_action (widget, "game.hurry", NULL);

  return press_key (widget, arguments, key);
}

/* @widget takes them before its children do. */
static void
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
}

void
yut_game_keys_install (YutGameView *view, GtkWidget *board)
{
  add_keys (board, board_keys, G_N_ELEMENTS (board_keys), press_key);
  add_keys (GTK_WIDGET (view), result_keys, G_N_ELEMENTS (result_keys), press_result_key);
  add_keys (GTK_WIDGET (view), &position_key, 1, press_key);
  add_keys (GTK_WIDGET (view), &hint_key, 1, press_hint_key);
}
