#include "yut-game-actions.h"

#include "yut-game-input.h"

static YutMoveSelection *
selection_of (gpointer referee)
{
  return yut_game_get_selection (yut_referee_get_game (referee));
}

static YutPoint
read_point (GVariant *point)
{
  return MIN (g_variant_get_uint32 (point), YUT_NOWHERE);
}

static void
throw_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_game_throw (yut_referee_get_game (referee));
}

static void
hurry_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_game_hurry (yut_referee_get_game (referee));
}

static void
result_action (GSimpleAction *action, GVariant *result, gpointer referee)
{
  if (g_variant_get_uint32 (result) < YUT_N_THROWS)
    yut_game_enter_result (yut_referee_get_game (referee), g_variant_get_uint32 (result));
}

static void
press_action (GSimpleAction *action, GVariant *point, gpointer referee)
{
  yut_game_press (yut_referee_get_game (referee), read_point (point));
}

static void
press_side_action (GSimpleAction *action, GVariant *side, gpointer referee)
{
  yut_game_press_side (yut_referee_get_game (referee), g_variant_get_uint32 (side));
}

static void
pick_up_action (GSimpleAction *action, GVariant *point, gpointer referee)
{
  yut_game_pick_up (yut_referee_get_game (referee), read_point (point));
}

static void
drop_action (GSimpleAction *action, GVariant *point, gpointer referee)
{
  yut_game_drop (yut_referee_get_game (referee), read_point (point));
}

static void
point_at_action (GSimpleAction *action, GVariant *point, gpointer referee)
{
  yut_move_selection_point_at (selection_of (referee), read_point (point));
}

static void
point_at_card_action (GSimpleAction *action, GVariant *index, gpointer referee)
{
  yut_move_selection_point_at_card (selection_of (referee), g_variant_get_uint32 (index));
}

static void
move_action (GSimpleAction *action, GVariant *index, gpointer referee)
{
  yut_game_press_card (yut_referee_get_game (referee), g_variant_get_uint32 (index));
}

static void
go_on_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_game_go_on (yut_referee_get_game (referee));
}

static void
play_advised_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_referee_play_advised (referee);
}

static void
move_lit_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_game_move_lit (yut_referee_get_game (referee));
}

static void
step_action (GSimpleAction *action, GVariant *direction, gpointer referee)
{
  yut_game_step_selection (yut_referee_get_game (referee),
                           g_variant_get_int32 (direction) < 0 ? -1 : 1);
}

static void
read_position_action (GSimpleAction *action, GVariant *parameter, gpointer commentary)
{
  yut_commentary_read_position (commentary);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_coach_toggle_hint (yut_referee_get_coach (referee));
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_game_undo (yut_referee_get_game (referee));
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_game_redo (yut_referee_get_game (referee));
}

static void
correct_action (GSimpleAction *action, GVariant *parameter, gpointer referee)
{
  yut_game_take_back_entry (yut_referee_get_game (referee));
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
yut_game_actions_new (YutReferee *referee, YutCommentary *commentary)
{
  /* These stay enabled, since out of turn they still end an animation or hurry the computer. */
  static const GActionEntry playing[] = {
    { .name = "throw", .activate = throw_action },
    { .name = "hurry", .activate = hurry_action },
    { .name = "result", .activate = result_action, .parameter_type = "u" },
    { .name = "press-side", .activate = press_side_action, .parameter_type = "u" },
    { .name = "pick-up", .activate = pick_up_action, .parameter_type = "u" },
    { .name = "drop", .activate = drop_action, .parameter_type = "u" },
    { .name = "point-at", .activate = point_at_action, .parameter_type = "u" },
    { .name = "point-at-card", .activate = point_at_card_action, .parameter_type = "u" },
    { .name = "press", .activate = press_action, .parameter_type = "u" },
    { .name = "move", .activate = move_action, .parameter_type = "u" },
    { .name = "move-lit", .activate = move_lit_action },
    { .name = "go-on", .activate = go_on_action },
    { .name = "play-advised", .activate = play_advised_action },
    { .name = "step", .activate = step_action, .parameter_type = "i" },
  };
  static const GActionEntry reading = { .name = "read-position", .activate = read_position_action };
  static const GActionEntry aids[] = {
    { .name = "hint", .activate = hint_action },
    { .name = "undo", .activate = undo_action },
    { .name = "redo", .activate = redo_action },
    { .name = "correct", .activate = correct_action },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());
  YutGame *game = yut_referee_get_game (referee);

  g_object_set_data_full (G_OBJECT (actions), "yut-referee", g_object_ref (referee),
                          g_object_unref);
  g_action_map_add_action_entries (actions, playing, G_N_ELEMENTS (playing), referee);
  g_object_set_data_full (G_OBJECT (actions), "yut-commentary", g_object_ref (commentary),
                          g_object_unref);
  g_action_map_add_action_entries (actions, &reading, 1, commentary);
  enable_while (actions, "result", game, YUT_AWAITS_RESULT);

  if (yut_referee_get_kind (referee) == YUT_REFEREE_GAME)
    {
      g_action_map_add_action_entries (actions, aids, G_N_ELEMENTS (aids), referee);
      enable_while (actions, "hint", game, YUT_AWAITS_MOVE);
      g_object_bind_property (game, "can-undo", g_action_map_lookup_action (actions, "undo"),
                              "enabled", G_BINDING_SYNC_CREATE);
      g_object_bind_property (game, "can-redo", g_action_map_lookup_action (actions, "redo"),
                              "enabled", G_BINDING_SYNC_CREATE);
    }

  return G_ACTION_GROUP (actions);
}
