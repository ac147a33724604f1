#include "yut-decks.h"

#include <glib/gstdio.h>

#include "yut-files.h"
#include "yut-hangul.h"
#include "yut-text.h"
#include "yut-values.h"

#define SUFFIX ".deck"

struct _YutDecks
{
  GObject parent_instance;

  GSettings *settings;
  char *folder;
  /* NULL until it is read. */
  GListStore *list;
};

G_DEFINE_FINAL_TYPE (YutDecks, yut_decks, G_TYPE_OBJECT)

static int
compare_decks (gconstpointer a, gconstpointer b, gpointer data)
{
  YutDeck *first = (gpointer) a;
  YutDeck *second = (gpointer) b;

  if (yut_deck_get_path (first) == NULL || yut_deck_get_path (second) == NULL)
    return yut_deck_get_path (first) == NULL ? -1 : 1;

  return g_utf8_collate (yut_deck_get_name (first), yut_deck_get_name (second));
}

static YutDeck *
insert (YutDecks *self, const char *id, const char *path)
{
  g_autoptr (YutDeck) deck = yut_deck_new (id, path);

  if (path == NULL)
    g_list_store_append (self->list, deck);
  else
    g_list_store_insert_sorted (self->list, deck, compare_decks, NULL);

  return deck;
}

static void
take_off_list (YutDecks *self, YutDeck *deck)
{
  guint index;

  if (deck != NULL && g_list_store_find (self->list, deck, &index))
    g_list_store_remove (self->list, index);
}

/* A file can have any name, but a game's line for its deck takes only a short, plain word. */
static char *
make_id (const char *name)
{
  gsize length = strlen (name) - strlen (SUFFIX);
  g_autofree char *stem = g_strndup (name, length);

  if (length > 0 && length < YUT_DECK_ID_SIZE
      && strspn (stem, G_CSET_a_2_z G_CSET_DIGITS "-") == length
      && !g_str_equal (stem, YUT_FIRST_DECK) && !g_str_equal (stem, YUT_WORDS_DECK))
    return g_steal_pointer (&stem);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, name, -1);
}

static void
read_folder (YutDecks *self)
{
  g_autoptr (GDir) names = g_dir_open (self->folder, 0, NULL);
  const char *name;

  self->list = g_list_store_new (YUT_TYPE_DECK);
  insert (self, YUT_FIRST_DECK, NULL);
  if (yut_hangul_can_show ("윷"))
    insert (self, YUT_WORDS_DECK, NULL);

  while (names != NULL && (name = g_dir_read_name (names)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      {
        g_autofree char *path = g_build_filename (self->folder, name, NULL);
        g_autofree char *id = make_id (name);

        insert (self, id, path);
      }
}

static gboolean
may_replace (const char *id, const char *path, GError **error)
{
  g_autoptr (YutDeck) there = yut_files_is_taken (path) ? yut_deck_new (id, path) : NULL;

  return there == NULL || yut_deck_get_problem (there) == NULL
         || yut_invalid (error, "%s", yut_deck_get_problem (there));
}

static void
yut_decks_finalize (GObject *object)
{
  YutDecks *self = YUT_DECKS (object);

  g_object_unref (self->settings);
  g_free (self->folder);
  g_clear_object (&self->list);

  G_OBJECT_CLASS (yut_decks_parent_class)->finalize (object);
}

static void
yut_decks_class_init (YutDecksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_decks_finalize;
}

static void
yut_decks_init (YutDecks *self)
{
}

YutDecks *
yut_decks_new (GSettings *settings, const char *folder)
{
  YutDecks *self = g_object_new (YUT_TYPE_DECKS, NULL);

  self->settings = g_object_ref (settings);
  self->folder = g_build_filename (folder, "decks", NULL);

  return self;
}

GListModel *
yut_decks_get_list (YutDecks *self)
{
  if (self->list == NULL)
    read_folder (self);

  return G_LIST_MODEL (self->list);
}

YutDeck *
yut_decks_find (YutDecks *self, const char *id)
{
  YutDeck *deck;

  for (guint i = 0; (deck = yut_list_peek (yut_decks_get_list (self), i)) != NULL; i++)
    if (g_strcmp0 (yut_deck_get_id (deck), id) == 0)
      break;

  return deck;
}

YutDeck *
yut_decks_keep (
    YutDecks *self, const char *id, const char *name, const GArray *cards, GError **error)
{
  YutDeck *old = yut_decks_find (self, id);
  g_autofree char *own_id =
      id != NULL ? g_strdup (id) : g_strdup_printf ("%08x%08x", g_random_int (), g_random_int ());
  g_autofree char *path = old != NULL ? g_strdup (yut_deck_get_path (old))
                                      : g_strdup_printf ("%s/%s" SUFFIX, self->folder, own_id);
  g_autofree char *text = yut_cards_to_deck (cards, name);
  YutDeck *deck;

  g_return_val_if_fail (path != NULL && cards->len > 0, NULL);

  if (!may_replace (own_id, path, error) || !yut_files_store (path, text, error))
    return NULL;

  take_off_list (self, old);
  deck = insert (self, own_id, path);
  yut_deck_shuffle (deck, self->settings);
  return deck;
}

gboolean
yut_decks_delete (YutDecks *self, YutDeck *deck, GError **error)
{
  const char *path = yut_deck_get_path (deck);

  if (yut_files_is_taken (path) && !yut_check_call (g_unlink (path), path, error))
    return FALSE;

  yut_deck_shuffle (deck, self->settings);
  take_off_list (self, deck);
  return TRUE;
}
