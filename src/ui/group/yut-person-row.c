#include "yut-person-row.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-dialogs.h"
#include "yut-face-icon.h"
#include "yut-faces.h"
#include "yut-menus.h"
#include "yut-name.h"
#include "yut-rows.h"
#include "yut-sentence.h"
#include "yut-widgets.h"

struct _YutPersonRow
{
  YutTextRow parent_instance;

  GtkMenuButton *face_button;
  GtkWidget *face;
  GtkWidget *menu_button;

  YutSession *session;
  YutPerson *person;
};

G_DEFINE_FINAL_TYPE (YutPersonRow, yut_person_row, YUT_TYPE_TEXT_ROW)

/* A naming or a removal, which outlives the row. */
typedef struct
{
  YutPeople *people;
  YutPerson *person;
  guint index;
  gboolean was_learner;
} Change;

static Change *
change_new (YutPeople *people, YutPerson *person)
{
  Change *change = g_new0 (Change, 1);

  change->people = g_object_ref (people);
  g_set_object (&change->person, person);
  return change;
}

static void
change_free (gpointer data)
{
  g_object_unref (((Change *) data)->people);
  g_clear_object (&((Change *) data)->person);
  g_free (data);
}

static YutPeople *
get_people (gpointer row)
{
  return yut_session_get_people (YUT_PERSON_ROW (row)->session);
}

/* Returns the name if it can be used, and otherwise says why not. */
static char *
check_name (AdwMessageDialog *dialog)
{
  const Change *change = g_object_get_data (G_OBJECT (dialog), "change");
  GtkWidget *entry = gtk_widget_get_first_child (adw_message_dialog_get_extra_child (dialog));
  g_autofree char *name = g_strdelimit (
      yut_name_dup_trimmed (gtk_editable_get_text (GTK_EDITABLE (entry))), "\t\r\n", ' ');
  g_autoptr (GError) error = NULL;
  gboolean is_good = yut_people_check_name (change->people, change->person, name, &error);
  const char *note = is_good || *name == '\0' ? "" : error->message;

  yut_announce (entry, note);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (entry)), note);
  adw_message_dialog_set_response_enabled (dialog, "confirm", is_good);

  return is_good ? g_steal_pointer (&name) : NULL;
}

static void
typed_cb (AdwMessageDialog *dialog)
{
  g_free (check_name (dialog));
}

static void
named_cb (AdwMessageDialog *dialog, const char *response, const Change *change)
{
  g_autofree char *name = check_name (dialog);

  if (name != NULL && change->person != NULL)
    yut_people_rename (change->people, change->person, name);
  else if (name != NULL)
    yut_people_add (change->people, name);
}

static void
show_person (YutPersonRow *self)
{
  YutFace face = yut_people_get_face (get_people (self), self->person);
  g_autofree char *name = yut_person_dup_label (self->person);
  g_autofree char *label = yut_sentence (_ ("Face for %1$s: %2$s"), name, yut_face_get_name (face));
  g_autofree char *options = yut_sentence (_ ("Options for %s"), name);

  g_object_set (self, "title", name, NULL);
  g_object_set (self->face, "face", face, NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->face_button), label);
  yut_widget_set_accessible_label (gtk_widget_get_first_child (GTK_WIDGET (self->face_button)),
                                   label);
  yut_menu_button_set_name (GTK_MENU_BUTTON (self->menu_button), options);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "person.remove",
                                 yut_people_are_several (get_people (self)));
}

static void
choose_face_action (GtkWidget *widget, const char *name, GVariant *face)
{
  gtk_menu_button_popdown (YUT_PERSON_ROW (widget)->face_button);
  yut_people_set_face (get_people (widget), YUT_PERSON_ROW (widget)->person,
                       g_variant_get_uint32 (face) % YUT_N_HUMAN_FACES);
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  yut_person_ask_name (widget, get_people (widget), YUT_PERSON_ROW (widget)->person);
}

