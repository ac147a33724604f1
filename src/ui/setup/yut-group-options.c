#include "yut-group-options.h"

#include <glib/gi18n.h>

#include "yut-bindings.h"
#include "yut-name.h"
#include "yut-rows.h"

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

void
yut_group_options_fill (AdwPreferencesGroup *group, YutSession *session)
{
  YutDraft *draft = yut_session_get_draft (session);
  GtkWidget *cards = yut_link_row_new (C_ ("page", "Cards"), NULL, "cards");

  adw_preferences_group_set_title (group, _ ("For a Party or a Class"));
  adw_preferences_group_add (group, yut_time_limit_row_new (draft));
  adw_preferences_group_add (group, cards);
  adw_preferences_group_add (group, yut_by_hand_row_new (yut_session_get_settings (session)));
  yut_follow (cards, draft, "has-cards", describe_cards, session);
  yut_follow (cards, draft, "deck", describe_cards, session);
}
