#include "yut-game-actions.h"

static void
throw_action (GSimpleAction *action, GVariant *parameter, gpointer guide)
{
  yut_game_throw (yut_guide_get_game (guide));
}

static void
hurry_action (GSimpleAction *action, GVariant *parameter, gpointer guide)
{
  yut_game_hurry (yut_guide_get_game (guide));
}

static void
result_action (GSimpleAction *action, GVariant *result, gpointer guide)
{
  if (g_variant_get_uint32 (result) < YUT_N_THROWS)
    yut_game_enter_result (yut_guide_get_game (guide), g_variant_get_uint32 (result));
}

static void
select_throw_action (GSimpleAction *action, GVariant *result, gpointer guide)
{
  yut_game_select_throw (yut_guide_get_game (guide), g_variant_get_uint32 (result));
}

static void
press_action (GSimpleAction *action, GVariant *point, gpointer guide)
{
  yut_game_press (yut_guide_get_game (guide), MIN (g_variant_get_uint32 (point), YUT_HOME));
}

static void
move_action (GSimpleAction *action, GVariant *index, gpointer guide)
{
  YutGame *game = yut_guide_get_game (guide);
  const YutMoveList *list = yut_move_selection_get_moves (yut_game_get_selection (game));

  if (g_variant_get_uint32 (index) < list->length)
    yut_game_move (game, list->moves[g_variant_get_uint32 (index)]);
  else
    yut_game_hurry (game);
}

static void
move_shown_action (GSimpleAction *action, GVariant *parameter, gpointer guide)
{
  yut_game_move_shown (yut_guide_get_game (guide));
}

static void
step_action (GSimpleAction *action, GVariant *direction, gpointer guide)
{
  yut_game_step_selection (yut_guide_get_game (guide),
                           g_variant_get_int32 (direction) < 0 ? -1 : 1);
}

static void
read_position_action (GSimpleAction *action, GVariant *parameter, gpointer guide)
{
  yut_guide_read_position (guide);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer guide)
{
  yut_coach_ask_for_hint (yut_guide_get_coach (guide));
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer guide)
{
  yut_game_undo (yut_guide_get_game (guide));
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer guide)
{
  yut_game_redo (yut_guide_get_game (guide));
}

static gboolean
awaits_to_enabled (GBinding *binding, const GValue *awaits, GValue *enabled, gpointer wanted)
{
  g_value_set_boolean (enabled, g_value_get_enum (awaits) == GPOINTER_TO_INT (wanted));

  return TRUE;
}

static void
enable_while (GActionMap *actions, const char *name, YutGame *game, YutAwaits awaits)
{
  g_object_bind_property_full (game, "awaits", g_action_map_lookup_action (actions, name),
                               "enabled", G_BINDING_SYNC_CREATE, awaits_to_enabled, NULL,
                               GINT_TO_POINTER (awaits), NULL);
}

GActionGroup *
yut_game_actions_new (YutGuide *guide)
{
  /* These stay enabled, since out of turn they still end an animation or hurry the computer. */
  static const GActionEntry playing[] = {
    { .name = "throw", .activate = throw_action },
    { .name = "hurry", .activate = hurry_action },
    { .name = "result", .activate = result_action, .parameter_type = "u" },
    { .name = "select-throw", .activate = select_throw_action, .parameter_type = "u" },
    { .name = "press", .activate = press_action, .parameter_type = "u" },
    { .name = "move", .activate = move_action, .parameter_type = "u" },
    { .name = "move-shown", .activate = move_shown_action },
    { .name = "step", .activate = step_action, .parameter_type = "i" },
    { .name = "read-position", .activate = read_position_action },
  };
  static const GActionEntry aids[] = {
    { .name = "hint", .activate = hint_action },
    { .name = "undo", .activate = undo_action },
    { .name = "redo", .activate = redo_action },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());
  YutGame *game = yut_guide_get_game (guide);

  g_object_set_data_full (G_OBJECT (actions), "yut-guide", g_object_ref (guide), g_object_unref);
  g_action_map_add_action_entries (actions, playing, G_N_ELEMENTS (playing), guide);
  enable_while (actions, "result", game, YUT_AWAITS_RESULT);

  if (yut_guide_get_kind (guide) == YUT_GUIDE_GAME)
    {
      g_action_map_add_action_entries (actions, aids, G_N_ELEMENTS (aids), guide);
      enable_while (actions, "hint", game, YUT_AWAITS_MOVE);
      g_object_bind_property (game, "can-undo", g_action_map_lookup_action (actions, "undo"),
                              "enabled", G_BINDING_SYNC_CREATE);
      g_object_bind_property (game, "can-redo", g_action_map_lookup_action (actions, "redo"),
                              "enabled", G_BINDING_SYNC_CREATE);
    }

  return G_ACTION_GROUP (actions);
}