static void
put_back (gpointer data)
{
  const Change *change = data;

  yut_people_put_back (change->people, change->person, change->index);
  if (change->was_learner)
    yut_people_set_learner (change->people, change->person);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  Change *change = change_new (get_people (widget), YUT_PERSON_ROW (widget)->person);
  GtkWidget *list = gtk_widget_get_parent (widget);
  g_autofree char *name = yut_person_dup_label (change->person);
  g_autofree char *message = yut_sentence (_ ("%s was removed"), name);

  change->index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (widget));
  change->was_learner = yut_people_get_learner (change->people) == change->person;
  gtk_widget_child_focus (change->index > 0 ? gtk_widget_get_prev_sibling (widget)
                                            : gtk_widget_get_next_sibling (widget),
                          GTK_DIR_TAB_BACKWARD);
  yut_people_remove (change->people, change->person);
  yut_dialog_offer_undo (list, message, put_back, change, change_free);
}

/* Progress changes only while another page is on show. */
static void
yut_person_row_map (GtkWidget *widget)
{
  YutPersonRow *self = YUT_PERSON_ROW (widget);
  g_autofree char *progress = yut_session_dup_progress_of (self->session, self->person);

  g_object_set (self, "subtitle", progress, NULL);

  GTK_WIDGET_CLASS (yut_person_row_parent_class)->map (widget);
}

static void
yut_person_row_finalize (GObject *object)
{
  g_object_unref (YUT_PERSON_ROW (object)->session);
  g_object_unref (YUT_PERSON_ROW (object)->person);

  G_OBJECT_CLASS (yut_person_row_parent_class)->finalize (object);
}

static void
yut_person_row_class_init (YutPersonRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = yut_person_row_finalize;
  widget_class->map = yut_person_row_map;

  gtk_widget_class_install_action (widget_class, "face.choose", "u", choose_face_action);
  gtk_widget_class_install_action (widget_class, "person.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "person.remove", NULL, remove_action);
}

static void
yut_person_row_init (YutPersonRow *self)
{
}

GtkWidget *
yut_person_row_new (YutSession *session, YutPerson *person)
{
  YutPersonRow *self =
      g_object_new (YUT_TYPE_PERSON_ROW, "activatable", FALSE, "focusable", FALSE, NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  self->session = g_object_ref (session);
  self->person = g_object_ref (person);

  g_menu_append (menu, _ ("_Rename…"), "person.rename");
  g_menu_append (menu, _ ("Re_move"), "person.remove");
  self->menu_button = yut_row_menu_new ("", menu);
  self->face = yut_face_icon_new (YUT_FACE_WOMAN, YUT_MOOD_CALM);
  self->face_button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->face, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);
  yut_faces_offer (self->face_button);
  g_object_set (
      self, "prefix",
      g_object_new (ADW_TYPE_BIN, "css-name", "portrait", "child", self->face_button, NULL),
      "suffix", self->menu_button, NULL);

  g_signal_connect_object (get_people (self), "changed", G_CALLBACK (show_person), self,
                           G_CONNECT_SWAPPED);
  show_person (self);

  return GTK_WIDGET (self);
}

void
yut_person_ask_name (GtkWidget *parent, YutPeople *people, YutPerson *person)
{
  Change *change = change_new (people, person);
  AdwMessageDialog *dialog =
      yut_dialog_new (parent, person != NULL ? _ ("Rename Person") : _ ("Add Person"), NULL);
  GtkWidget *entry = yut_dialog_add_name_entry (dialog, C_ ("of a person", "Name"),
                                                person != NULL ? yut_person_get_name (person) : "");

  g_object_set_data_full (G_OBJECT (dialog), "change", change, change_free);
  adw_message_dialog_set_response_label (dialog, "confirm",
                                         person != NULL ? _ ("_Rename") : _ ("_Add"));
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (entry, "changed", G_CALLBACK (typed_cb), dialog, G_CONNECT_SWAPPED);
  g_signal_connect (dialog, "response::confirm", G_CALLBACK (named_cb), change);
  typed_cb (dialog);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}
