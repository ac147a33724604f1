/* Choosing the rules and the players. */

#include <glib/gi18n.h>

#include "yut-page.h"
#include "yut-piece-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* The table row has this many items for two to four players, and as many again for teams. */
#define N_TABLE_SIZES 3

static const YutPlayerKind offered_kinds[] = {
  YUT_PLAYER_PERSON, YUT_PLAYER_BEGINNER, YUT_PLAYER_CASUAL, YUT_PLAYER_STRONG, YUT_PLAYER_MASTER,
};

G_DECLARE_FINAL_TYPE (YutNewGamePage, yut_new_game_page, YUT, NEW_GAME_PAGE, YutPage)

struct _YutNewGamePage
{
  YutPage parent_instance;

  AdwPreferencesGroup *rules_group;
  AdwPreferencesGroup *players_group;
  AdwComboRow *table_row;
  AdwActionRow *house_rules_row;
  GtkSwitch *real_sticks_switch;
  GtkWidget *start_button;

  YutSetup *draft;
  GtkCheckButton *preset_checks[YUT_N_PRESETS];
  GtkWidget *seat_rows[YUT_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (YutNewGamePage, yut_new_game_page, YUT_TYPE_PAGE)

static guint
seat_of (const YutNewGamePage *self, GtkWidget *widget)
{
  const GtkWidget *row = gtk_widget_get_ancestor (widget, ADW_TYPE_ENTRY_ROW);
  guint seat = 0;

  while (self->seat_rows[seat] != row)
    seat++;

  return seat;
}

static void
name_changed_cb (YutNewGamePage *self, GtkWidget *row)
{
  yut_setup_set_name (self->draft, seat_of (self, row), gtk_editable_get_text (GTK_EDITABLE (row)));
}

static void
kind_changed_cb (YutNewGamePage *self, GParamSpec *pspec, GtkWidget *chooser)
{
  self->draft->kinds[seat_of (self, chooser)] =
      offered_kinds[gtk_drop_down_get_selected (GTK_DROP_DOWN (chooser))];
}

static GtkWidget *
make_kind_chooser (YutPlayerKind kind)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GtkWidget *chooser;
  guint selected = 1;

  for (guint i = 0; i < G_N_ELEMENTS (offered_kinds); i++)
    {
      gtk_string_list_append (names, yut_words_player_kind (offered_kinds[i]));
      if (offered_kinds[i] == kind)
        selected = i;
    }

  chooser = gtk_drop_down_new (g_object_ref (G_LIST_MODEL (names)), NULL);
  g_object_set (chooser, "selected", selected, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                _ ("Played By"), NULL);

  return chooser;
}

static GtkWidget *
make_seat_row (YutNewGamePage *self, guint seat)
{

  g_autofree char *default_name = yut_words_default_name (self->draft, seat);
  const char *name = self->draft->names[seat];
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", default_name, "text",
                                 name != NULL ? name : "", NULL);
  GtkWidget *chooser = make_kind_chooser (self->draft->kinds[seat]);

  adw_entry_row_add_prefix (
      ADW_ENTRY_ROW (row),
      yut_piece_icon_new (seat % self->draft->n_sides, yut_words_say_horses (&self->draft->rules)));
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (row), chooser);
  g_signal_connect_swapped (row, "changed", G_CALLBACK (name_changed_cb), self);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (kind_changed_cb), self);

  return row;
}

static guint
table_item (const YutSetup *setup)
{
  return (setup->rules.teams ? N_TABLE_SIZES : 0) + setup->n_sides - 2;
}

static void
show_table (YutNewGamePage *self)
{
  adw_combo_row_set_selected (self->table_row, table_item (self->draft));
  adw_action_row_set_subtitle (self->house_rules_row,
                               yut_rules_has_house_rules (&self->draft->rules)
                                   ? _ ("Some rules are changed")
                                   : _ ("Change any rule, the pieces or the board"));

  for (guint seat = 0; seat < YUT_MAX_SEATS; seat++)
    {
      if (self->seat_rows[seat] != NULL)
        adw_preferences_group_remove (self->players_group,
                                      g_steal_pointer (&self->seat_rows[seat]));
      if (seat < yut_setup_count_seats (self->draft))
        {
          self->seat_rows[seat] = make_seat_row (self, seat);
          adw_preferences_group_add (self->players_group, self->seat_rows[seat]);
        }
    }
}

static void
table_changed_cb (YutNewGamePage *self)
{
  guint item = adw_combo_row_get_selected (self->table_row);

  if (item < 2 * N_TABLE_SIZES && item != table_item (self->draft))
    {
      yut_setup_change_table (self->draft, item % N_TABLE_SIZES + 2, item >= N_TABLE_SIZES);
      show_table (self);
    }
}

static void
preset_toggled_cb (YutNewGamePage *self, GtkCheckButton *check)
{
  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    if (self->preset_checks[preset] == check && gtk_check_button_get_active (check))
      {
        yut_setup_change_preset (self->draft, preset);
        show_table (self);
      }
}

static void
add_preset_row (YutNewGamePage *self, YutPreset preset)
{
  GtkCheckButton *check =
      yut_group_add_radio (self->rules_group, self->preset_checks[0], yut_words_preset (preset),
                           _ (yut_preset_info (preset)->summary));

  self->preset_checks[preset] = check;
  gtk_check_button_set_active (check, preset == self->draft->rules.preset);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (preset_toggled_cb), self);
}

static void
real_sticks_changed_cb (YutNewGamePage *self)
{
  self->draft->real_sticks = gtk_switch_get_active (self->real_sticks_switch);
}

static void
yut_new_game_page_populate (YutPage *page)
{
  YutNewGamePage *self = YUT_NEW_GAME_PAGE (page);

  self->draft = yut_session_get_draft (yut_page_get_session (page));
  for (YutPreset preset = 0; preset < YUT_N_PRESETS; preset++)
    add_preset_row (self, preset);
  show_table (self);
  g_signal_connect_swapped (self->table_row, "notify::selected", G_CALLBACK (table_changed_cb),
                            self);
  gtk_switch_set_active (self->real_sticks_switch, self->draft->real_sticks);
  g_signal_connect_swapped (self->real_sticks_switch, "notify::active",
                            G_CALLBACK (real_sticks_changed_cb), self);
  yut_page_set_focus_widget (page, self->start_button);
}

static void
yut_new_game_page_class_init (YutNewGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_new_game_page_populate;

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, rules_group);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, players_group);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, table_row);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, house_rules_row);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, real_sticks_switch);
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, start_button);
}

static void
yut_new_game_page_init (YutNewGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
