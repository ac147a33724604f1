#include "yut-people.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-names.h"
#include "yut-settings.h"
#include "yut-text.h"

#define PEOPLE_KEY "people"
#define LEARNER_KEY "learner"

struct _YutPeople
{
  GObject parent_instance;

  GSettings *settings;
  GListStore *list;
  YutPerson *learner;
};

G_DEFINE_FINAL_TYPE (YutPeople, yut_people, G_TYPE_OBJECT)

enum
{
  PROP_LEARNER = 1,
  PROP_SEVERAL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  CHANGED,
  RENAMED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static guint
count_people (const YutPeople *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->list));
}

static guint
find_index (YutPeople *self, YutPerson *person)
{
  guint index = 0;

  g_list_store_find (self->list, person, &index);
  return MIN (index, YUT_MAX_PEOPLE - 1);
}

/* Everyone on one side, so that they get faces as players do. It borrows their names. */
static YutSetup
make_table (YutPeople *self)
{
  YutSetup table = { .n_sides = 1, .team_sizes = { MIN (count_people (self), YUT_MAX_PEOPLE) } };

  for (guint i = 0; i < table.team_sizes[0]; i++)
    {
      const char *name = yut_person_get_name (yut_list_peek (self->list, i));

      table.names[i] = *name != '\0' ? (char *) name : NULL;
    }

  return table;
}

static YutPerson *
find_by (YutPeople *self, const char *(*get) (YutPerson *person), const char *text)
{
  YutPerson *person;

  for (guint i = 0; (person = yut_list_peek (self->list, i)) != NULL; i++)
    if (yut_name_equal (get (person), text))
      break;

  return person;
}

static void
emit_changed (YutPeople *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
store (YutPeople *self)
{
  GVariantBuilder entries = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ssas)"));
  YutSetup table = make_table (self);

  for (guint i = 0; i < count_people (self); i++)
    g_variant_builder_add_value (&entries, yut_person_to_variant (yut_list_peek (self->list, i)));
  yut_settings_update (self->settings, PEOPLE_KEY, g_variant_builder_end (&entries));
  yut_settings_update (self->settings, LEARNER_KEY,
                       g_variant_new_string (yut_person_get_id (self->learner)));
  yut_cast_remember (self->settings, &table);

  YUT_NOTIFY_CHANGES (self, PROP_SEVERAL);
  emit_changed (self);
}

static YutPerson *
append (YutPeople *self, const char *id, const char *name)
{
  g_autoptr (YutPerson) person =
      yut_person_new (self->settings, g_variant_new ("(ssas)", id, name, NULL));

  g_list_store_append (self->list, person);
  return person;
}

static void
yut_people_finalize (GObject *object)
{
  YutPeople *self = YUT_PEOPLE (object);

  g_object_unref (self->settings);
  g_object_unref (self->list);

  G_OBJECT_CLASS (yut_people_parent_class)->finalize (object);
}

