#include "yut-naming-dialog.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-dialogs.h"
#include "yut-name.h"

typedef struct
{
  AdwMessageDialog *dialog;
  GtkEditable *entry;
  GtkLabel *note;
  YutShelf *shelf;
  /* NULL when changes are being kept. */
  YutRuleSet *renamed;
} Naming;

static void
free_naming (gpointer data)
{
  Naming *naming = data;

  g_object_unref (naming->shelf);
  g_clear_object (&naming->renamed);
  g_free (naming);
}

static char *
dup_name (const Naming *naming)
{
  return g_strdelimit (yut_name_dup_trimmed (gtk_editable_get_text (naming->entry)), "\t\r\n", ' ');
}

static void
typed_cb (Naming *naming)
{
  g_autofree char *name = dup_name (naming);
  YutRuleSet *owner = yut_shelf_find (naming->shelf, name);
  gboolean is_taken = owner != NULL && owner != naming->renamed;
  gboolean replaces = is_taken && naming->renamed == NULL && !yut_rule_set_is_preset (owner);
  const char *verb = naming->renamed != NULL ? _ ("_Rename") : _ ("_Keep");
  const char *note = is_taken ? _ ("Another rule set has this name") : "";

  if (replaces)
    {
      verb = _ ("_Replace");
      note = _ ("This replaces the rules of that name");
    }

  if (g_strcmp0 (note, gtk_label_get_text (naming->note)) != 0)
    yut_announce (naming->entry, note);
  gtk_label_set_text (naming->note, note);

  adw_message_dialog_set_response_label (naming->dialog, "confirm", verb);
  adw_message_dialog_set_response_appearance (
      naming->dialog, "confirm", replaces ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_response_enabled (naming->dialog, "confirm",
                                           *name != '\0' && (replaces || !is_taken));
}

static void
confirmed_cb (Naming *naming)
{
  g_autofree char *name = dup_name (naming);

  /* A syllable that came in on closing may have made it the name of another rule set. */
  if (!adw_message_dialog_get_response_enabled (naming->dialog, "confirm"))
    return;

  if (naming->renamed != NULL)
    yut_shelf_rename (naming->shelf, naming->renamed, name);
  else
    yut_shelf_keep (naming->shelf, name);
}

static void
ask (GtkWidget *widget, Naming *naming, const char *heading, const char *body, const char *name)
{
  AdwMessageDialog *dialog = yut_dialog_new (widget, heading, body);
  GtkWidget *entry = yut_dialog_add_name_entry (dialog, _ ("Name of the Rules"), name);

  naming->dialog = dialog;
  naming->entry = GTK_EDITABLE (entry);
  naming->note = GTK_LABEL (gtk_widget_get_next_sibling (entry));
  g_object_set_data_full (G_OBJECT (dialog), "naming", naming, free_naming);
  /* Translators: an example of a name for house rules. */
  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ ("Grandmother’s Rules"));

  g_signal_connect_swapped (entry, "changed", G_CALLBACK (typed_cb), naming);
  g_signal_connect_swapped (dialog, "response::confirm", G_CALLBACK (confirmed_cb), naming);
  typed_cb (naming);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

void
yut_naming_dialog_keep (GtkWidget *widget, YutShelf *shelf)
{
  YutRuleSet *chosen = yut_shelf_get_chosen (shelf);
  Naming *naming = g_new0 (Naming, 1);

  naming->shelf = g_object_ref (shelf);
  ask (widget, naming, _ ("Keep These Rules"),
       _ ("They will stand beside the other rule sets, with their pieces and board."),
       yut_rule_set_is_preset (chosen) ? "" : yut_rule_set_get_name (chosen));
}

void
yut_naming_dialog_rename (GtkWidget *widget, YutShelf *shelf, YutRuleSet *set)
{
  Naming *naming = g_new0 (Naming, 1);

  naming->shelf = g_object_ref (shelf);
  naming->renamed = g_object_ref (set);
  ask (widget, naming, _ ("Rename Rules"), NULL, yut_rule_set_get_name (set));
}
