#include "yut-teams-editor.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-class-lists.h"
#include "yut-item-grid.h"
#include "yut-list-dialog.h"
#include "yut-menus.h"
#include "yut-name-chips.h"
#include "yut-name.h"
#include "yut-names.h"
#include "yut-sentence.h"
#include "yut-team-card.h"
#include "yut-widgets.h"

struct _YutTeamsEditor
{
  AdwBin parent_instance;

  GtkBox *box;
  GtkWidget *typing;
  GtkWidget *entry;
  GtkMenuButton *menu_button;
  GtkLabel *status;
  YutItemGrid *cards;

  GSettings *settings;
  YutLineup *lineup;
};

G_DEFINE_FINAL_TYPE (YutTeamsEditor, yut_teams_editor, ADW_TYPE_BIN)

enum
{
  PROP_NARROW = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
tell (YutTeamsEditor *self, const char *news)
{
  gtk_label_set_text (self->status, news);
  yut_announce (self, news);
}

/* News lasts until the next change. */
static void
tell_how (YutTeamsEditor *self)
{
  const char *how = _ ("Press Enter after each, or paste a list with commas");

  yut_widget_set_accessible_description (self->entry, how);
  gtk_label_set_text (self->status, how);
}

/* FALSE if there was no room. */
static gboolean
add_name (YutTeamsEditor *self, const char *name)
{
  YutMember *member = yut_lineup_find (self->lineup, name);
  gboolean is_new = member == NULL;
  g_autofree char *shown = yut_name_dup_isolated (name);
  g_autofree char *team = NULL;
  g_autofree char *news = NULL;

  if (is_new)
    member = yut_lineup_add_name (self->lineup, name);
  if (member == NULL)
    {
      tell (self, _ ("Every team is full"));
      return FALSE;
    }

  team = yut_team_dup_label (yut_lineup_get_team (self->lineup, yut_member_get_side (member)));
  /* Translators: a player and a team. */
  news = yut_sentence (is_new ? _ ("%1$s joins %2$s") : _ ("%1$s is already in %2$s"), shown, team);
  tell (self, news);
  return TRUE;
}

static void
entered_cb (YutTeamsEditor *self)
{
  yut_teams_editor_finish_typing (self);
  yut_widget_reveal (GTK_WIDGET (self));
}

static YutMember *
get_member (const YutTeamsEditor *self, guint side, guint rank)
{
  return yut_list_peek (yut_team_get_members (yut_lineup_get_team (self->lineup, side)), rank);
}

static YutMemberRow *
get_row (const YutTeamsEditor *self, guint side, guint rank)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards));

  for (guint i = 0; i < side; i++)
    card = gtk_widget_get_next_sibling (card);

  return yut_team_card_get_row (YUT_TEAM_CARD (card), rank);
}

/* The focus stays in the team that was left, so that the page does not scroll. */
static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutTeamsEditor *self = YUT_TEAMS_EDITOR (widget);
  guint side;
  guint rank;
  guint to;

  g_variant_get (parameter, "(uuu)", &side, &rank, &to);
  yut_lineup_move (self->lineup, get_member (self, side, rank), to);
  yut_member_row_focus_move (get_row (self, side, rank));
}

static void
move_up_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutTeamsEditor *self = YUT_TEAMS_EDITOR (widget);
  guint side;
  guint rank;

  g_variant_get (parameter, "(uu)", &side, &rank);
  yut_lineup_move_up (self->lineup, get_member (self, side, rank));
  yut_member_row_focus_menu (get_row (self, side, rank - 1));
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const YutTeamsEditor *self = YUT_TEAMS_EDITOR (widget);
  guint side;
  guint rank;

  g_variant_get (parameter, "(uu)", &side, &rank);
  yut_lineup_remove (self->lineup, get_member (self, side, rank));
  yut_member_row_focus_menu (get_row (self, side, rank));
}

static void
shuffle_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutTeamsEditor *self = YUT_TEAMS_EDITOR (widget);
  g_autoptr (GRand) rand = g_rand_new ();

  yut_teams_editor_finish_typing (self);
  yut_lineup_shuffle (self->lineup, rand);
  tell (self, _ ("The teams are dealt at random"));
}

static void
clear_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutTeamsEditor *self = YUT_TEAMS_EDITOR (widget);

  yut_lineup_clear (self->lineup);
  yut_teams_editor_focus_entry (self);
}

static void
deal_list_action (GtkWidget *widget, const char *name, GVariant *title)
{
  YutTeamsEditor *self = YUT_TEAMS_EDITOR (widget);
  g_auto (GStrv) names =
      yut_class_lists_dup_names (self->settings, g_variant_get_string (title, NULL));
  g_autoptr (GRand) rand = g_rand_new ();

  if (names == NULL)
    return;

  yut_lineup_deal_names (self->lineup, (const char *const *) names, rand);
  tell (self, _ ("The teams are dealt at random"));
}

static void
keep_list_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutTeamsEditor *self = YUT_TEAMS_EDITOR (widget);
  g_autoptr (GString) names = g_string_new (NULL);

  yut_teams_editor_finish_typing (self);
  for (guint rank = 0; rank < YUT_MAX_MEMBERS; rank++)
    for (guint side = 0; side < yut_lineup_count_sides (self->lineup); side++)
      {
        YutMember *member = get_member (self, side, rank);

        if (member != NULL && yut_member_has_name (member)
            && yut_member_get_kind (member) == YUT_PLAYER_PERSON)
          g_string_append_printf (names, "%s\n", yut_member_get_name (member));
      }

  yut_list_dialog_edit_class (widget, self->settings, NULL, names->str);
}

