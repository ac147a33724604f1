#include "yut-new-game-page.h"

#include <glib/gi18n.h>

#include "yut-group-options.h"
#include "yut-head-start-row.h"
#include "yut-player-row.h"
#include "yut-rule-set-row.h"
#include "yut-teams-editor.h"
#include "yut-widgets.h"

struct _YutNewGamePage
{
  YutPage parent_instance;

  GtkListBox *rule_sets;
  AdwComboRow *seating_row;
  GtkListBox *singles;
  AdwBin *teams_bin;
  AdwComboRow *match_row;
  YutHeadStartRow *head_start_row;
  GtkSwitch *real_sticks_switch;
  AdwPreferencesGroup *group_options;
  gboolean has_group_options;
};

G_DEFINE_FINAL_TYPE (YutNewGamePage, yut_new_game_page, YUT_TYPE_PAGE)

static char *
describe_house_rules (gpointer self, gboolean has_changes)
{
  return g_strdup (has_changes ? _ ("Some rules are changed")
                               : _ ("Change any rule, the pieces or the board"));
}

static YutDraft *
get_draft (gpointer page)
{
  return yut_session_get_draft (yut_page_get_session (page));
}

static GtkWidget *
make_rule_set_row (gpointer set, gpointer self)
{
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (YUT_NEW_GAME_PAGE (self)->rule_sets, 0);

  return yut_rule_set_row_new (get_draft (self), set, YUT_RULE_SET_ROW (first));
}

static GtkWidget *
make_player_row (gpointer member, gpointer self)
{
  return yut_player_row_new (get_draft (self), member);
}

/* NULL while each plays alone. */
static YutTeamsEditor *
get_editor (YutNewGamePage *self)
{
  return YUT_TEAMS_EDITOR (adw_bin_get_child (self->teams_bin));
}

static void
show_lineup (GtkWidget *widget, const GValue *value, gconstpointer data)
{
  YutNewGamePage *self = YUT_NEW_GAME_PAGE (widget);
  gboolean has_teams = g_value_get_boolean (value);
  GtkWidget *editor =
      has_teams ? yut_teams_editor_new (yut_page_get_session (YUT_PAGE (self))) : NULL;

  adw_bin_set_child (self->teams_bin, editor);
  gtk_widget_set_visible (GTK_WIDGET (self->teams_bin), has_teams);
  gtk_widget_set_visible (GTK_WIDGET (self->singles), !has_teams);
  if (editor != NULL)
    g_object_bind_property (self, "narrow", editor, "narrow", G_BINDING_SYNC_CREATE);
}

/* Two people do not see them. They never go while one of them is being changed. */
static void
show_group_options (GtkWidget *widget, const GValue *is_for_group, gconstpointer data)
{
  YutNewGamePage *self = YUT_NEW_GAME_PAGE (widget);
  GtkWidget *group = GTK_WIDGET (self->group_options);

  if (g_value_get_boolean (is_for_group) && !self->has_group_options)
    {
      self->has_group_options = TRUE;
      yut_group_options_fill (self->group_options, yut_page_get_session (YUT_PAGE (self)));
    }
  gtk_widget_set_visible (group,
                          g_value_get_boolean (is_for_group) || yut_widget_holds_focus (group));
}

/* Whoever chooses teams can type the first name at once. */
static void
seating_chosen_cb (YutNewGamePage *self)
{
  if (get_editor (self) != NULL && yut_widget_holds_focus (GTK_WIDGET (self->seating_row)))
    yut_teams_editor_focus_entry (get_editor (self));
}

static void
finish_typing (YutPage *page)
{
  YutTeamsEditor *editor = get_editor (YUT_NEW_GAME_PAGE (page));

  yut_widget_finish_composing (GTK_WIDGET (page));
  if (editor != NULL)
    yut_teams_editor_finish_typing (editor);
}

/* Closing the window leaves no page. */
static void
yut_new_game_page_unmap (GtkWidget *widget)
{
  finish_typing (YUT_PAGE (widget));

  GTK_WIDGET_CLASS (yut_new_game_page_parent_class)->unmap (widget);
}

static void
yut_new_game_page_constructed (GObject *object)
{
  YutNewGamePage *self = YUT_NEW_GAME_PAGE (object);

  G_OBJECT_CLASS (yut_new_game_page_parent_class)->constructed (object);

  YutDraft *draft = get_draft (self);
  YutLineup *lineup = yut_draft_get_lineup (draft);

  gtk_list_box_bind_model (self->rule_sets, yut_shelf_get_sets (yut_draft_get_shelf (draft)),
                           make_rule_set_row, self, NULL);
  gtk_list_box_bind_model (self->singles, yut_lineup_get_singles (lineup), make_player_row, self,
                           NULL);
  yut_follow (self, lineup, "has-teams", show_lineup, NULL);
  yut_follow (self, draft, "is-for-group", show_group_options, NULL);
  yut_head_start_row_bind (self->head_start_row, draft);
  yut_bind_both_ways (draft, "seating", self->seating_row, "selected");
  yut_bind_both_ways (draft, "match", self->match_row, "selected");
  yut_bind_both_ways (draft, "real-sticks", self->real_sticks_switch, "active");
  g_signal_connect_object (self->seating_row, "notify::selected", G_CALLBACK (seating_chosen_cb),
                           self, G_CONNECT_SWAPPED);
}

static void
yut_new_game_page_class_init (YutNewGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_new_game_page_constructed;
  widget_class->unmap = yut_new_game_page_unmap;
  YUT_PAGE_CLASS (klass)->leave = finish_typing;

  g_type_ensure (YUT_TYPE_HEAD_START_ROW);
  g_type_ensure (YUT_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, rule_sets);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, seating_row);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, singles);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, teams_bin);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, match_row);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, head_start_row);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, real_sticks_switch);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, group_options);
  gtk_widget_class_bind_template_callback (widget_class, describe_house_rules);
  gtk_widget_class_bind_template_callback (widget_class, finish_typing);
}

static void
yut_new_game_page_init (YutNewGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
