#include "yut-hangul.h"

#define SEPARATOR " · "

static YutHangulCheck pending_check;
static gboolean has_font = TRUE;

G_LOCK_DEFINE_STATIC (has_font);

static gboolean
has_hangul (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_get_script (g_utf8_get_char (p)) == G_UNICODE_SCRIPT_HANGUL)
      return TRUE;

  return FALSE;
}

void
yut_hangul_set_check (YutHangulCheck check)
{
  G_LOCK (has_font);
  pending_check = check;
  G_UNLOCK (has_font);
}

gboolean
yut_hangul_can_show (const char *text)
{
  gboolean result;

  if (!has_hangul (text))
    return TRUE;

  G_LOCK (has_font);
  if (pending_check != NULL)
    has_font = pending_check ();
  pending_check = NULL;
  result = has_font;
  G_UNLOCK (has_font);

  return result;
}

const char *
yut_hangul_fit (const char *label)
{
  const char *separator = strstr (label, SEPARATOR);
  g_autofree char *english = NULL;

  if (separator == NULL || yut_hangul_can_show (separator))
    return label;

  english = g_strndup (label, separator - label);

  return g_intern_string (english);
}
