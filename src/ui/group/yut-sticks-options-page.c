#include "yut-sticks-options-page.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-rows.h"
#include "yut-text-row.h"
#include "yut-widgets.h"

struct _YutSticksOptionsPage
{
  YutPage parent_instance;

  GtkListBox *rules;
  GtkListBox *turns;
};

G_DEFINE_FINAL_TYPE (YutSticksOptionsPage, yut_sticks_options_page, YUT_TYPE_PAGE)

#define SET_KEY "yut-rule-set"

static YutLooseSticks *
get_sticks (gpointer page)
{
  return yut_session_get_loose_sticks (yut_page_get_session (page));
}

static void
toggled_cb (YutSticksOptionsPage *self, GtkCheckButton *radio)
{
  if (gtk_check_button_get_active (radio))
    yut_loose_sticks_follow (get_sticks (self), g_object_get_data (G_OBJECT (radio), SET_KEY));
}

/* @set is NULL for its own settings. */
static GtkCheckButton *
add_choice (YutSticksOptionsPage *self, GtkCheckButton *sibling, YutRuleSet *set)
{
  g_autofree char *kept = NULL;
  g_autofree char *title =
      set != NULL ? yut_rule_set_dup_label (set) : g_strdup (_ ("Its Own Settings"));
  g_autofree char *summary = NULL;
  GtkCheckButton *radio;

  g_object_get (get_sticks (self), "kept-name", &kept, NULL);
  if (set != NULL)
    g_object_get (set, "summary", &summary, NULL);
  gtk_list_box_append (self->rules, yut_radio_row_new (sibling, title, summary, &radio));
  gtk_check_button_set_active (
      radio, g_strcmp0 (kept, set != NULL ? yut_rule_set_get_name (set) : NULL) == 0);
  if (set != NULL)
    g_object_set_data_full (G_OBJECT (radio), SET_KEY, g_object_ref (set), g_object_unref);
  g_signal_connect_object (radio, "toggled", G_CALLBACK (toggled_cb), self, G_CONNECT_SWAPPED);

  return radio;
}

/* Rules are kept only while another page is on show. */
static void
yut_sticks_options_page_map (GtkWidget *widget)
{
  YutSticksOptionsPage *self = YUT_STICKS_OPTIONS_PAGE (widget);
  GListModel *sets = yut_shelf_get_sets (
      yut_draft_get_shelf (yut_session_get_draft (yut_page_get_session (YUT_PAGE (self)))));
  g_autofree char *kept = NULL;
  GtkCheckButton *first;

  g_object_get (get_sticks (self), "kept-name", &kept, NULL);
  yut_list_box_empty (self->rules);
  gtk_widget_set_visible (GTK_WIDGET (self->rules),
                          g_list_model_get_n_items (sets) > YUT_N_PRESETS || kept != NULL);
  first = add_choice (self, NULL, NULL);
  for (guint i = YUT_N_PRESETS; i < g_list_model_get_n_items (sets); i++)
    add_choice (self, first, yut_list_peek (sets, i));

  GTK_WIDGET_CLASS (yut_sticks_options_page_parent_class)->map (widget);
}

static void
shown_cb (YutSticksOptionsPage *self)
{
  yut_turn_order_suggest (
      yut_loose_sticks_get_order (get_sticks (self)),
      yut_draft_get_setup (yut_session_get_draft (yut_page_get_session (YUT_PAGE (self)))));
}

static void
yut_sticks_options_page_constructed (GObject *object)
{
  YutSticksOptionsPage *self = YUT_STICKS_OPTIONS_PAGE (object);
  YutTurnOrder *order = yut_loose_sticks_get_order (get_sticks (self));
  GtkWidget *names =
      g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Names in order, with commas"), NULL);
  GtkWidget *toggle;

  G_OBJECT_CLASS (yut_sticks_options_page_parent_class)->constructed (object);

  gtk_list_box_append (self->turns,
                       yut_switch_row_new (_ ("Show Whose Turn It Is"), NULL, &toggle));
  gtk_list_box_append (self->turns, names);
  yut_bind_both_ways (order, "shown", toggle, "active");
  yut_bind_both_ways (order, "names", names, "text");
  g_object_bind_property (order, "shown", names, "sensitive", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (shown_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
yut_sticks_options_page_class_init (YutSticksOptionsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = yut_sticks_options_page_constructed;
  GTK_WIDGET_CLASS (klass)->map = yut_sticks_options_page_map;
}

static void
yut_sticks_options_page_init (YutSticksOptionsPage *self)
{
  AdwPreferencesPage *form = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  self->rules = yut_list_group_add (form, _ ("Back-do, Nak and the Odds"),
                                    _ ("House rules that you keep under a name are listed here."),
                                    NULL, NULL);
  self->turns = yut_list_group_add (form, _ ("Turns"), NULL, NULL, NULL);
  g_object_set (self, "title", _ ("Rules and Turns"), "content", form, NULL);
}
