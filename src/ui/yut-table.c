#include <glib/gi18n.h>

#include "yut-move-words.h"
#include "yut-narration.h"
#include "yut-pace.h"
#include "yut-sound.h"
#include "yut-table-private.h"
#include "yut-widgets.h"
#include "yut-words.h"

G_DEFINE_FINAL_TYPE (YutTable, yut_table, YUT_TYPE_STAGE)

static guint settled_signal;

static const YutRecord *
get_record (YutTable *self)
{
  return yut_game_get_record (self->game);
}

/* The last throw; or, at the start of a lesson's task, one that is in hand. */
static gboolean
find_throw (const YutRecord *record, YutThrow *result)
{
  for (guint i = yut_record_get_length (record); i-- > 0;)
    if (yut_record_get_event (record, i)->kind != YUT_EVENT_MOVE)
      {
        *result = yut_record_get_event (record, i)->result;
        return TRUE;
      }

  for (*result = 0; *result < YUT_N_HELD_THROWS; (*result)++)
    if (yut_record_get_position_at (record, 0)->held[*result] > 0)
      return TRUE;

  return FALSE;
}

static YutFall
fall_of (const YutRecord *record, YutThrow result)
{
  guint variant =
      (guint) (yut_record_get_seed (record) % 1000) + yut_record_count_throws (record) + 1;

  return (YutFall){ yut_sticks_showing (result, yut_record_get_rules (record), variant),
                    result == YUT_THROW_NAK, variant };
}

static void
show_throw (YutTable *self)
{
  YutThrow result;

  if (find_throw (get_record (self), &result))
    {
      yut_sticks_view_set (self->sticks, fall_of (get_record (self), result));
      yut_caption_show_throw (self->caption, result);
      yut_widget_set_accessible_label (GTK_WIDGET (self->sticks), yut_words_throw_meaning (result));
    }
  else
    {
      yut_sticks_view_set (self->sticks, (YutFall){ .sticks = 0x5 });
      yut_caption_show_text (self->caption, "",
                             yut_game_get_awaits (self->game) == YUT_AWAITS_THROW
                                 ? _ ("Press the sticks, or Space, to throw")
                                 : "");
    }
}

static YutMarks
mark_moves (YutTable *self, const YutEvent *shown)
{
  const YutMoveList *list = yut_picker_get_moves (yut_game_get_picker (self->game));
  const YutRules *rules = yut_record_get_rules (get_record (self));
  g_autofree char *consequence = yut_move_words_consequence (shown, rules);
  YutMarks marks = { .side = yut_position_side (&shown->before),
                     .route = yut_route_for_move (shown->move, rules),
                     .label_at = shown->move.to.point };

  for (guint i = 0; i < list->length; i++)
    {
      marks.movable |= YUT_AT (list->moves[i].group.place.point);
      if (list->moves[i].result == shown->result)
        {
          YutRoute route = yut_route_for_move (list->moves[i], rules);

          marks.ends |= YUT_AT (route.points[route.length - 1]);
        }
    }
  if (consequence != NULL && self->style != YUT_TABLE_TASK)
    g_strlcpy (marks.label, consequence, sizeof marks.label);

  yut_table_mark_risks (self, shown, &marks);

  if (yut_picker_is_blank (yut_game_get_picker (self->game)))
    return (YutMarks){ .movable = marks.movable };

  return marks;
}

/* Shows the move on offer, and returns it in words with any advice. */
static char *
show_offer (YutTable *self)
{
  const YutRecord *record = get_record (self);
  const YutPosition *position = yut_record_get_position (record);
  const YutMove *move = yut_picker_get_shown (yut_game_get_picker (self->game));
  g_autofree char *prompt = yut_narrate_prompt (self->game);
  YutMarks marks = { 0 };
  g_autofree char *offer = NULL;
  g_autofree char *advice = NULL;

  if (move != NULL)
    {
      YutEvent event = yut_event_for_move (position, yut_record_get_rules (record), *move);

      marks = mark_moves (self, &event);
      if (marks.route.length > 0)
        offer = yut_move_words_offer (&event, yut_record_get_rules (record));
    }

  yut_board_view_set_marks (self->board, &marks);
  for (guint side = 0; side < position->n_sides; side++)
    yut_side_card_set_can_enter (self->cards[side],
                                 side == yut_position_side (position)
                                     && (marks.movable & YUT_AT (YUT_YARD)) != 0);
  gtk_label_set_text (self->prompt, prompt);
  yut_choices_update (self->choices);
  yut_table_show_advice (self);
  advice = yut_table_dup_advice (self, &marks);

  return g_strstrip (g_strjoin (" ", offer != NULL ? offer : "", advice, NULL));
}

