#include "yut-deck-actions.h"

#include <glib/gi18n.h>

#include "yut-dialogs.h"
#include "yut-list-dialog.h"
#include "yut-name.h"
#include "yut-page.h"
#include "yut-sentence.h"

/* An edit or a deletion, which outlives the page. */
typedef struct
{
  YutSession *session;
  /* NULL for a new one. */
  YutDeck *deck;
  gboolean was_chosen;
  /* A weak pointer. */
  GtkWidget *window;
} Change;

static Change *
change_new (GtkWidget *page, YutDeck *deck)
{
  Change *change = g_new0 (Change, 1);

  change->session = g_object_ref (yut_page_get_session (YUT_PAGE (page)));
  g_set_object (&change->deck, deck);
  g_set_weak_pointer (&change->window, GTK_WIDGET (gtk_widget_get_root (page)));
  return change;
}

static void
change_free (gpointer data)
{
  Change *change = data;

  g_object_unref (change->session);
  g_clear_object (&change->deck);
  g_clear_weak_pointer (&change->window);
  g_free (change);
}

static YutDeck *
find_deck (GtkWidget *page, GVariant *id)
{
  return yut_decks_find (yut_session_get_decks (yut_page_get_session (YUT_PAGE (page))),
                         g_variant_get_string (id, NULL));
}

static char *
count_cards (const char *text, gsize length, GError **error)
{
  g_autoptr (GArray) cards = yut_cards_parse (text, length, error);
  g_autofree char *count = NULL;
  g_autofree char *answers = NULL;
  guint n_answers = 0;

  if (cards == NULL || cards->len == 0)
    return cards != NULL ? g_strdup ("") : NULL;

  for (guint i = 0; i < cards->len; i++)
    n_answers += g_array_index (cards, YutCard, i).back != NULL;
  count = g_strdup_printf (ngettext ("%u card", "%u cards", cards->len), cards->len);
  answers =
      g_strdup_printf (ngettext ("%u with an answer", "%u with answers", n_answers), n_answers);

  return g_strjoin (" · ", count, n_answers > 0 ? answers : NULL, NULL);
}

/* Whoever makes a deck means to play with it. */
static gboolean
keep (const char *name, const char *text, gpointer data, GError **error)
{
  const Change *change = data;
  YutDraft *draft = yut_session_get_draft (change->session);
  g_autoptr (GArray) cards = yut_cards_parse (text, strlen (text), error);
  YutDeck *deck =
      cards != NULL ? yut_decks_keep (yut_session_get_decks (change->session),
                                      change->deck != NULL ? yut_deck_get_id (change->deck) : NULL,
                                      name, cards, error)
                    : NULL;

  if (deck != NULL && change->deck == NULL)
    {
      yut_draft_set_deck (draft, yut_deck_get_id (deck));
      g_object_set (draft, "has-cards", TRUE, NULL);
    }
  else if (deck != NULL)
    g_object_notify (G_OBJECT (draft), "deck");

  return deck != NULL;
}

/* For one of the app's own decks, it makes a new one with the same cards. */
static void
edit_action (GtkWidget *page, const char *action, GVariant *id)
{
  YutDeck *deck = id != NULL ? find_deck (page, id) : NULL;
  YutDeck *own = deck != NULL && yut_deck_get_path (deck) != NULL ? deck : NULL;
  const char *title = own != NULL ? _ ("Edit Deck") : _ ("New Deck");
  const char *name = own != NULL ? yut_deck_get_name (own) : NULL;
  g_autoptr (GArray) cards = deck != NULL ? yut_deck_dup_cards (deck) : yut_cards_new ();
  g_autofree char *text = yut_cards_to_text (cards);

  yut_list_dialog_present (
      page,
      &(YutListForm){
          .title = title,
          .hint = _ (
              "Type or paste one card on each line. An answer goes after a tab, as when you copy two columns from a spreadsheet."),
          .name = name,
          .text = text,
          .has_columns = TRUE,
          .count = count_cards,
          .keep = keep,
          .data = change_new (page, own),
          .free_data = change_free,
      });
}

static void
put_back (gpointer data)
{
  const Change *change = data;
  g_autoptr (GArray) cards = yut_deck_dup_cards (change->deck);
  g_autoptr (GError) error = NULL;

  if (yut_decks_keep (yut_session_get_decks (change->session), yut_deck_get_id (change->deck),
                      yut_deck_get_name (change->deck), cards, &error)
      == NULL)
    yut_dialog_report (change->window, _ ("Cannot Put the Deck Back"), error->message, NULL);
  else if (change->was_chosen)
    yut_draft_set_deck (yut_session_get_draft (change->session), yut_deck_get_id (change->deck));
}

static gboolean
delete_deck (Change *change)
{
  YutDraft *draft = yut_session_get_draft (change->session);
  g_autoptr (GError) error = NULL;

  change->was_chosen = g_str_equal (yut_draft_get_deck (draft), yut_deck_get_id (change->deck));
  if (!yut_decks_delete (yut_session_get_decks (change->session), change->deck, &error))
    yut_dialog_report (change->window, _ ("Cannot Delete the Deck"), error->message, NULL);
  else if (change->was_chosen)
    yut_draft_set_deck (draft, YUT_FIRST_DECK);

  return error == NULL;
}

static void
confirmed_cb (Change *change)
{
  delete_deck (change);
}

/* A file that cannot be read could not be put back, so that is asked about first. */
static void
delete_action (GtkWidget *page, const char *action, GVariant *id)
{
  YutDeck *deck = find_deck (page, id);
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;
  Change *change;

  if (deck == NULL || yut_deck_get_path (deck) == NULL)
    return;

  change = change_new (page, deck);
  name = yut_name_dup_isolated (yut_deck_get_name (deck));
  message = yut_sentence (_ ("“%s” deleted"), name);
  if (yut_deck_get_problem (deck) != NULL)
    {
      GtkWidget *dialog = yut_dialog_confirm (
          page, _ ("Delete This File?"), _ ("It can’t be read here, and it will be gone for good."),
          _ ("_Delete"));

      g_object_set_data_full (G_OBJECT (dialog), "change", change, change_free);
      g_signal_connect_swapped (dialog, "response::confirm", G_CALLBACK (confirmed_cb), change);
    }
  else if (delete_deck (change))
    {
      yut_page_open (YUT_PAGE (page));
      yut_dialog_offer_undo (page, message, put_back, change, change_free);
    }
  else
    change_free (change);
}

void
yut_deck_actions_install (GtkWidgetClass *page_class)
{
  gtk_widget_class_install_action (page_class, "decks.add", NULL, edit_action);
  gtk_widget_class_install_action (page_class, "decks.edit", "s", edit_action);
  gtk_widget_class_install_action (page_class, "decks.delete", "s", delete_action);
}
