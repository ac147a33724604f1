#include "yut-deck.h"

#include <glib/gi18n.h>

#include "yut-deck-words.h"
#include "yut-files.h"
#include "yut-settings.h"

#define DRAWN_KEY "drawn-cards"

struct _YutDeck
{
  GObject parent_instance;

  char *id;
  /* These are NULL for the app's own decks. */
  char *path;
  char *name;
  GArray *cards;
  char *problem;
};

G_DEFINE_FINAL_TYPE (YutDeck, yut_deck, G_TYPE_OBJECT)

static void
read_file (YutDeck *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = yut_files_read (self->path, YUT_DECK_MAX_BYTES, &error);

  if (text != NULL)
    self->cards = yut_cards_parse_deck (text->str, text->len, &self->name, &error);
  if (self->cards != NULL)
    return;

  self->cards = yut_cards_new ();
  self->name = g_filename_display_basename (self->path);
  self->problem = g_strdup (error->message);
}

/* Of guint32. */
static GArray *
read_drawn (const YutDeck *self, GSettings *settings)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, DRAWN_KEY);
  g_autoptr (GVariant) own = g_variant_lookup_value (all, self->id, G_VARIANT_TYPE ("au"));
  gsize count = 0;
  gconstpointer indices =
      own != NULL ? g_variant_get_fixed_array (own, &count, sizeof (guint32)) : NULL;

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint32)), indices, count);
}

/* @drawn is NULL for none. */
static void
store_drawn (const YutDeck *self, GSettings *settings, const GArray *drawn)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, DRAWN_KEY);
  g_autoptr (GVariantDict) all = g_variant_dict_new (before);

  if (drawn == NULL)
    g_variant_dict_remove (all, self->id);
  else
    g_variant_dict_insert_value (all, self->id,
                                 g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, drawn->data,
                                                            drawn->len, sizeof (guint32)));
  yut_settings_update (settings, DRAWN_KEY, g_variant_dict_end (all));
}

static GArray *
list_left (guint n_cards, const GArray *drawn)
{
  GArray *left = g_array_new (FALSE, FALSE, sizeof (guint32));
  gboolean is_out[YUT_MAX_CARDS] = { FALSE };

  for (guint i = 0; i < drawn->len; i++)
    is_out[g_array_index (drawn, guint32, i) % n_cards] = TRUE;
  for (guint32 index = 0; index < n_cards; index++)
    if (!is_out[index])
      g_array_append_val (left, index);

  return left;
}

static void
yut_deck_finalize (GObject *object)
{
  YutDeck *self = YUT_DECK (object);

  g_free (self->id);
  g_free (self->path);
  g_free (self->name);
  g_free (self->problem);
  g_clear_pointer (&self->cards, g_array_unref);

  G_OBJECT_CLASS (yut_deck_parent_class)->finalize (object);
}

static void
yut_deck_class_init (YutDeckClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_deck_finalize;
}

static void
yut_deck_init (YutDeck *self)
{
}

YutDeck *
yut_deck_new (const char *id, const char *path)
{
  YutDeck *self = g_object_new (YUT_TYPE_DECK, NULL);

  self->id = g_strdup (id);
  self->path = g_strdup (path);
  if (path != NULL)
    read_file (self);

  return self;
}

const char *
yut_deck_get_id (YutDeck *self)
{
  return self->id;
}

const char *
yut_deck_get_path (YutDeck *self)
{
  return self->path;
}

const char *
yut_deck_get_name (YutDeck *self)
{
  if (self->path != NULL)
    return self->name;

  return g_str_equal (self->id, YUT_FIRST_DECK) ? _ ("Party Missions") : _ ("First Korean Words");
}

const char *
yut_deck_get_problem (YutDeck *self)
{
  return self->problem;
}

GArray *
yut_deck_dup_cards (YutDeck *self)
{
  if (self->path != NULL)
    return g_array_ref (self->cards);

  return g_str_equal (self->id, YUT_FIRST_DECK) ? yut_deck_words_missions ()
                                                : yut_deck_words_korean ();
}

guint
yut_deck_draw (YutDeck *self, GSettings *settings, GRand *rand)
{
  g_autoptr (GArray) cards = yut_deck_dup_cards (self);
  g_autoptr (GArray) drawn = read_drawn (self, settings);
  g_autoptr (GArray) left = NULL;
  guint32 index;

  if (cards->len <= 1)
    return 0;

  /* A fresh round never begins with the card that ended the last. */
  left = list_left (cards->len, drawn);
  if (left->len == 0)
    {
      g_array_unref (left);
      left = list_left (cards->len, g_array_remove_range (drawn, 0, drawn->len - 1));
      g_array_set_size (drawn, 0);
    }

  index = g_array_index (left, guint32, g_rand_int_range (rand, 0, (gint32) left->len));
  store_drawn (self, settings, g_array_append_val (drawn, index));
  return index;
}

void
yut_deck_shuffle (YutDeck *self, GSettings *settings)
{
  store_drawn (self, settings, NULL);
}