static void
offer_lists (YutTeamsEditor *self, GMenu *menu)
{
  g_auto (GStrv) titles = yut_class_lists_dup_titles (self->settings);
  g_autoptr (GMenu) lists = g_menu_new ();

  for (guint i = 0; titles[i] != NULL; i++)
    {
      g_autofree char *shown = yut_name_dup_isolated (titles[i]);

      yut_menu_append_plain (lists, shown, "teams.deal-list", g_variant_new_string (titles[i]));
    }
  if (titles[0] != NULL)
    g_menu_append_submenu (menu, _ ("_Deal a Class List"), G_MENU_MODEL (lists));
  g_menu_append (menu, _ ("_Keep as a Class List…"), "teams.keep-list");
}

static void
forget_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GSettings *settings = YUT_TEAMS_EDITOR (widget)->settings;

  if (parameter != NULL)
    yut_names_forget (settings, g_variant_get_string (parameter, NULL));
  else
    g_settings_reset (settings, YUT_KNOWN_NAMES_KEY);
}

static void
make_menu (GtkMenuButton *button, gpointer self)
{
  g_auto (GStrv) names =
      g_settings_get_strv (YUT_TEAMS_EDITOR (self)->settings, YUT_KNOWN_NAMES_KEY);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) known = g_menu_new ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *shown = yut_name_dup_isolated (names[i]);

      yut_menu_append_plain (known, shown, "teams.forget", g_variant_new_string (names[i]));
    }

  g_menu_append (menu, _ ("_Empty the Teams"), "teams.clear");
  offer_lists (self, menu);
  if (names[0] != NULL)
    {
      g_menu_append_submenu (menu, _ ("_Forget a Name"), G_MENU_MODEL (known));
      g_menu_append (menu, _ ("Forget _All Names"), "teams.forget-all");
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
make_card (gpointer team, gpointer draft)
{
  return yut_team_card_new (draft, team);
}

static void
yut_teams_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NARROW)
    g_object_set (YUT_TEAMS_EDITOR (object)->cards, "columns", g_value_get_boolean (value) ? 1 : 2,
                  NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
yut_teams_editor_dispose (GObject *object)
{
  YutTeamsEditor *self = YUT_TEAMS_EDITOR (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->lineup);

  G_OBJECT_CLASS (yut_teams_editor_parent_class)->dispose (object);
}

static void
yut_teams_editor_class_init (YutTeamsEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = yut_teams_editor_dispose;
  object_class->set_property = yut_teams_editor_set_property;

  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, YUT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "teams.move", "(uuu)", move_action);
  gtk_widget_class_install_action (widget_class, "teams.move-up", "(uu)", move_up_action);
  gtk_widget_class_install_action (widget_class, "teams.remove", "(uu)", remove_action);
  gtk_widget_class_install_action (widget_class, "teams.shuffle", NULL, shuffle_action);
  gtk_widget_class_install_action (widget_class, "teams.deal-list", "s", deal_list_action);
  gtk_widget_class_install_action (widget_class, "teams.keep-list", NULL, keep_list_action);
  gtk_widget_class_install_action (widget_class, "teams.clear", NULL, clear_action);
  gtk_widget_class_install_action (widget_class, "teams.forget", "s", forget_action);
  gtk_widget_class_install_action (widget_class, "teams.forget-all", NULL, forget_action);

  g_type_ensure (YUT_TYPE_ITEM_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/setup/yut-teams-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, YutTeamsEditor, box);
  gtk_widget_class_bind_template_child (widget_class, YutTeamsEditor, typing);
  gtk_widget_class_bind_template_child (widget_class, YutTeamsEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, YutTeamsEditor, menu_button);
  gtk_widget_class_bind_template_child (widget_class, YutTeamsEditor, status);
  gtk_widget_class_bind_template_child (widget_class, YutTeamsEditor, cards);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
}

static void
yut_teams_editor_init (YutTeamsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  yut_menu_button_set_name (self->menu_button, _ ("Options for Names"));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self, NULL);
  tell_how (self);
}

GtkWidget *
yut_teams_editor_new (YutSession *session)
{
  YutTeamsEditor *self = g_object_new (YUT_TYPE_TEAMS_EDITOR, NULL);
  YutDraft *draft = yut_session_get_draft (session);

  self->settings = g_object_ref (yut_session_get_settings (session));
  self->lineup = g_object_ref (yut_draft_get_lineup (draft));
  gtk_box_insert_child_after (self->box, yut_name_chips_new (self->settings, self->lineup),
                              self->typing);
  yut_item_grid_set_factory (self->cards, make_card, draft);
  g_object_set (self->cards, "model", yut_lineup_get_teams (self->lineup), NULL);
  g_signal_connect_object (self->lineup, "changed", G_CALLBACK (tell_how), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
yut_teams_editor_focus_entry (YutTeamsEditor *self)
{
  gtk_widget_grab_focus (self->entry);
  yut_widget_reveal (GTK_WIDGET (self));
}

void
yut_teams_editor_finish_typing (YutTeamsEditor *self)
{
  g_auto (GStrv) names = yut_names_read_list (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autofree char *left = NULL;
  guint n_added = 0;

  while (names[n_added] != NULL && add_name (self, names[n_added]))
    n_added++;

  left = g_strjoinv (", ", names + n_added);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), left);
}