static void
picker_changed_cb (YutTable *self)
{
  g_autofree char *offer = yut_table_is_animating (self) ? NULL : show_offer (self);

  if (offer != NULL && *offer != '\0')
    yut_widget_set_accessible_description (GTK_WIDGET (self->board), offer);
}

static void
speak (YutTable *self, const char *offer)
{
  g_autofree char *story = yut_narrate_recent (get_record (self), YUT_DETAIL_FULL);
  g_autofree char *prompt = g_strconcat (gtk_label_get_text (self->prompt), ".", NULL);
  g_autofree char *all = g_strjoin (" ", story, prompt, offer, NULL);

  /* A screen reader would be cut off by each of the computer's steps, so they are told together. */
  if (yut_game_get_awaits (self->game) != YUT_AWAITS_COMPUTER)
    yut_widget_set_accessible_description (GTK_WIDGET (self->board), g_strstrip (all));
}

void
yut_table_catch_up (YutTable *self)
{
  const YutPosition *position = yut_record_get_position (get_record (self));
  YutAwaits awaits = yut_game_get_awaits (self->game);
  g_autofree char *notes = NULL;
  g_autofree char *offer = NULL;

  if (yut_table_is_animating (self))
    return;

  yut_board_view_set_position (self->board, position);
  for (guint side = 0; side < position->n_sides; side++)
    yut_side_card_show (self->cards[side], position);
  show_throw (self);
  offer = show_offer (self);

  notes = yut_narrate_recent (get_record (self), YUT_DETAIL_BRIEF);
  yut_label_show (self->notes,
                  self->style == YUT_TABLE_TASK && awaits == YUT_AWAITS_NOTHING ? NULL : notes);
  yut_side_style (GTK_WIDGET (self), (int) yut_position_side (position));
  yut_widget_set_style (self->mat_button, "ready", awaits == YUT_AWAITS_THROW);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.hint",
                                 awaits == YUT_AWAITS_MOVE && self->coach != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.result", awaits == YUT_AWAITS_RESULT);
  gtk_widget_set_can_target (GTK_WIDGET (self->choices), TRUE);
  speak (self, offer);

  g_signal_emit (self, settled_signal, 0);
}

static void
hop_frame_cb (double value, gpointer data)
{
  YutTable *self = data;
  guint steps;

  self->motion.progress = value * yut_motion_get_length (&self->motion);
  if (self->motion.route.length > 0)
    yut_board_view_set_motion (self->board, &self->motion);

  steps = MIN ((guint) self->motion.progress, self->motion.route.length);
  if (steps > self->steps_heard)
    {
      self->steps_heard = steps;
      yut_sound_play (steps < self->motion.route.length
                          ? YUT_SOUND_STEP
                          : yut_sound_for_event (&self->motion.event));
    }
}

static void
start_hop (YutTable *self, const YutEvent *event)
{
  guint victim = 0;

  yut_event_count_captured (event, &victim);
  self->motion = (YutMotion){
    .event = *event,
    .route = yut_route_for_move (event->move, yut_record_get_rules (get_record (self))),
    .yard = yut_board_view_locate (self->board, GTK_WIDGET (self->cards[victim])),
  };

  self->steps_heard = 0;
  adw_animation_reset (self->hop);
  hop_frame_cb (0, self);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->hop),
                                    yut_pace_hops (yut_motion_get_length (&self->motion)));
  adw_animation_play (self->hop);
}

