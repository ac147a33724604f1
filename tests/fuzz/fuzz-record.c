#include "yut-fuzz.h"
#include "yut-record.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (YutRecord) record = yut_record_parse ((const char *) data, size, &error);
  g_autoptr (YutRecord) again = NULL;
  g_autofree char *written = NULL;
  g_autofree char *rewritten = NULL;

  if (record == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  written = yut_record_to_string (record);
  again = yut_record_parse (written, strlen (written), &error);
  g_assert_no_error (error);
  rewritten = yut_record_to_string (again);
  g_assert_cmpstr (rewritten, ==, written);
  g_assert_true (
      yut_position_equal (yut_record_get_position (again), yut_record_get_position (record)));

  return 0;
}
