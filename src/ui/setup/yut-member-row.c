#include "yut-member-row.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-face-button.h"
#include "yut-menus.h"
#include "yut-piece-icon.h"
#include "yut-sentence.h"
#include "yut-widgets.h"
#include "yut-words.h"

struct _YutMemberRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *name;
  GtkLabel *level;
  GtkWidget *move_button;
  YutPieceIcon *next_piece;
  GtkMenuButton *menu_button;

  YutLineup *lineup;
  YutMember *member;
};

G_DEFINE_FINAL_TYPE (YutMemberRow, yut_member_row, GTK_TYPE_LIST_BOX_ROW)

/* The next side round that has room; the member's own if none has. */
static guint
find_next_side (const YutMemberRow *self)
{
  guint own = yut_member_get_side (self->member);
  guint n_sides = yut_lineup_count_sides (self->lineup);

  for (guint step = 1; step < n_sides; step++)
    if (yut_lineup_has_room (self->lineup, (own + step) % n_sides))
      return (own + step) % n_sides;

  return own;
}

static void
lineup_changed_cb (YutMemberRow *self)
{
  guint next = find_next_side (self);
  YutPlayerKind kind = yut_member_get_kind (self->member);
  g_autofree char *name = yut_member_dup_label (self->member);
  g_autofree char *team = yut_team_dup_label (yut_lineup_get_team (self->lineup, next));
  /* Translators: a player and a team. */
  g_autofree char *move = yut_sentence (_ ("Move %1$s to %2$s"), name, team);
  /* Translators: %s is a player, or the name under which house rules are kept. */
  g_autofree char *options = yut_sentence (_ ("Options for %s"), name);

  gtk_label_set_text (self->level, yut_words_player_kind (kind));
  gtk_widget_set_visible (GTK_WIDGET (self->level), kind != YUT_PLAYER_PERSON);
  gtk_widget_set_visible (self->move_button, next != yut_member_get_side (self->member));
  gtk_widget_set_tooltip_text (self->move_button, move);
  yut_widget_set_accessible_label (self->move_button, move);
  g_object_set (self->next_piece, "side", next, NULL);
  yut_menu_button_set_name (self->menu_button, options);
}

static void
append_moves (const YutMemberRow *self, GMenu *menu)
{
  for (guint side = 0; side < YUT_MAX_SIDES; side++)
    if (side != yut_member_get_side (self->member) && yut_lineup_has_room (self->lineup, side))
      {
        g_autofree char *team = yut_team_dup_label (yut_lineup_get_team (self->lineup, side));
        /* Translators: %s is a team. */
        g_autofree char *label = yut_sentence (_ ("Move to %s"), team);

        yut_menu_append_plain (menu, label, "member.move", g_variant_new_uint32 (side));
      }

  if (yut_member_get_rank (self->member) > 0)
    g_menu_append (menu, _ ("Throw _Earlier"), "member.move-up");
}

static void
make_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) kinds = g_menu_new ();

  append_moves (self, menu);
  g_menu_append (menu, _ ("_Remove"), "member.remove");
  for (guint i = 0; i < YUT_N_OFFERED_KINDS; i++)
    yut_menu_append_plain (kinds, yut_words_player_kind (yut_kinds_as_offered[i]), "player.kind",
                           g_variant_new_uint32 (yut_kinds_as_offered[i]));
  g_menu_append_section (menu, _ ("Played By"), G_MENU_MODEL (kinds));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* Each of these ends the row, so the editor does it, and passes the focus on. */
static void
ask_editor (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutMemberRow *self = YUT_MEMBER_ROW (widget);
  GtkWidget *list = gtk_widget_get_parent (widget);
  guint side = yut_member_get_side (self->member);
  guint rank = yut_member_get_rank (self->member);

  if (g_str_equal (name, "member.remove"))
    gtk_widget_activate_action (list, "teams.remove", "(uu)", side, rank);
  else if (g_str_equal (name, "member.move-up"))
    gtk_widget_activate_action (list, "teams.move-up", "(uu)", side, rank);
  else
    gtk_widget_activate_action (list, "teams.move", "(uuu)", side, rank,
                                parameter != NULL ? g_variant_get_uint32 (parameter)
                                                  : find_next_side (self));
}

static void
yut_member_row_dispose (GObject *object)
{
  YutMemberRow *self = YUT_MEMBER_ROW (object);

  g_clear_object (&self->lineup);
  g_clear_object (&self->member);

  G_OBJECT_CLASS (yut_member_row_parent_class)->dispose (object);
}

static void
yut_member_row_class_init (YutMemberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = yut_member_row_dispose;

  gtk_widget_class_install_action (widget_class, "member.pass", NULL, ask_editor);
  gtk_widget_class_install_action (widget_class, "member.move", "u", ask_editor);
  gtk_widget_class_install_action (widget_class, "member.move-up", NULL, ask_editor);
  gtk_widget_class_install_action (widget_class, "member.remove", NULL, ask_editor);

  g_type_ensure (YUT_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-member-row.ui");
  gtk_widget_class_bind_template_child (widget_class, YutMemberRow, name);
  gtk_widget_class_bind_template_child (widget_class, YutMemberRow, level);
  gtk_widget_class_bind_template_child (widget_class, YutMemberRow, move_button);
  gtk_widget_class_bind_template_child (widget_class, YutMemberRow, next_piece);
  gtk_widget_class_bind_template_child (widget_class, YutMemberRow, menu_button);
}

static void
yut_member_row_init (YutMemberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self, NULL);
}

GtkWidget *
yut_member_row_new (YutDraft *draft, YutMember *member)
{
  YutMemberRow *self = g_object_new (YUT_TYPE_MEMBER_ROW, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) kind = g_property_action_new ("kind", member, "kind");

  self->lineup = g_object_ref (yut_draft_get_lineup (draft));
  self->member = g_object_ref (member);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (self->name)), yut_face_button_new (member));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (kind));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "player", G_ACTION_GROUP (actions));

  yut_bind_both_ways (member, "name", self->name, "text");
  yut_bind_accessible_label (self->name, member, "default-name");
  g_object_bind_property (member, "default-name", self->name, "placeholder-text",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (draft, "horses", self->next_piece, "horse", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->lineup, "changed", G_CALLBACK (lineup_changed_cb), self,
                           G_CONNECT_SWAPPED);
  lineup_changed_cb (self);

  return GTK_WIDGET (self);
}

void
yut_member_row_focus_name (YutMemberRow *self)
{
  gtk_widget_grab_focus (self->name);
}

void
yut_member_row_focus_move (YutMemberRow *self)
{
  gtk_widget_grab_focus (self->move_button);
}

void
yut_member_row_focus_menu (YutMemberRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->menu_button));
}