static void
yut_people_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutPeople *self = YUT_PEOPLE (object);

  switch (id)
    {
    case PROP_LEARNER:
      g_value_set_object (value, self->learner);
      break;
    case PROP_SEVERAL:
      g_value_set_boolean (value, yut_people_are_several (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_people_class_init (YutPeopleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_people_finalize;
  object_class->get_property = yut_people_get_property;

  properties[PROP_LEARNER] =
      g_param_spec_object ("learner", NULL, NULL, YUT_TYPE_PERSON, YUT_PARAM_READ);
  properties[PROP_SEVERAL] = g_param_spec_boolean ("several", NULL, NULL, FALSE, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[RENAMED] = g_signal_new ("renamed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_people_init (YutPeople *self)
{
  self->list = g_list_store_new (YUT_TYPE_PERSON);
}

YutPeople *
yut_people_new (GSettings *settings)
{
  YutPeople *self = g_object_new (YUT_TYPE_PEOPLE, NULL);
  g_autoptr (GVariant) entries = g_settings_get_value (settings, PEOPLE_KEY);
  g_autofree char *learner = g_settings_get_string (settings, LEARNER_KEY);

  self->settings = g_object_ref (settings);
  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
      g_autoptr (YutPerson) person = yut_person_new (settings, entry);

      g_list_store_append (self->list, person);
    }
  if (count_people (self) == 0)
    append (self, "", "");

  self->learner = find_by (self, yut_person_get_id, learner);
  if (self->learner == NULL)
    self->learner = yut_list_peek (self->list, 0);
  g_signal_connect_object (settings, "changed::" YUT_FACES_KEY, G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

GListModel *
yut_people_get_list (YutPeople *self)
{
  return G_LIST_MODEL (self->list);
}

gboolean
yut_people_are_several (YutPeople *self)
{
  return count_people (self) > 1;
}

YutPerson *
yut_people_get_learner (YutPeople *self)
{
  return self->learner;
}

void
yut_people_set_learner (YutPeople *self, YutPerson *person)
{
  g_return_if_fail (g_list_store_find (self->list, person, NULL));

  if (self->learner == person)
    return;

  self->learner = person;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEARNER]);
  store (self);
}

YutPerson *
yut_people_find (YutPeople *self, const char *name)
{
  YutPerson *person = find_by (self, yut_person_get_name, name);

  for (guint i = 0; person == NULL && i < count_people (self); i++)
    if (yut_person_was_called (yut_list_peek (self->list, i), name))
      person = yut_list_peek (self->list, i);

  return person;
}

YutPerson *
yut_people_find_player (YutPeople *self, const YutSetup *setup, guint player)
{
  if (!yut_setup_has_player (setup, player) || setup->kinds[player] != YUT_PLAYER_PERSON)
    return NULL;
  if (setup->names[player] != NULL)
    return yut_people_find (self, setup->names[player]);

  return yut_setup_is_lone_person (setup, player) ? find_by (self, yut_person_get_id, "") : NULL;
}

gboolean
yut_people_check_name (YutPeople *self, const YutPerson *person, const char *name, GError **error)
{
  const YutPerson *owner = find_by (self, yut_person_get_name, name);

  if (yut_name_is_blank (name))
    return yut_invalid (error, _ ("A person needs a name"));
  if (person == NULL && count_people (self) >= YUT_MAX_PEOPLE)
    return yut_invalid (error, _ ("There can be 60 people at most"));

  return owner == NULL || owner == person || yut_invalid (error, _ ("Someone else has this name"));
}

YutPerson *
yut_people_add (YutPeople *self, const char *name)
{
  g_autofree char *id = g_strdup_printf ("%08x%08x", g_random_int (), g_random_int ());
  YutPerson *person = append (self, id, name);
  YutSetup table = make_table (self);

  yut_names_remember (self->settings, &table);
  store (self);
  return person;
}

void
yut_people_rename (YutPeople *self, YutPerson *person, const char *name)
{
  YutFace face = yut_people_get_face (self, person);
  gboolean had_name = *yut_person_get_name (person) != '\0';

  yut_names_forget (self->settings, yut_person_get_name (person));
  yut_person_rename (person, name);
  /* Someone with no name yet may have played under this one, and has its face. */
  if (had_name)
    yut_people_set_face (self, person, face);
  store (self);
  g_signal_emit (self, signals[RENAMED], 0);
}

YutFace
yut_people_get_face (YutPeople *self, YutPerson *person)
{
  YutSetup table = make_table (self);

  return yut_cast_for_setup (self->settings, &table).faces[find_index (self, person)];
}

void
yut_people_set_face (YutPeople *self, YutPerson *person, YutFace face)
{
  YutSetup table = make_table (self);

  yut_cast_choose (self->settings, &table, find_index (self, person), face);
}

void
yut_people_remove (YutPeople *self, YutPerson *person)
{
  g_autoptr (YutPerson) held = g_object_ref (person);
  guint index;

  if (!yut_people_are_several (self) || !g_list_store_find (self->list, held, &index))
    return;

  if (self->learner == held)
    yut_people_set_learner (self, yut_list_peek (self->list, index == 0 ? 1 : 0));
  g_list_store_remove (self->list, index);
  store (self);
  yut_person_pack_up (held);
}

void
yut_people_put_back (YutPeople *self, YutPerson *person, guint index)
{
  g_autofree char *name = g_strdup (yut_person_get_name (person));

  if (g_list_store_find (self->list, person, NULL))
    return;

  for (guint n = 2; find_by (self, yut_person_get_name, yut_person_get_name (person)) != NULL; n++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s %u", name, n);

      yut_person_rename (person, numbered);
    }
  yut_person_unpack (person);
  g_list_store_insert (self->list, MIN (index, count_people (self)), person);
  store (self);
}
