#include "yut-people-page.h"

#include <glib/gi18n.h>

#include "yut-class-lists.h"
#include "yut-dialogs.h"
#include "yut-list-dialog.h"
#include "yut-menus.h"
#include "yut-name.h"
#include "yut-person-row.h"
#include "yut-rows.h"
#include "yut-sentence.h"
#include "yut-widgets.h"

struct _YutPeoplePage
{
  YutPage parent_instance;

  GtkListBox *people;
  GtkListBox *lists;
};

G_DEFINE_FINAL_TYPE (YutPeoplePage, yut_people_page, YUT_TYPE_PAGE)

/* It outlives the page. */
typedef struct
{
  GSettings *settings;
  char *title;
  GStrv names;
} Deletion;

static GSettings *
get_settings (gpointer page)
{
  return yut_session_get_settings (yut_page_get_session (page));
}

static GtkWidget *
make_person_row (gpointer person, gpointer session)
{
  return yut_person_row_new (session, person);
}

static GtkWidget *
make_list_row (YutPeoplePage *self, const char *title)
{
  g_auto (GStrv) names = yut_class_lists_dup_names (get_settings (self), title);
  guint n_names = g_strv_length (names);
  g_autofree char *count = g_strdup_printf (ngettext ("%u name", "%u names", n_names), n_names);
  g_autofree char *shown = yut_name_dup_isolated (title);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  yut_menu_append_plain (menu, _ ("Edit…"), "lists.edit", g_variant_new_string (title));
  yut_menu_append_plain (menu, _ ("Delete"), "lists.delete", g_variant_new_string (title));
  gtk_box_append (GTK_BOX (buttons),
                  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Deal into Teams"), "valign",
                                GTK_ALIGN_CENTER, "action-target", g_variant_new_string (title),
                                "action-name", "lists.deal", NULL));
  gtk_box_append (GTK_BOX (buttons), yut_row_menu_new (shown, menu));

  return g_object_new (YUT_TYPE_TEXT_ROW, "title", shown, "subtitle", count, "suffix", buttons,
                       "activatable", FALSE, NULL);
}

static void
show_lists (YutPeoplePage *self)
{
  g_auto (GStrv) titles = yut_class_lists_dup_titles (get_settings (self));

  yut_list_box_empty (self->lists);
  for (guint i = 0; titles[i] != NULL; i++)
    gtk_list_box_append (self->lists, make_list_row (self, titles[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->lists), titles[0] != NULL);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_person_ask_name (widget, yut_session_get_people (yut_page_get_session (YUT_PAGE (widget))),
                       NULL);
}

static void
add_list_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_list_dialog_edit_class (widget, get_settings (widget), NULL, NULL);
}

static void
edit_list_action (GtkWidget *widget, const char *name, GVariant *title)
{
  g_auto (GStrv) names =
      yut_class_lists_dup_names (get_settings (widget), g_variant_get_string (title, NULL));
  g_autofree char *text = names != NULL ? g_strjoinv ("\n", names) : NULL;

  yut_list_dialog_edit_class (widget, get_settings (widget), g_variant_get_string (title, NULL),
                              text);
}

static void
deal_list_action (GtkWidget *widget, const char *name, GVariant *title)
{
  YutDraft *draft = yut_session_get_draft (yut_page_get_session (YUT_PAGE (widget)));
  g_auto (GStrv) names =
      yut_class_lists_dup_names (get_settings (widget), g_variant_get_string (title, NULL));
  g_autoptr (GRand) rand = g_rand_new ();

  if (names == NULL)
    return;

  yut_lineup_deal_names (yut_draft_get_lineup (draft), (const char *const *) names, rand);
  gtk_widget_activate_action (widget, "win.show", "s", "new-game");
}

static void
free_deletion (gpointer data)
{
  Deletion *deletion = data;

  g_object_unref (deletion->settings);
  g_free (deletion->title);
  g_strfreev (deletion->names);
  g_free (deletion);
}

/* If its name has been taken meanwhile, it gains a number. */
static void
put_back (gpointer data)
{
  const Deletion *deletion = data;
  g_autofree char *title = g_strdup (deletion->title);

  for (guint n = 2; !yut_class_lists_keep (deletion->settings, NULL, title,
                                           (const char *const *) deletion->names, NULL);
       n++)
    {
      g_free (title);
      title = g_strdup_printf ("%s %u", deletion->title, n);
    }
}

static void
delete_list_action (GtkWidget *widget, const char *name, GVariant *title)
{
  GStrv names =
      yut_class_lists_dup_names (get_settings (widget), g_variant_get_string (title, NULL));
  g_autofree char *shown = yut_name_dup_isolated (g_variant_get_string (title, NULL));
  g_autofree char *message = yut_sentence (_ ("“%s” deleted"), shown);
  Deletion *deletion;

  if (names == NULL)
    return;

  deletion = g_new (Deletion, 1);
  *deletion =
      (Deletion){ g_object_ref (get_settings (widget)), g_variant_dup_string (title, NULL), names };
  yut_class_lists_delete (deletion->settings, deletion->title);
  yut_page_open (YUT_PAGE (widget));
  yut_dialog_offer_undo (widget, message, put_back, deletion, free_deletion);
}

static void
yut_people_page_constructed (GObject *object)
{
  YutPeoplePage *self = YUT_PEOPLE_PAGE (object);
  YutSession *session = yut_page_get_session (YUT_PAGE (self));

  G_OBJECT_CLASS (yut_people_page_parent_class)->constructed (object);

  gtk_list_box_bind_model (self->people, yut_people_get_list (yut_session_get_people (session)),
                           make_person_row, session, NULL);
  g_signal_connect_object (get_settings (self), "changed::" YUT_CLASS_LISTS_KEY,
                           G_CALLBACK (show_lists), self, G_CONNECT_SWAPPED);
  show_lists (self);
}

static void
yut_people_page_class_init (YutPeoplePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = yut_people_page_constructed;

  gtk_widget_class_install_action (widget_class, "people.add", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "lists.add", NULL, add_list_action);
  gtk_widget_class_install_action (widget_class, "lists.edit", "s", edit_list_action);
  gtk_widget_class_install_action (widget_class, "lists.deal", "s", deal_list_action);
  gtk_widget_class_install_action (widget_class, "lists.delete", "s", delete_list_action);
}

static void
yut_people_page_init (YutPeoplePage *self)
{
  AdwPreferencesPage *form = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  self->people = yut_list_group_add (
      form, _ ("Who Learns Here"), _ ("Each has their own lessons, practice, tips and statistics."),
      _ ("Add Person…"), "people.add");
  self->lists = yut_list_group_add (
      form, _ ("Class Lists"), _ ("Paste the names once, and deal them into new teams each time."),
      _ ("New List…"), "lists.add");
  g_object_set (self, "title", _ ("People"), "content", form, NULL);
}
