#include "yut-entry-form.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-bindings.h"
#include "yut-dialogs.h"
#include "yut-preset-row.h"
#include "yut-rows.h"
#include "yut-widgets.h"

struct _YutEntryForm
{
  AdwBin parent_instance;

  GtkTextView *teams;
  GtkLabel *status;
  GtkWidget *third;

  YutSession *session;
};

G_DEFINE_FINAL_TYPE (YutEntryForm, yut_entry_form, ADW_TYPE_BIN)

static YutBracket *
read_teams (YutEntryForm *self, GError **error)
{
  g_autofree char *text = yut_text_view_dup_text (self->teams);

  return yut_tournament_read_entrants (text, error);
}

static char *
describe (YutBracket *entrants)
{
  guint n_teams = entrants->n_teams;
  g_autofree char *teams = g_strdup_printf (ngettext ("%u team", "%u teams", n_teams), n_teams);
  g_autofree char *byes = NULL;
  guint n_byes;

  if (!yut_bracket_draw (entrants, NULL, NULL))
    return g_strdup (_ ("A knock-out needs at least three teams"));

  n_byes = entrants->size - n_teams;
  byes = g_strdup_printf (ngettext ("%u goes straight to the second round",
                                    "%u go straight to the second round", n_byes),
                          n_byes);
  return g_strjoin (" · ", teams, n_byes > 0 ? byes : NULL, NULL);
}

static void
changed_cb (YutEntryForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (YutBracket) entrants = read_teams (self, &error);
  g_autofree char *status = entrants != NULL ? describe (entrants) : g_strdup (error->message);

  if (error != NULL && !g_str_equal (status, gtk_label_get_text (self->status))
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    yut_announce (self, status);
  gtk_label_set_text (self->status, status);
  yut_widget_set_style (GTK_WIDGET (self->status), "error", error != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entry.draw",
                                 entrants != NULL && entrants->n_teams >= YUT_FEWEST_ENTRANTS);
}

static void
draw_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  YutEntryForm *self = YUT_ENTRY_FORM (widget);
  g_autoptr (YutBracket) entrants = NULL;
  g_autoptr (GError) error = NULL;

  yut_widget_finish_composing (widget);
  entrants = read_teams (self, &error);
  if (entrants != NULL)
    entrants->plays_for_third = gtk_switch_get_active (GTK_SWITCH (self->third));
  if (entrants == NULL || !yut_session_begin_tournament (self->session, entrants, &error))
    yut_dialog_report (widget, _ ("Cannot Make the Draw"), error->message, NULL);
}

static void
yut_entry_form_finalize (GObject *object)
{
  g_object_unref (YUT_ENTRY_FORM (object)->session);

  G_OBJECT_CLASS (yut_entry_form_parent_class)->finalize (object);
}

static gboolean
yut_entry_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (YUT_ENTRY_FORM (widget)->teams));
}

static void
yut_entry_form_class_init (YutEntryFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_entry_form_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = yut_entry_form_grab_focus;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "entry.draw", NULL, draw_action);
}

static void
yut_entry_form_init (YutEntryForm *self)
{
}

static void
add_teams (YutEntryForm *self, AdwPreferencesPage *form)
{
  AdwPreferencesGroup *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "title", C_ ("knock-out", "Teams"), "description",
      _ ("Type or paste one team on each line. To show their faces, name the members after a colon, as in “Tigers: Mina, Joon”."),
      NULL);
  GtkTextBuffer *buffer;

  adw_preferences_group_add (group, yut_text_area_new (C_ ("knock-out", "Teams"), &self->teams));
  self->status = GTK_LABEL (yut_label_new (NULL, NULL));
  gtk_widget_set_margin_top (GTK_WIDGET (self->status), 6);
  adw_preferences_group_add (group, GTK_WIDGET (self->status));
  adw_preferences_page_add (form, group);

  buffer = gtk_text_view_get_buffer (self->teams);
  g_settings_bind (yut_session_get_settings (self->session), "entrants", buffer, "text",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);
}

static void
add_terms (YutEntryForm *self, AdwPreferencesPage *form)
{
  GtkListBox *list = yut_list_group_add (form, _ ("Every Game"), NULL, NULL, NULL);
  YutDraft *draft = yut_session_get_draft (self->session);
  GtkWidget *rules = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Rules"), NULL);
  GtkWidget *real_sticks;

  yut_preset_row_bind (ADW_COMBO_ROW (rules), draft);
  gtk_list_box_append (list, rules);
  gtk_list_box_append (list, yut_link_row_new (_ ("House Rules"),
                                               _ ("Change any rule, the pieces or the board"),
                                               "house-rules"));
  gtk_list_box_append (list, yut_time_limit_row_new (draft));
  gtk_list_box_append (list, yut_switch_row_new (_ ("Real Sticks"),
                                                 _ ("Throw your own sticks, and press the result"),
                                                 &real_sticks));
  yut_bind_both_ways (draft, "real-sticks", real_sticks, "active");
}

GtkWidget *
yut_entry_form_new (YutSession *session)
{
  YutEntryForm *self = g_object_new (YUT_TYPE_ENTRY_FORM, NULL);
  AdwPreferencesPage *form = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  self->session = g_object_ref (session);
  add_teams (self, form);
  gtk_list_box_append (yut_list_group_add (form, NULL, NULL, NULL, NULL),
                       yut_switch_row_new (_ ("Play-off for Third Place"), NULL, &self->third));
  g_settings_bind (yut_session_get_settings (session), "play-for-third", self->third, "active",
                   G_SETTINGS_BIND_DEFAULT);
  add_terms (self, form);
  adw_bin_set_child (ADW_BIN (self), yut_form_new (form, _ ("Make the Draw"), "entry.draw"));

  return GTK_WIDGET (self);
}
