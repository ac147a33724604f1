#include "yut-team-card.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-menus.h"
#include "yut-piece-icon.h"
#include "yut-sentence.h"

#define MOST_SEEN_AT_A_GLANCE 4

struct _YutTeamCard
{
  AdwBin parent_instance;

  YutPieceIcon *piece;
  GtkWidget *name;
  GtkLabel *head_count;
  GtkMenuButton *add_button;
  GtkListBox *members;

  YutLineup *lineup;
  YutTeam *team;
};

G_DEFINE_FINAL_TYPE (YutTeamCard, yut_team_card, ADW_TYPE_BIN)

static GtkWidget *
make_row (gpointer member, gpointer draft)
{
  return yut_member_row_new (draft, member);
}

static void
make_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Add a _Person"), "team.add-person");
  g_menu_append (menu, _ ("Add a _Computer Player"), "team.add-computer");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutTeamCard *self = YUT_TEAM_CARD (widget);
  guint rank = yut_team_get_size (self->team);

  if (!yut_lineup_has_room (self->lineup, yut_team_get_side (self->team)))
    return;

  yut_lineup_add (self->lineup, yut_team_get_side (self->team),
                  g_str_equal (name, "team.add-person") ? YUT_PLAYER_PERSON : YUT_PLAYER_CASUAL);
  yut_member_row_focus_name (yut_team_card_get_row (self, rank));
}

static void
edit_name_cb (YutTeamCard *self)
{
  gtk_widget_grab_focus (self->name);
}

static void
lineup_changed_cb (YutTeamCard *self)
{
  g_autofree char *team = yut_team_dup_label (self->team);
  /* Translators: %s is a team. */
  g_autofree char *label = yut_sentence (_ ("Add to %s"), team);
  guint size = yut_team_get_size (self->team);
  g_autofree char *count = g_strdup_printf (ngettext ("%u member", "%u members", size), size);

  g_object_set (self->head_count, "label", count, "visible", size > MOST_SEEN_AT_A_GLANCE, NULL);
  yut_menu_button_set_name (self->add_button, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button),
                            yut_lineup_has_room (self->lineup, yut_team_get_side (self->team)));
}

static void
yut_team_card_dispose (GObject *object)
{
  YutTeamCard *self = YUT_TEAM_CARD (object);

  g_clear_object (&self->lineup);
  g_clear_object (&self->team);

  G_OBJECT_CLASS (yut_team_card_parent_class)->dispose (object);
}

static void
yut_team_card_class_init (YutTeamCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_team_card_dispose;

  gtk_widget_class_install_action (widget_class, "team.add-person", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "team.add-computer", NULL, add_action);

  g_type_ensure (YUT_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-team-card.ui");
  gtk_widget_class_bind_template_child (widget_class, YutTeamCard, piece);
  gtk_widget_class_bind_template_child (widget_class, YutTeamCard, name);
  gtk_widget_class_bind_template_child (widget_class, YutTeamCard, head_count);
  gtk_widget_class_bind_template_child (widget_class, YutTeamCard, add_button);
  gtk_widget_class_bind_template_child (widget_class, YutTeamCard, members);
  gtk_widget_class_bind_template_callback (widget_class, edit_name_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
yut_team_card_init (YutTeamCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add_button, make_menu, NULL, NULL);
}

GtkWidget *
yut_team_card_new (YutDraft *draft, YutTeam *team)
{
  static const char *const colours[YUT_MAX_SIDES] = { "red", "blue", "green", "yellow" };
  YutTeamCard *self = g_object_new (YUT_TYPE_TEAM_CARD, NULL);

  self->lineup = g_object_ref (yut_draft_get_lineup (draft));
  self->team = g_object_ref (team);
  gtk_widget_add_css_class (GTK_WIDGET (self), colours[yut_team_get_side (team)]);
  g_object_set (self->piece, "side", yut_team_get_side (team), NULL);
  g_object_bind_property (draft, "horses", self->piece, "horse", G_BINDING_SYNC_CREATE);

  yut_bind_both_ways (team, "name", self->name, "text");
  yut_bind_accessible_label (self->name, team, "default-name");
  g_object_bind_property (team, "default-name", self->name, "placeholder-text",
                          G_BINDING_SYNC_CREATE);
  gtk_list_box_bind_model (self->members, G_LIST_MODEL (yut_team_get_members (team)), make_row,
                           g_object_ref (draft), g_object_unref);
  g_signal_connect_object (self->lineup, "changed", G_CALLBACK (lineup_changed_cb), self,
                           G_CONNECT_SWAPPED);
  lineup_changed_cb (self);

  return GTK_WIDGET (self);
}

YutMemberRow *
yut_team_card_get_row (YutTeamCard *self, guint rank)
{
  return YUT_MEMBER_ROW (gtk_list_box_get_row_at_index (
      self->members, (int) MIN (rank, yut_team_get_size (self->team) - 1)));
}
