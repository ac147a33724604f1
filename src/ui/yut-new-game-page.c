/* Choosing the rules and the players. */

#include <glib/gi18n.h>

#include "yut-page.h"
#include "yut-piece-icon.h"
#include "yut-widgets.h"
#include "yut-words.h"

/* The items of the table row, after those for two, three and four players. */
#define TWO_TEAMS 3

G_DECLARE_FINAL_TYPE (YutNewGamePage, yut_new_game_page, YUT, NEW_GAME_PAGE, YutPage)

struct _YutNewGamePage
{
  YutPage parent_instance;

  AdwPreferencesGroup *rules_group;
  AdwPreferencesGroup *players_group;
  AdwComboRow *table_row;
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
      gtk_drop_down_get_selected (GTK_DROP_DOWN (chooser)) == 0 ? YUT_PLAYER_PERSON
                                                                : YUT_PLAYER_SCORER;
}

static GtkWidget *
make_seat_row (YutNewGamePage *self, guint seat)
{
  const char *const kinds[] = { yut_words_player_kind (YUT_PLAYER_PERSON),
                                yut_words_player_kind (YUT_PLAYER_SCORER), NULL };
  g_autofree char *default_name = yut_words_default_name (self->draft, seat);
  const char *name = self->draft->names[seat];
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", default_name, "text",
                                 name != NULL ? name : "", NULL);
  GtkWidget *chooser = gtk_drop_down_new_from_strings (kinds);

  gtk_widget_set_valign (chooser, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (chooser, _ ("Played By"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (chooser),
                              self->draft->kinds[seat] != YUT_PLAYER_PERSON);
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
  return setup->rules.teams ? TWO_TEAMS : setup->n_sides - 2;
}

static void
show_table (YutNewGamePage *self)
{
  adw_combo_row_set_selected (self->table_row, table_item (self->draft));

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

  if (item <= TWO_TEAMS && item != table_item (self->draft))
    {
      yut_setup_change_table (self->draft, item == TWO_TEAMS ? 2 : item + 2, item == TWO_TEAMS);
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
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "group", self->preset_checks[0], "valign",
                    GTK_ALIGN_CENTER, "active", preset == self->draft->rules.preset, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", yut_words_preset (preset), "subtitle",
                    _ (yut_preset_info (preset)->summary), "activatable-widget", check, NULL);

  self->preset_checks[preset] = GTK_CHECK_BUTTON (check);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_preferences_group_add (self->rules_group, row);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (preset_toggled_cb), self);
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
  gtk_widget_class_bind_template_child (widget_class, YutNewGamePage, start_button);
}

static void
yut_new_game_page_init (YutNewGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
