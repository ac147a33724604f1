#include "yut-values.h"

static YutSetup *
duplicate_setup (const YutSetup *setup)
{
  YutSetup *copy = g_new (YutSetup, 1);

  yut_setup_init_copy (copy, setup);

  return copy;
}

static void
free_setup (YutSetup *setup)
{
  yut_setup_clear (setup);
  g_free (setup);
}

YUT_DEFINE_PLAIN_TYPE (YutChances, yut_chances)
YUT_DEFINE_PLAIN_TYPE (YutComparison, yut_comparison)
YUT_DEFINE_PLAIN_TYPE (YutFall, yut_fall)
YUT_DEFINE_PLAIN_TYPE (YutFrequencies, yut_frequencies)
YUT_DEFINE_PLAIN_TYPE (YutMove, yut_move)
YUT_DEFINE_PLAIN_TYPE (YutPosition, yut_position)
YUT_DEFINE_PLAIN_TYPE (YutRisks, yut_risks)
YUT_DEFINE_PLAIN_TYPE (YutRules, yut_rules)
G_DEFINE_BOXED_TYPE (YutSetup, yut_setup, duplicate_setup, free_setup)

gboolean
yut_set_int (gpointer object, GParamSpec *pspec, int *field, int value)
{
  if (*field == value)
    return FALSE;

  *field = value;
  g_object_notify_by_pspec (object, pspec);

  return TRUE;
}

gboolean
yut_set_uint (gpointer object, GParamSpec *pspec, guint *field, guint value)
{
  return yut_set_int (object, pspec, (int *) field, (int) value);
}

gboolean
yut_set_boolean (gpointer object, GParamSpec *pspec, gboolean *field, gboolean value)
{
  return yut_set_int (object, pspec, field, value != FALSE);
}

gboolean
yut_set_text (gpointer object, GParamSpec *pspec, char **field, const char *value)
{
  const char *text = value != NULL ? value : "";

  if (g_strcmp0 (*field, text) == 0)
    return FALSE;

  g_free (*field);
  *field = g_strdup (text);
  g_object_notify_by_pspec (object, pspec);

  return TRUE;
}

void
yut_notify_range (gpointer object, GParamSpec *const *properties, guint first, guint last)
{
  for (guint id = first; id <= last; id++)
    g_object_notify_by_pspec (object, properties[id]);
}

gpointer
yut_list_peek (gpointer list, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, index);

  return item;
}
