/* Every option of the rules, and the rest of the table, for the game about to start. */

#include <glib/gi18n.h>

#include "yut-page.h"
#include "yut-rule-book.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define RULE_KEY "yut-rule"

G_DECLARE_FINAL_TYPE (YutHouseRulesPage, yut_house_rules_page, YUT, HOUSE_RULES_PAGE, YutPage)

struct _YutHouseRulesPage
{
  YutPage parent_instance;

  AdwPreferencesPage *groups;
  GtkSpinButton *pieces_spin;
  AdwComboRow *first_row;
  AdwComboRow *shape_row;
  GtkSpinButton *flat_spin;
  GtkSpinButton *nak_spin;

  YutSetup *draft;
};

G_DEFINE_FINAL_TYPE (YutHouseRulesPage, yut_house_rules_page, YUT_TYPE_PAGE)

static void
show_title (YutHouseRulesPage *self)
{
  g_autofree char *rules = yut_words_rules (&self->draft->rules);

  yut_page_set_title (YUT_PAGE (self), _ ("House Rules"), rules);
}

static void
rule_toggled_cb (YutHouseRulesPage *self, GtkCheckButton *check)
{
  const YutRule *rule = g_object_get_data (G_OBJECT (check), RULE_KEY);

  if (gtk_check_button_get_active (check))
    yut_rules_set_option (&self->draft->rules, rule->option, rule->value);
  show_title (self);
}

static void
table_changed_cb (YutHouseRulesPage *self)
{
  guint first = adw_combo_row_get_selected (self->first_row);

  self->draft->n_pieces = gtk_spin_button_get_value_as_int (self->pieces_spin);
  self->draft->first_seat =
      first < yut_setup_count_seats (self->draft) ? first : YUT_HIGHEST_THROW_STARTS;
  self->draft->shape = adw_combo_row_get_selected (self->shape_row);
  self->draft->rules.flat_percent = gtk_spin_button_get_value_as_int (self->flat_spin);
  self->draft->rules.nak_percent = gtk_spin_button_get_value_as_int (self->nak_spin);
  show_title (self);
}

static void
add_rules (YutHouseRulesPage *self)
{
  AdwPreferencesGroup *group = NULL;
  GtkCheckButton *check = NULL;

  for (const YutRule *rule = yut_rule_book; rule->id != NULL; rule++)
    {
      if (rule->choice == NULL)
        continue;

      if (rule->value == 0)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (rule->heading), NULL);
          adw_preferences_page_add (self->groups, group);
          check = NULL;
        }

      check = yut_group_add_radio (group, check, _ (rule->choice), _ (rule->text));
      gtk_check_button_set_active (check, yut_rule_applies (rule, &self->draft->rules));
      g_object_set_data (G_OBJECT (check), RULE_KEY, (gpointer) rule);
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (rule_toggled_cb), self);
    }
}

static void
list_starters (YutHouseRulesPage *self)
{
  g_autoptr (GtkStringList) starters = gtk_string_list_new (NULL);
  guint n_seats = yut_setup_count_seats (self->draft);

  for (guint seat = 0; seat < n_seats; seat++)
    gtk_string_list_take (starters, yut_words_seat (self->draft, seat));
  gtk_string_list_append (starters, _ ("Highest throw"));

  adw_combo_row_set_model (self->first_row, G_LIST_MODEL (starters));
  adw_combo_row_set_selected (self->first_row, MIN (self->draft->first_seat, n_seats));
}

static void
set_up_spin (YutHouseRulesPage *self, GtkSpinButton *spin, guint value, guint min, guint max)
{
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), value, min, max, 1, 5, 0);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (table_changed_cb), self);
}

static void
set_up_option_spin (YutHouseRulesPage *self, GtkSpinButton *spin, YutOption option)
{
  set_up_spin (self, spin, yut_rules_get_option (&self->draft->rules, option),
               yut_option_info (option)->min, yut_option_info (option)->max);
}

static void
restore_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutSetup *draft = YUT_HOUSE_RULES_PAGE (widget)->draft;
  gboolean teams = draft->rules.teams;
  guint n_sides = draft->n_sides;

  yut_setup_change_preset (draft, draft->rules.preset);
  yut_setup_change_table (draft, n_sides, teams);
  draft->first_seat = 0;
  gtk_widget_activate_action (widget, "win.show", "s", "house-rules");
}

static void
yut_house_rules_page_populate (YutPage *page)
{
  YutHouseRulesPage *self = YUT_HOUSE_RULES_PAGE (page);

  self->draft = yut_session_get_draft (yut_page_get_session (page));

  list_starters (self);
  adw_combo_row_set_selected (self->shape_row, self->draft->shape);
  set_up_spin (self, self->pieces_spin, self->draft->n_pieces, 1, YUT_MAX_PIECES);
  set_up_option_spin (self, self->flat_spin, YUT_OPTION_FLAT);
  set_up_option_spin (self, self->nak_spin, YUT_OPTION_NAK);
  g_signal_connect_swapped (self->first_row, "notify::selected", G_CALLBACK (table_changed_cb),
                            self);
  g_signal_connect_swapped (self->shape_row, "notify::selected", G_CALLBACK (table_changed_cb),
                            self);

  add_rules (self);
  show_title (self);
}

static void
yut_house_rules_page_class_init (YutHouseRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  YUT_PAGE_CLASS (klass)->populate = yut_house_rules_page_populate;

  gtk_widget_class_install_action (widget_class, "rules.restore", NULL, restore_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/yutnori/yut-house-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, groups);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, pieces_spin);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, first_row);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, shape_row);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, flat_spin);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, nak_spin);
}

static void
yut_house_rules_page_init (YutHouseRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
