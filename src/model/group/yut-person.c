#include "yut-person.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-settings.h"

struct _YutPerson
{
  GObject parent_instance;

  GSettings *settings;
  char *id;
  char *name;
  GStrv earlier_names;
  /* Made when it is first asked for. */
  GSettings *progress;
  /* While the person is removed. */
  GVariantDict *packed;
};

G_DEFINE_FINAL_TYPE (YutPerson, yut_person, G_TYPE_OBJECT)

static GStrv
list_keys (YutPerson *self)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (yut_person_get_progress (self), "settings-schema", &schema, NULL);

  return g_settings_schema_list_keys (schema);
}

static void
yut_person_finalize (GObject *object)
{
  YutPerson *self = YUT_PERSON (object);

  g_object_unref (self->settings);
  g_free (self->id);
  g_free (self->name);
  g_strfreev (self->earlier_names);
  g_clear_object (&self->progress);
  g_clear_pointer (&self->packed, g_variant_dict_unref);

  G_OBJECT_CLASS (yut_person_parent_class)->finalize (object);
}

static void
yut_person_class_init (YutPersonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_person_finalize;
}

static void
yut_person_init (YutPerson *self)
{
}

YutPerson *
yut_person_new (GSettings *settings, GVariant *entry)
{
  YutPerson *self = g_object_new (YUT_TYPE_PERSON, NULL);
  g_autoptr (GVariant) held = g_variant_ref_sink (entry);

  self->settings = g_object_ref (settings);
  g_variant_get (held, "(ss^as)", &self->id, &self->name, &self->earlier_names);
  /* It becomes part of a path. */
  g_strcanon (self->id, G_CSET_a_2_z G_CSET_DIGITS, '-');

  return self;
}

GVariant *
yut_person_to_variant (YutPerson *self)
{
  return g_variant_new ("(ss^as)", self->id, self->name, self->earlier_names);
}

const char *
yut_person_get_id (YutPerson *self)
{
  return self->id;
}

const char *
yut_person_get_name (YutPerson *self)
{
  return self->name;
}

char *
yut_person_dup_label (YutPerson *self)
{
  /* Translators: the first person, until they give a name. */
  return yut_name_dup_isolated (*self->name != '\0' ? self->name : C_ ("person", "Me"));
}

void
yut_person_rename (YutPerson *self, const char *name)
{
  g_autoptr (GStrvBuilder) earlier = g_strv_builder_new ();

  g_strv_builder_addv (earlier, (const char **) self->earlier_names);
  if (*self->name != '\0' && !yut_person_was_called (self, self->name))
    g_strv_builder_add (earlier, self->name);

  g_strfreev (self->earlier_names);
  self->earlier_names = g_strv_builder_end (earlier);
  g_free (self->name);
  self->name = g_strdup (name);
}

gboolean
yut_person_was_called (YutPerson *self, const char *name)
{
  for (guint i = 0; self->earlier_names[i] != NULL; i++)
    if (yut_name_equal (self->earlier_names[i], name))
      return TRUE;

  return FALSE;
}

GSettings *
yut_person_get_progress (YutPerson *self)
{
  if (self->progress == NULL)
    self->progress = yut_settings_new_for_person (self->settings, self->id);

  return self->progress;
}

void
yut_person_pack_up (YutPerson *self)
{
  g_auto (GStrv) keys = list_keys (self);

  self->packed = g_variant_dict_new (NULL);
  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (self->progress, keys[i]);

      if (value != NULL)
        g_variant_dict_insert_value (self->packed, keys[i], value);
      g_settings_reset (self->progress, keys[i]);
    }
}

void
yut_person_unpack (YutPerson *self)
{
  g_autoptr (GVariantDict) packed = g_steal_pointer (&self->packed);
  g_auto (GStrv) keys = list_keys (self);

  for (guint i = 0; keys[i] != NULL && packed != NULL; i++)
    {
      g_autoptr (GVariant) value = g_variant_dict_lookup_value (packed, keys[i], NULL);

      if (value != NULL)
        g_settings_set_value (self->progress, keys[i], value);
    }
}
