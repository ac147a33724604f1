#include "yut-cards-page.h"

#include <glib/gi18n.h>

#include "yut-announcer.h"
#include "yut-board-view.h"
#include "yut-deck-actions.h"
#include "yut-menus.h"
#include "yut-name.h"
#include "yut-rows.h"
#include "yut-text-row.h"
#include "yut-widgets.h"

struct _YutCardsPage
{
  YutPage parent_instance;

  GtkWidget *toggle;
  GtkListBox *decks;
  YutBoardView *board;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (YutCardsPage, yut_cards_page, YUT_TYPE_PAGE)

#define RADIO_KEY "yut-radio"
#define ID_KEY "yut-deck-id"

static YutDraft *
get_draft (gpointer page)
{
  return yut_session_get_draft (yut_page_get_session (page));
}

static GListModel *
get_decks (gpointer page)
{
  return yut_decks_get_list (yut_session_get_decks (yut_page_get_session (page)));
}

static void
show_spaces (YutCardsPage *self)
{
  yut_board_view_set_setup (self->board, yut_draft_get_setup (get_draft (self)));
  gtk_label_set_text (self->status, _ ("Press up to six spaces. Press a card to take it away."));
  gtk_widget_remove_css_class (GTK_WIDGET (self->status), "error");
}

static void
point_pressed_cb (YutCardsPage *self, guint point)
{
  YutPlacing placing = yut_draft_toggle_card_space (get_draft (self), point);

  if (placing == YUT_PLACING_PLACED || placing == YUT_PLACING_REMOVED)
    {
      yut_announce (self, placing == YUT_PLACING_PLACED ? _ ("This is a card space.")
                                                        : _ ("This is no longer a card space."));
      return;
    }

  gtk_label_set_text (self->status,
                      placing == YUT_PLACING_ON_TRAP
                          ? _ ("A trap is there already. Choose another space.")
                          : _ ("Six card spaces are the most. Press one to take it away."));
  gtk_widget_add_css_class (GTK_WIDGET (self->status), "error");
  yut_announce (self, gtk_label_get_text (self->status));
}

static gboolean
is_chosen (YutCardsPage *self, GtkCheckButton *radio)
{
  return g_str_equal (g_object_get_data (G_OBJECT (radio), ID_KEY),
                      yut_draft_get_deck (get_draft (self)));
}

static void
show_chosen (YutCardsPage *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->decks, i)) != NULL; i++)
    {
      GtkCheckButton *radio = g_object_get_data (G_OBJECT (row), RADIO_KEY);

      gtk_check_button_set_active (radio, is_chosen (self, radio));
    }
}

/* Whoever picks a deck means to play with it. */
static void
toggled_cb (YutCardsPage *self, GtkCheckButton *radio)
{
  if (!gtk_check_button_get_active (radio) || is_chosen (self, radio))
    return;

  yut_draft_set_deck (get_draft (self), g_object_get_data (G_OBJECT (radio), ID_KEY));
  g_object_set (get_draft (self), "has-cards", TRUE, NULL);
}

static char *
describe (YutDeck *deck)
{
  g_autoptr (GArray) cards = yut_deck_dup_cards (deck);
  g_autofree char *count = NULL;
  g_autofree char *first = NULL;

  if (yut_deck_get_problem (deck) != NULL)
    return g_strdup (yut_deck_get_problem (deck));

  count = g_strdup_printf (ngettext ("%u card", "%u cards", cards->len), cards->len);
  first = yut_name_dup_isolated (g_array_index (cards, YutCard, 0).front);
  return g_strjoin (" · ", count, first, NULL);
}

