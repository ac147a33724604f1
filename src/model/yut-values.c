#include "yut-values.h"

#define SIZE_KEY "yut-plain-size"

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
YUT_DEFINE_PLAIN_TYPE (YutReaction, yut_reaction)
YUT_DEFINE_PLAIN_TYPE (YutWishes, yut_wishes)
YUT_DEFINE_PLAIN_TYPE (YutRisks, yut_risks)
YUT_DEFINE_PLAIN_TYPE (YutRules, yut_rules)
YUT_DEFINE_PLAIN_TYPE (YutStandings, yut_standings)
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
yut_type_set_size (GType type, gsize size)
{
  g_type_set_qdata (type, g_quark_from_static_string (SIZE_KEY), GSIZE_TO_POINTER (size));
}

gsize
yut_type_get_size (GType type)
{
  return GPOINTER_TO_SIZE (g_type_get_qdata (type, g_quark_from_static_string (SIZE_KEY)));
}

/* Boxed values are equal if they are of a plain type and have the same bytes. */
static gboolean
are_equal (GParamSpec *pspec, const GValue *a, const GValue *b)
{
  gsize size = yut_type_get_size (pspec->value_type);

  if (size > 0 && g_value_get_boxed (a) != NULL && g_value_get_boxed (b) != NULL)
    return memcmp (g_value_get_boxed (a), g_value_get_boxed (b), size) == 0;

  return g_param_values_cmp (pspec, a, b) == 0;
}

static void
free_value (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

void
yut_notify_changes (gpointer object, GParamSpec *const *properties, const guint *ids)
{
  for (; *ids != 0; ids++)
    {
      GParamSpec *pspec = properties[*ids];
      const GValue *seen = g_object_get_qdata (object, g_param_spec_get_name_quark (pspec));
      GValue *value = g_new0 (GValue, 1);
      gboolean is_new;

      g_object_get_property (object, pspec->name, value);
      is_new = seen == NULL || !are_equal (pspec, seen, value);
      g_object_set_qdata_full (object, g_param_spec_get_name_quark (pspec), value, free_value);
      if (is_new)
        g_object_notify_by_pspec (object, pspec);
    }
}

gpointer
yut_list_peek (gpointer list, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, index);

  return item;
}
