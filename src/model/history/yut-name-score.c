#include "yut-name-score.h"

#include <glib/gi18n.h>

#include "yut-name.h"

struct _YutNameScore
{
  GObject parent_instance;

  char *name;
  YutScore score;
  YutDeeds deeds;
  /* So that two people of one name in a game count as one. */
  const YutSavedGame *last_played;
  const YutSavedGame *last_won;
};

G_DEFINE_FINAL_TYPE (YutNameScore, yut_name_score, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_FIGURE,
  PROP_DEEDS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
dup_figure (const YutNameScore *self)
{
  if (self->score.finished == 0)
    return g_strdup (_ ("No game finished"));

  return g_strdup_printf (
      ngettext ("Won %1$u of %2$u game", "Won %1$u of %2$u games", self->score.finished),
      self->score.won, self->score.finished);
}

static YutNameScore *
find_or_add (GHashTable *by_name, GPtrArray *scores, const char *name)
{
  g_autofree char *key = yut_name_dup_key (name);
  YutNameScore *self = g_hash_table_lookup (by_name, key);

  if (self == NULL)
    {
      self = g_object_new (YUT_TYPE_NAME_SCORE, NULL);
      self->name = g_strdup (name);
      g_ptr_array_add (scores, self);
      g_hash_table_insert (by_name, g_steal_pointer (&key), self);
    }

  return self;
}

static void
count_game (YutNameScore *self, YutSavedGame *game, guint player)
{
  int winner = yut_saved_game_get_counted_winner (game);
  YutDeeds deeds = yut_saved_game_get_deeds (game, player);

  self->deeds.captures += deeds.captures;
  self->deeds.n_throws += deeds.n_throws;
  self->deeds.n_big_throws += deeds.n_big_throws;
  if (winner == YUT_NO_SIDE)
    return;

  self->score.finished += self->last_played != game;
  self->last_played = game;
  if (winner == (int) yut_setup_side_of (yut_saved_game_get_setup (game), player))
    {
      self->score.won += self->last_won != game;
      self->last_won = game;
    }
}

/* What @player counts under, or NULL. A lone first person with no name needs no row of their own.
 */
static char *
dup_name (YutPeople *people, const YutSetup *setup, guint player)
{
  YutPerson *person = yut_people_find_player (people, setup, player);

  if (person != NULL && *yut_person_get_name (person) != '\0')
    return g_strdup (yut_person_get_name (person));
  if (person != NULL && yut_people_are_several (people))
    return yut_person_dup_label (person);

  return yut_setup_has_player (setup, player) && setup->kinds[player] == YUT_PLAYER_PERSON
                 && setup->names[player] != NULL && !yut_name_is_blank (setup->names[player])
             ? g_strdup (setup->names[player])
             : NULL;
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const YutNameScore *first = *(const gpointer *) a;
  const YutNameScore *second = *(const gpointer *) b;

  if (first->score.won != second->score.won)
    return first->score.won > second->score.won ? -1 : 1;
  if (first->score.finished != second->score.finished)
    return first->score.finished < second->score.finished ? -1 : 1;

  return g_utf8_collate (first->name, second->name);
}

static void
yut_name_score_finalize (GObject *object)
{
  YutNameScore *self = YUT_NAME_SCORE (object);

  g_free (self->name);

  G_OBJECT_CLASS (yut_name_score_parent_class)->finalize (object);
}

static void
yut_name_score_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutNameScore *self = YUT_NAME_SCORE (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_take_string (value, yut_name_dup_isolated (self->name));
      break;
    case PROP_FIGURE:
      g_value_take_string (value, dup_figure (self));
      break;
    case PROP_DEEDS:
      g_value_take_string (value,
                           g_strdup_printf (_ ("Captures: %1$u · Throws: %2$u · Yut or Mo: %3$u"),
                                            self->deeds.captures, self->deeds.n_throws,
                                            self->deeds.n_big_throws));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_name_score_class_init (YutNameScoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_name_score_finalize;
  object_class->get_property = yut_name_score_get_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_FIGURE] = g_param_spec_string ("figure", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_DEEDS] = g_param_spec_string ("deeds", NULL, NULL, NULL, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_name_score_init (YutNameScore *self)
{
}

GPtrArray *
yut_name_scores_count (GPtrArray *games, YutPeople *people)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *scores = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < games->len; i++)
    {
      YutSavedGame *game = g_ptr_array_index (games, i);
      const YutSetup *setup = yut_saved_game_get_setup (game);

      for (guint player = 0; player < YUT_MAX_PLAYERS && setup->n_sides > 0; player++)
        {
          g_autofree char *name = dup_name (people, setup, player);

          if (name != NULL)
            count_game (find_or_add (by_name, scores, name), game, player);
        }
    }
  g_ptr_array_sort (scores, compare_scores);

  return scores;
}