static GtkCheckButton *
add_deck (YutCardsPage *self, GtkCheckButton *sibling, YutDeck *deck)
{
  const char *id = yut_deck_get_id (deck);
  gboolean is_own = yut_deck_get_path (deck) != NULL;
  gboolean is_readable = yut_deck_get_problem (deck) == NULL;
  g_autofree char *name = yut_name_dup_isolated (yut_deck_get_name (deck));
  g_autofree char *summary = describe (deck);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkCheckButton *radio;
  GtkWidget *row = yut_radio_row_new (sibling, name, summary, &radio);

  if (is_readable)
    {
      yut_menu_append_plain (menu, is_own ? _ ("Edit…") : _ ("Edit a Copy…"), "decks.edit",
                             g_variant_new_string (id));
      yut_menu_append_plain (menu, _ ("Print Cards…"), "win.print-deck", g_variant_new_string (id));
    }
  if (is_own)
    yut_menu_append_plain (menu, _ ("Delete"), "decks.delete", g_variant_new_string (id));
  g_object_set (row, "suffix", yut_row_menu_new (name, menu), NULL);

  gtk_widget_set_sensitive (GTK_WIDGET (radio), is_readable);
  g_object_set_data (G_OBJECT (row), RADIO_KEY, radio);
  g_object_set_data_full (G_OBJECT (radio), ID_KEY, g_strdup (id), g_free);
  g_signal_connect_object (radio, "toggled", G_CALLBACK (toggled_cb), self, G_CONNECT_SWAPPED);
  gtk_list_box_append (self->decks, row);

  return radio;
}

static void
show_decks (YutCardsPage *self)
{
  GtkCheckButton *last = NULL;

  yut_list_box_empty (self->decks);
  for (guint i = 0; i < g_list_model_get_n_items (get_decks (self)); i++)
    last = add_deck (self, last, yut_list_peek (get_decks (self), i));
  show_chosen (self);
}

static void
yut_cards_page_constructed (GObject *object)
{
  YutCardsPage *self = YUT_CARDS_PAGE (object);
  YutDraft *draft = get_draft (self);

  G_OBJECT_CLASS (yut_cards_page_parent_class)->constructed (object);

  yut_bind_both_ways (draft, "has-cards", self->toggle, "active");
  g_signal_connect_object (draft, "notify", G_CALLBACK (show_spaces), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "notify::deck", G_CALLBACK (show_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_decks (self), "items-changed", G_CALLBACK (show_decks), self,
                           G_CONNECT_SWAPPED);
  show_spaces (self);
  show_decks (self);
}

static void
yut_cards_page_class_init (YutCardsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = yut_cards_page_constructed;
  yut_deck_actions_install (widget_class);
}

static void
yut_cards_page_init (YutCardsPage *self)
{
  AdwPreferencesPage *form = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  GtkListBox *use = yut_list_group_add (form, NULL, NULL, NULL, NULL);
  GtkWidget *placing = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_list_box_append (
      use, yut_switch_row_new (
               _ ("Play with Cards"),
               _ ("Whoever stops on a card space turns one over. Cards never change the race"),
               &self->toggle));
  self->decks = yut_list_group_add (form, _ ("Deck"), NULL, _ ("New Deck…"), "decks.add");

  self->board =
      g_object_new (YUT_TYPE_BOARD_VIEW, "interactive", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
  self->status = GTK_LABEL (yut_label_new (NULL, "caption"));
  g_object_set (self->status, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_signal_connect_swapped (self->board, "point-pressed", G_CALLBACK (point_pressed_cb), self);
  gtk_widget_add_css_class (placing, "placing");
  gtk_box_append (GTK_BOX (placing), GTK_WIDGET (self->board));
  gtk_box_append (GTK_BOX (placing), GTK_WIDGET (self->status));
  gtk_list_box_append (yut_list_group_add (form, _ ("Card Spaces"), NULL, NULL, NULL),
                       g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", placing, "activatable", FALSE,
                                     "focusable", FALSE, NULL));

  g_object_set (self, "title", C_ ("page", "Cards"), "content",
                yut_form_new (form, _ ("Set Up the Game"), "win.show::new-game"), NULL);
}
