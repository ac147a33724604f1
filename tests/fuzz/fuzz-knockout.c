#include "yut-bracket.h"
#include "yut-fuzz.h"
#include "yut-record.h"

/* Each of its games can be saved and opened. */
static void
check_games (const YutBracket *bracket)
{
  int fixture = yut_bracket_find_next (bracket, 0);
  g_auto (YutSetup) setup = { 0 };
  g_autoptr (YutRecord) record = NULL;
  g_autoptr (YutRecord) again = NULL;
  g_autofree char *text = NULL;

  if (fixture == YUT_NO_FIXTURE)
    return;

  yut_bracket_init_setup (bracket, fixture, &setup);
  record = yut_record_new (&setup, 0, NULL);
  text = yut_record_to_string (record);
  again = yut_record_parse (text, strlen (text), NULL);
  g_assert_nonnull (again);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (YutBracket) bracket = yut_bracket_parse ((const char *) data, size, &error);
  g_autoptr (YutBracket) again = NULL;
  g_autofree char *written = NULL;
  g_autofree char *rewritten = NULL;

  if (bracket == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  written = yut_bracket_to_string (bracket);
  again = yut_bracket_parse (written, strlen (written), &error);
  g_assert_no_error (error);
  rewritten = yut_bracket_to_string (again);
  g_assert_cmpstr (rewritten, ==, written);
  check_games (bracket);

  return 0;
}
