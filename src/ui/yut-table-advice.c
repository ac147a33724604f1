/* What the table says beside the game itself: first-time tips, and the coach's advice. */

#include <glib/gi18n.h>

#include "yut-coach-words.h"
#include "yut-danger.h"
#include "yut-table-private.h"
#include "yut-widgets.h"

static void
dismiss_clicked_cb (YutTable *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  yut_tips_dismiss (self->tips);
  yut_table_show_advice (self);
}

/* The bar would give a throw away while the sticks are still in the air. */
static void
coach_changed_cb (YutTable *self)
{
  if (!yut_table_is_animating (self))
    yut_table_show_advice (self);
}

static void
append_label (GString *text, GtkLabel *label)
{
  if (*gtk_label_get_text (label) != '\0')
    g_string_append_printf (text, " %s", gtk_label_get_text (label));
}

void
yut_table_add_advice (YutTable *self)
{
  GtkWidget *dismiss = yut_icon_button_new ("window-close-symbolic", _ ("Dismiss Tip"));

  self->hint = GTK_LABEL (yut_label_new ("", "task"));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PANEL, GTK_WIDGET (self->hint));

  self->chance_bar = yut_chance_bar_new (yut_record_get_setup (yut_game_get_record (self->game)));
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PANEL, GTK_WIDGET (self->chance_bar));

  self->tip = GTK_LABEL (yut_label_new ("", NULL));
  self->tip_box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_hexpand (GTK_WIDGET (self->tip), TRUE);
  gtk_widget_add_css_class (self->tip_box, "tip");
  g_signal_connect_swapped (dismiss, "clicked", G_CALLBACK (dismiss_clicked_cb), self);
  gtk_box_append (GTK_BOX (self->tip_box), GTK_WIDGET (self->tip));
  gtk_box_append (GTK_BOX (self->tip_box), dismiss);
  yut_stage_add (YUT_STAGE (self), YUT_ROLE_PANEL, self->tip_box);
}

void
yut_table_show_advice (YutTable *self)
{
  const char *tip = self->tips != NULL ? yut_tips_get_text (self->tips) : NULL;
  const YutReason *reason = self->coach != NULL ? yut_coach_get_hint (self->coach) : NULL;
  g_autofree char *hint = reason != NULL ? yut_coach_words_reason (reason) : NULL;

  yut_label_show (self->tip, tip);
  gtk_widget_set_visible (self->tip_box, tip != NULL && hint == NULL);
  yut_label_show (self->hint, hint);
  if (self->coach != NULL)
    yut_chance_bar_set (self->chance_bar, yut_coach_get_chances (self->coach));

  /* A small window cannot show the whole panel, least of all with a lesson's text on top. */
  if (hint != NULL)
    yut_stage_keep_in_view (YUT_STAGE (self), GTK_WIDGET (self->hint));
  else if (gtk_widget_get_visible (GTK_WIDGET (self->choices))
           && yut_game_get_awaits (self->game) == YUT_AWAITS_MOVE)
    yut_stage_keep_in_view (YUT_STAGE (self), GTK_WIDGET (self->choices));
  else if (self->style == YUT_TABLE_GAME)
    yut_stage_keep_in_view (YUT_STAGE (self), GTK_WIDGET (self->prompt));
  else if (self->style == YUT_TABLE_GUIDED && yut_game_get_awaits (self->game) != YUT_AWAITS_NOTHING
           && yut_record_get_length (yut_game_get_record (self->game)) > 0)
    yut_stage_keep_in_view (YUT_STAGE (self),
                            tip != NULL ? self->tip_box : GTK_WIDGET (self->prompt));
}

void
yut_table_mark_risks (YutTable *self, const YutEvent *shown, YutMarks *marks)
{
  const YutRules *rules = yut_record_get_rules (yut_game_get_record (self->game));
  const YutMoveList *list = yut_picker_get_moves (yut_game_get_picker (self->game));

  for (guint i = 0; i < list->length && self->shows_risk; i++)
    {
      YutEvent event = yut_event_for_move (&shown->before, rules, list->moves[i]);

      if (event.result == shown->result && !yut_event_gets_home (&event))
        {
          marks->risky |= YUT_AT (event.move.to.point);
          marks->risks[event.move.to.point] = (float) yut_danger_after (&event, rules);
        }
    }
}

char *
yut_table_dup_advice (YutTable *self, const YutMarks *marks)
{
  GString *text = g_string_new (NULL);

  if (marks->risky & YUT_AT (marks->label_at))
    {
      g_autofree char *risk = yut_coach_words_risk (marks->risks[marks->label_at]);

      g_string_append (text, risk);
    }

  append_label (text, self->hint);
  append_label (text, self->tip);

  return g_strchug (g_string_free (text, FALSE));
}

void
yut_table_set_tips (YutTable *self, YutTips *tips)
{
  g_set_object (&self->tips, tips);
  yut_table_show_advice (self);
}

void
yut_table_set_coach (YutTable *self, YutCoach *coach, GSettings *settings)
{
  g_set_object (&self->coach, coach);
  g_signal_connect_object (coach, "changed", G_CALLBACK (coach_changed_cb), self,
                           G_CONNECT_SWAPPED);

  self->shows_risk = g_settings_get_boolean (settings, "show-risk");
  yut_board_view_set_names_points (self->board, g_settings_get_boolean (settings, "point-names"));
  if (g_settings_get_boolean (settings, "show-win-chance"))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->chance_bar), TRUE);
      yut_coach_follow_chances (coach);
    }

  yut_table_catch_up (self);
}
