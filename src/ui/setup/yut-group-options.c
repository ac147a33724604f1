#include "yut-group-options.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-dialogs.h"
#include "yut-name.h"
#include "yut-rows.h"
#include "yut-text-row.h"
#include "yut-words.h"

#define PLAYER_KEY "yut-player"

static void
describe_cards (GtkWidget *row, const GValue *value, gconstpointer data)
{
  YutSession *session = (gpointer) data;
  YutDraft *draft = yut_session_get_draft (session);
  YutDeck *deck = yut_draft_get_setup (draft)->card_spaces != 0
                      ? yut_decks_find (yut_session_get_decks (session), yut_draft_get_deck (draft))
                      : NULL;
  g_autofree char *name = deck != NULL ? yut_name_dup_isolated (yut_deck_get_name (deck)) : NULL;

  g_object_set (row, "subtitle",
                name != NULL ? name : _ ("Off. Missions or questions on some spaces"), NULL);
}

static void
excused_cb (GtkCheckButton *check, YutSession *session)
{
  yut_hand_excuse (yut_session_get_settings (session),
                   yut_draft_get_setup (yut_session_get_draft (session)),
                   GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (check), PLAYER_KEY)),
                   gtk_check_button_get_active (check));
}

static GtkWidget *
make_excuse (YutSession *session, const YutSetup *setup, guint player)
{
  g_autofree char *name = yut_words_player (setup, player);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", name, "active",
                    yut_hand_is_excused (yut_session_get_settings (session), setup, player), NULL);

  g_object_set (gtk_widget_get_last_child (check), "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set_data (G_OBJECT (check), PLAYER_KEY, GUINT_TO_POINTER (player));
  g_signal_connect_object (check, "toggled", G_CALLBACK (excused_cb), session, 0);

  return check;
}

static void
excuse_cb (GtkWidget *button, YutSession *session)
{
  const YutSetup *setup = yut_draft_get_setup (yut_session_get_draft (session));
  AdwMessageDialog *dialog = yut_dialog_new (button, _ ("Who Is Excused?"),
                                             _ ("They throw with one press, and never too hard."));
  GtkBox *people = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player) && setup->kinds[player] == YUT_PLAYER_PERSON)
      gtk_box_append (people, make_excuse (session, setup, player));

  adw_message_dialog_set_extra_child (
      dialog,
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", people, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                    gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (button))) / 2, NULL));
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

static GtkWidget *
make_excuses_row (YutSession *session)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Excuse…"), "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (YUT_TYPE_TEXT_ROW, "title", _ ("Anyone can be excused"), "suffix",
                                 button, "activatable", FALSE, "focusable", FALSE, NULL);

  g_signal_connect_object (button, "clicked", G_CALLBACK (excuse_cb), session, 0);
  g_settings_bind (yut_session_get_settings (session), YUT_BY_HAND_KEY, row, "visible",
                   G_SETTINGS_BIND_GET);
  return row;
}

void
yut_group_options_fill (AdwPreferencesGroup *group, YutSession *session)
{
  YutDraft *draft = yut_session_get_draft (session);
  GtkWidget *cards = yut_link_row_new (C_ ("page", "Cards"), NULL, "cards");

  adw_preferences_group_set_title (group, _ ("For a Party or a Class"));
  adw_preferences_group_add (group, yut_time_limit_row_new (draft));
  adw_preferences_group_add (group, cards);
  adw_preferences_group_add (group, yut_by_hand_row_new (yut_session_get_settings (session)));
  adw_preferences_group_add (group, make_excuses_row (session));
  yut_follow (cards, draft, "has-cards", describe_cards, session);
  yut_follow (cards, draft, "deck", describe_cards, session);
}