static void
played_cb (YutTable *self, const YutEvent *event)
{
  const YutSetup *setup = yut_record_get_setup (get_record (self));
  gboolean by_person = setup->kinds[event->before.seat] == YUT_PLAYER_PERSON;

  adw_animation_reset (self->hop);
  yut_board_view_set_position (self->board, &event->before);
  yut_board_view_set_marks (self->board, NULL);
  yut_side_card_set_can_enter (self->cards[yut_position_side (&event->before)], FALSE);
  gtk_widget_remove_css_class (self->mat_button, "ready");
  if (by_person && yut_widget_holds_focus (GTK_WIDGET (self))
      && (self->style == YUT_TABLE_GAME || yut_widget_holds_focus (GTK_WIDGET (self->choices))
          || yut_widget_holds_focus (self->mat_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_can_target (GTK_WIDGET (self->choices), FALSE);

  if (event->kind == YUT_EVENT_MOVE)
    {
      show_throw (self);
      start_hop (self, event);
    }
  else if (!by_person || !setup->real_sticks)
    {
      yut_sound_play (YUT_SOUND_THROW);
      yut_caption_conceal (self->caption);
      yut_sticks_view_toss (self->sticks, fall_of (get_record (self), event->result),
                            yut_pace_toss ());
    }
}

static void
yut_table_map (GtkWidget *widget)
{
  YutTable *self = YUT_TABLE (widget);

  GTK_WIDGET_CLASS (yut_table_parent_class)->map (widget);
  yut_game_run (self->game, yut_pace_pause (widget, yut_record_get_setup (get_record (self))));
}

static void
yut_table_unmap (GtkWidget *widget)
{
  yut_table_finish_animation (YUT_TABLE (widget));
  yut_game_stop (YUT_TABLE (widget)->game);
  if (YUT_TABLE (widget)->coach != NULL)
    yut_coach_stop (YUT_TABLE (widget)->coach);
  GTK_WIDGET_CLASS (yut_table_parent_class)->unmap (widget);
}

static void
yut_table_dispose (GObject *object)
{
  YutTable *self = YUT_TABLE (object);

  g_clear_object (&self->hop);
  G_OBJECT_CLASS (yut_table_parent_class)->dispose (object);
  g_clear_object (&self->coach);
  g_clear_object (&self->tips);
  g_clear_object (&self->game);
}

static void
yut_table_class_init (YutTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = yut_table_dispose;
  GTK_WIDGET_CLASS (klass)->map = yut_table_map;
  GTK_WIDGET_CLASS (klass)->unmap = yut_table_unmap;

  yut_table_install_actions (GTK_WIDGET_CLASS (klass));

  settled_signal = g_signal_new ("settled", YUT_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
yut_table_init (YutTable *self)
{
  self->hop = yut_animation_new (GTK_WIDGET (self), hop_frame_cb, G_CALLBACK (yut_table_catch_up));
}

static void
add_parts (YutTable *self, const YutSetup *setup)
{
  YutStage *stage = YUT_STAGE (self);

  for (guint side = 0; side < setup->n_sides; side++)
    {
      self->cards[side] = yut_side_card_new (setup, side);
      yut_stage_add (stage, YUT_ROLE_CARD, GTK_WIDGET (self->cards[side]));
    }

  self->sticks = yut_sticks_view_new (&setup->rules, TRUE);
  self->mat_button = yut_sticks_view_make_button (self->sticks);
  yut_stage_add (stage, YUT_ROLE_MAT, self->mat_button);
  self->caption = yut_caption_new (self->style != YUT_TABLE_GAME);
  yut_stage_add (stage, YUT_ROLE_CAPTION, GTK_WIDGET (self->caption));

  self->prompt = GTK_LABEL (yut_label_new ("", "prompt"));
  g_object_set (self->prompt, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "lines", 2, "ellipsize",
                PANGO_ELLIPSIZE_MIDDLE, "visible", self->style != YUT_TABLE_TASK, NULL);
  yut_stage_add (stage, YUT_ROLE_PANEL, GTK_WIDGET (self->prompt));
  self->choices = yut_choices_new (self->game);
  yut_stage_add (stage, YUT_ROLE_PANEL, GTK_WIDGET (self->choices));
  yut_table_add_advice (self);

  self->notes = GTK_LABEL (yut_label_new ("", "notes"));
  g_object_set (self->notes, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  yut_stage_add (stage, YUT_ROLE_PANEL, GTK_WIDGET (self->notes));

  /* Last, so that captured pieces fly over the cards. */
  self->board = yut_board_view_new (setup);
  yut_board_view_add_buttons (self->board);
  self->overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->board, NULL);
  yut_stage_add (stage, YUT_ROLE_PICTURE, GTK_WIDGET (self->overlay));
  yut_stage_set_focus_widget (stage, GTK_WIDGET (self->board));
}

YutTable *
yut_table_new (YutGame *game, YutTableStyle style)
{
  YutTable *self = g_object_new (YUT_TYPE_TABLE, NULL);

  self->game = g_object_ref (game);
  self->style = style;
  add_parts (self, yut_record_get_setup (get_record (self)));
  yut_table_connect_input (self);

  g_signal_connect_swapped (self->sticks, "landed", G_CALLBACK (yut_table_catch_up), self);
  g_signal_connect_object (game, "played", G_CALLBACK (played_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (yut_table_finish_animation), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (yut_table_catch_up), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (yut_game_get_picker (game), "changed", G_CALLBACK (picker_changed_cb),
                           self, G_CONNECT_SWAPPED);
  yut_table_catch_up (self);

  return self;
}

void
yut_table_add_overlay (YutTable *self, GtkWidget *widget)
{
  gtk_overlay_add_overlay (self->overlay, widget);
}

gboolean
yut_table_is_animating (YutTable *self)
{
  return yut_animation_is_playing (self->hop) || yut_sticks_view_is_moving (self->sticks);
}

void
yut_table_finish_animation (YutTable *self)
{
  if (yut_animation_is_playing (self->hop))
    adw_animation_skip (self->hop);
  yut_sticks_view_land (self->sticks);
}
