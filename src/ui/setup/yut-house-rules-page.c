#include "yut-house-rules-page.h"

#include <glib/gi18n.h>

#include "yut-group-options.h"
#include "yut-naming-dialog.h"
#include "yut-party-rules-group.h"
#include "yut-rule-book.h"
#include "yut-text-row.h"
#include "yut-widgets.h"
#include "yut-words.h"

#define PAGE_INCREMENT 5

struct _YutHouseRulesPage
{
  YutPage parent_instance;

  AdwPreferencesPage *groups;
  GtkSpinButton *pieces_spin;
  AdwComboRow *starter_row;
  AdwComboRow *shape_row;
  AdwPreferencesGroup *banking_group;
  AdwPreferencesGroup *backdo_group;
  GtkSpinButton *flat_spin;
  GtkSpinButton *nak_spin;
  YutPartyRulesGroup *party_group;
  AdwPreferencesGroup *group_options;
  GtkWidget *more_group;

  GBinding *starter_binding;
};

G_DEFINE_FINAL_TYPE (YutHouseRulesPage, yut_house_rules_page, YUT_TYPE_PAGE)

static YutDraft *
get_draft (gpointer page)
{
  return yut_session_get_draft (yut_page_get_session (page));
}

/* Few families change these, so they are shown only on request, or once one is changed. Any option
 * of the rule book that has no place of its own on the page is one of them. */
static gboolean
is_finer (const YutRule *rule)
{
  return rule->choice != NULL && rule->option != YUT_OPTION_BANKING
         && rule->option != YUT_OPTION_BACKDO;
}

static void
add_choices (YutHouseRulesPage *self, AdwPreferencesGroup *group, YutOption option)
{
  GtkCheckButton *radio = NULL;

  for (const YutRule *rule = yut_rule_book; rule->id != NULL; rule++)
    if (rule->option == option && rule->choice != NULL)
      {
        adw_preferences_group_set_title (group, _ (rule->heading));
        radio = yut_group_add_radio (group, radio, _ (rule->choice), _ (rule->text));
        yut_radio_bind (radio, get_draft (self), yut_option_info (option)->key, rule->value);
      }
}

static void
show_finer_rules (YutHouseRulesPage *self)
{
  if (!gtk_widget_get_visible (self->more_group))
    return;

  for (const YutRule *rule = yut_rule_book; rule->id != NULL; rule++)
    if (is_finer (rule) && rule[1].option != rule->option)
      {
        AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

        add_choices (self, group, rule->option);
        adw_preferences_page_add (self->groups, group);
      }

  gtk_widget_set_visible (self->more_group, FALSE);
}

static void
more_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutHouseRulesPage *self = YUT_HOUSE_RULES_PAGE (widget);
  GtkViewport *viewport =
      GTK_VIEWPORT (gtk_widget_get_ancestor (self->more_group, GTK_TYPE_VIEWPORT));
  GtkWidget *first;

  /* The new rows have no place yet, so scrolling to the focus would go to the top. */
  gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  show_finer_rules (self);
  first = gtk_widget_get_next_sibling (self->more_group);
  gtk_widget_child_focus (first, GTK_DIR_TAB_FORWARD);
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  yut_widget_reveal (first);
}

static void
bind_spin (YutHouseRulesPage *self, GtkSpinButton *spin, const char *property)
{
  const GParamSpecUInt *range = G_PARAM_SPEC_UINT (
      g_object_class_find_property (G_OBJECT_GET_CLASS (get_draft (self)), property));

  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), range->minimum, range->minimum,
                            range->maximum, 1, PAGE_INCREMENT, 0);
  yut_bind_both_ways (get_draft (self), property, spin, "value");
}

static void
restore_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_draft_restore_defaults (get_draft (widget));
}

static void
keep_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_naming_dialog_keep (widget, yut_draft_get_shelf (get_draft (widget)));
}

static void
allow_keeping (GtkWidget *widget, const GValue *has_changes, gconstpointer data)
{
  gtk_widget_action_set_enabled (widget, "rules.keep", g_value_get_boolean (has_changes));
}

/* The players can change only while another page is on show. */
static void
yut_house_rules_page_map (GtkWidget *widget)
{
  YutHouseRulesPage *self = YUT_HOUSE_RULES_PAGE (widget);
  const YutSetup *setup = yut_draft_get_setup (get_draft (self));
  g_autoptr (GtkStringList) starters = gtk_string_list_new (NULL);

  for (guint seat = 0; seat < yut_setup_count_seats (setup); seat++)
    gtk_string_list_take (starters, yut_setup_count_seats (setup) > setup->n_sides
                                        ? yut_words_player (setup, seat)
                                        : yut_words_side (setup, seat));
  gtk_string_list_append (starters, _ ("Highest throw"));
  adw_combo_row_set_model (self->starter_row, G_LIST_MODEL (starters));
  self->starter_binding =
      yut_bind_both_ways (get_draft (self), "starter", self->starter_row, "selected");

  for (const YutRule *rule = yut_rule_book; rule->id != NULL; rule++)
    if (is_finer (rule) && yut_rules_is_house_rule (&setup->rules, rule->option))
      show_finer_rules (self);

  GTK_WIDGET_CLASS (yut_house_rules_page_parent_class)->map (widget);
}

static void
yut_house_rules_page_unmap (GtkWidget *widget)
{
  g_clear_pointer (&YUT_HOUSE_RULES_PAGE (widget)->starter_binding, g_binding_unbind);

  GTK_WIDGET_CLASS (yut_house_rules_page_parent_class)->unmap (widget);
}

static void
yut_house_rules_page_constructed (GObject *object)
{
  YutHouseRulesPage *self = YUT_HOUSE_RULES_PAGE (object);

  G_OBJECT_CLASS (yut_house_rules_page_parent_class)->constructed (object);

  yut_bind_both_ways (get_draft (self), "shape", self->shape_row, "selected");
  bind_spin (self, self->pieces_spin, "pieces");
  bind_spin (self, self->flat_spin, yut_option_info (YUT_OPTION_FLAT)->key);
  bind_spin (self, self->nak_spin, yut_option_info (YUT_OPTION_NAK)->key);
  add_choices (self, self->banking_group, YUT_OPTION_BANKING);
  add_choices (self, self->backdo_group, YUT_OPTION_BACKDO);
  yut_party_rules_group_bind (self->party_group, get_draft (self));
  yut_group_options_fill (self->group_options, yut_page_get_session (YUT_PAGE (self)));
  yut_follow (self, get_draft (self), "has-changes", allow_keeping, NULL);
}

static void
yut_house_rules_page_class_init (YutHouseRulesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = yut_house_rules_page_constructed;
  widget_class->map = yut_house_rules_page_map;
  widget_class->unmap = yut_house_rules_page_unmap;

  gtk_widget_class_install_action (widget_class, "rules.restore", NULL, restore_action);
  gtk_widget_class_install_action (widget_class, "rules.keep", NULL, keep_action);
  gtk_widget_class_install_action (widget_class, "rules.more", NULL, more_action);

  g_type_ensure (YUT_TYPE_PARTY_RULES_GROUP);
  g_type_ensure (YUT_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/yutnori/setup/yut-house-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, groups);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, pieces_spin);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, starter_row);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, shape_row);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, flat_spin);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, nak_spin);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, banking_group);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, backdo_group);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, party_group);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, group_options);
  gtk_widget_class_bind_template_child (widget_class, YutHouseRulesPage, more_group);
}

static void
yut_house_rules_page_init (YutHouseRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
