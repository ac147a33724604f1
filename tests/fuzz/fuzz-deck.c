/* Both a deck's file, and a deck as it is pasted. */

#include "yut-cards.h"
#include "yut-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GArray) cards = yut_cards_parse_deck ((const char *) data, size, &name, NULL);
  g_autoptr (GArray) again = NULL;
  g_autoptr (GArray) edited = NULL;
  g_autofree char *typed = NULL;
  g_autofree char *name_again = NULL;
  g_autofree char *written = NULL;
  g_autofree char *rewritten = NULL;

  if (cards == NULL)
    cards = yut_cards_parse ((const char *) data, size, &error);
  if (cards == NULL || cards->len == 0)
    {
      g_assert_true (cards != NULL || g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  written = yut_cards_to_deck (cards, name != NULL ? name : "Pasted");
  again = yut_cards_parse_deck (written, strlen (written), &name_again, &error);
  g_assert_no_error (error);
  rewritten = yut_cards_to_deck (again, name_again);
  g_assert_cmpstr (rewritten, ==, written);

  /* Editing a deck must neither join nor part its cards. */
  typed = yut_cards_to_text (cards);
  edited = yut_cards_parse (typed, strlen (typed), &error);
  g_assert_no_error (error);
  g_assert_cmpuint (edited->len, ==, cards->len);

  return 0;
}
