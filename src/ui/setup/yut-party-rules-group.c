#include "yut-party-rules-group.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-points-row.h"
#include "yut-text-row.h"

struct _YutPartyRulesGroup
{
  AdwPreferencesGroup parent_instance;

  AdwPreferencesRow *places_row;
  AdwPreferencesRow *nak_row;
  AdwComboRow *empty_back_row;
};

G_DEFINE_FINAL_TYPE (YutPartyRulesGroup, yut_party_rules_group, ADW_TYPE_PREFERENCES_GROUP)

/* A rule that cannot act says what it needs, but can still be set: kept rules suit any table. */
static void
describe_rules (YutPartyRulesGroup *self, GParamSpec *pspec, YutDraft *draft)
{
  const YutSetup *setup = yut_draft_get_setup (draft);

  g_object_set (self->places_row, "subtitle",
                setup->n_sides > 2 ? _ ("The others go on for second and third place")
                                   : _ ("Needs three or four sides"),
                NULL);
  g_object_set (self->nak_row, "subtitle",
                setup->rules.nak_percent > 0 ? _ ("Any throws you had kept are lost too")
                                             : _ ("Needs Nak, under The Sticks"),
                NULL);
  g_object_set (self->empty_back_row, "subtitle",
                setup->rules.backdo ? _ ("While a side has no piece on the board")
                                    : _ ("Needs a marked stick, under Back-do"),
                NULL);
}

static AdwPreferencesRow *
add_switch (YutPartyRulesGroup *self, YutDraft *draft, YutOption option, const char *title)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwPreferencesRow *row =
      g_object_new (YUT_TYPE_TEXT_ROW, "title", title, "suffix", toggle, "action-name",
                    "row.activate-suffix", "focusable", FALSE, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_RELATION_LABELLED_BY, row,
                                  NULL, -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  row, NULL, -1);
  yut_bind_both_ways (draft, yut_option_info (option)->key, toggle, "active");
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));

  return row;
}

static AdwComboRow *
add_empty_back (YutPartyRulesGroup *self, YutDraft *draft)
{
  const char *const choices[] = {
    [YUT_EMPTY_BACK_LOST] = C_ ("empty back-do", "Is lost"),
    [YUT_EMPTY_BACK_DO] = C_ ("empty back-do", "To the first space"),
    [YUT_EMPTY_BACK_LAST] = C_ ("empty back-do", "To the last space"),
    [YUT_EMPTY_BACK_HOME] = C_ ("empty back-do", "Straight home"),
    NULL,
  };
  g_autoptr (GtkStringList) model = gtk_string_list_new (choices);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title",
                                   _ ("Back-do with Nothing on the Board"), "model", model, NULL);

  yut_bind_both_ways (draft, yut_option_info (YUT_OPTION_EMPTY_BACK)->key, row, "selected");
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));

  return row;
}

static void
yut_party_rules_group_class_init (YutPartyRulesGroupClass *klass)
{
}

static void
yut_party_rules_group_init (YutPartyRulesGroup *self)
{
}

void
yut_party_rules_group_bind (YutPartyRulesGroup *self, YutDraft *draft)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);

  adw_preferences_group_add (group, yut_points_row_new (draft, YUT_OPTION_TRAP));
  adw_preferences_group_add (group, yut_points_row_new (draft, YUT_OPTION_TWIN));
  self->places_row = add_switch (self, draft, YUT_OPTION_PLACES, _ ("Play On for Places"));
  self->nak_row = add_switch (self, draft, YUT_OPTION_NAK_LOSES, _ ("Nak Ends the Turn"));
  self->empty_back_row = add_empty_back (self, draft);

  g_signal_connect_object (draft, "notify", G_CALLBACK (describe_rules), self, G_CONNECT_SWAPPED);
  describe_rules (self, NULL, draft);
}
