#include "yut-team-name-dialog.h"

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-widgets.h"

#define FORM_KEY "yut-form"
#define WIDEST_CHOICE 24

typedef struct
{
  YutPage *page;
  AdwMessageDialog *dialog;
  GtkDropDown *teams;
  GtkEditable *entry;
} Form;

static YutTournament *
get_tournament (YutPage *page)
{
  return yut_session_get_tournament (yut_page_get_session (page));
}

static void
free_form (gpointer form)
{
  g_object_unref (((Form *) form)->page);
  g_free (form);
}

static void
typed_cb (const Form *form)
{
  g_autoptr (GError) error = NULL;
  gboolean is_good = yut_tournament_check_name (get_tournament (form->page),
                                                gtk_drop_down_get_selected (form->teams),
                                                gtk_editable_get_text (form->entry), &error);

  adw_message_dialog_set_response_enabled (form->dialog, "confirm", is_good);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (GTK_WIDGET (form->entry))),
                      is_good ? "" : error->message);
}

static void
chosen_cb (const Form *form)
{
  GtkStringObject *team = gtk_drop_down_get_selected_item (form->teams);

  if (team == NULL)
    return;

  gtk_editable_set_text (form->entry, gtk_string_object_get_string (team));
  typed_cb (form);
}

static void
confirm_cb (const Form *form)
{
  g_autoptr (GError) error = NULL;

  if (!yut_tournament_rename (get_tournament (form->page), gtk_drop_down_get_selected (form->teams),
                              gtk_editable_get_text (form->entry), &error))
    yut_dialog_report (GTK_WIDGET (form->page), _ ("Cannot Rename the Team"), error->message, NULL);
}

/* GTK's own label would stretch the dialog to the longest name. */
static void
bind_choice_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item,
      g_object_new (GTK_TYPE_LABEL, "label",
                    gtk_string_object_get_string (gtk_list_item_get_item (item)), "xalign", 0.0,
                    "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", WIDEST_CHOICE, NULL));
}

static GtkDropDown *
make_choice (const YutBracket *bracket)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkWidget *choice;

  for (guint team = 0; team < bracket->n_teams; team++)
    gtk_string_list_append (names, bracket->teams[team].name);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice_cb), NULL);
  choice = g_object_new (GTK_TYPE_DROP_DOWN, "factory", factory, "model", names, NULL);
  yut_widget_set_accessible_label (choice, _ ("Team to Rename"));

  return GTK_DROP_DOWN (choice);
}

void
yut_team_name_dialog_present (YutPage *page)
{
  const YutBracket *bracket = yut_tournament_get_bracket (get_tournament (page));
  Form *form;

  if (bracket == NULL)
    return;

  form = g_new0 (Form, 1);
  form->page = g_object_ref (page);
  form->dialog =
      yut_dialog_new (GTK_WIDGET (page), _ ("Rename a Team"),
                      _ ("Choose the team, and type its new name. The draw and the results stay."));
  form->teams = make_choice (bracket);
  form->entry = GTK_EDITABLE (yut_dialog_add_name_entry (form->dialog, _ ("New Name"), ""));
  g_object_set_data_full (G_OBJECT (form->dialog), FORM_KEY, form, free_form);

  gtk_box_prepend (GTK_BOX (adw_message_dialog_get_extra_child (form->dialog)),
                   GTK_WIDGET (form->teams));
  adw_message_dialog_set_response_label (form->dialog, "confirm", _ ("_Rename"));
  adw_message_dialog_set_response_appearance (form->dialog, "confirm", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (form->teams, "notify::selected", G_CALLBACK (chosen_cb), form);
  g_signal_connect_swapped (form->entry, "changed", G_CALLBACK (typed_cb), form);
  g_signal_connect_swapped (form->dialog, "response::confirm", G_CALLBACK (confirm_cb), form);
  chosen_cb (form);
  gtk_window_present (GTK_WINDOW (form->dialog));
}
