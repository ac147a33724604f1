#include "yut-history.h"

#include "yut-name-score.h"

struct _YutHistory
{
  GObject parent_instance;

  YutSaveQueue *queue;
  YutShelf *shelf;
  YutPeople *people;
  GListStore *games;
  GListStore *names;
  YutStatistics statistics;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (YutHistory, yut_history, G_TYPE_OBJECT)

enum
{
  PROP_LOADING = 1,
  PROP_GAMES,
  PROP_NAMES,
  PROP_STATISTICS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
replace_items (GListStore *list, GPtrArray *items)
{
  g_list_store_splice (list, 0, g_list_model_get_n_items (G_LIST_MODEL (list)), items->pdata,
                       items->len);
}

static void
read_games (GTask *task, gpointer source, gpointer statistics, GCancellable *cancellable)
{
  YutSaveQueue *queue = YUT_HISTORY (source)->queue;
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  g_auto (GStrv) paths = NULL;

  yut_save_queue_flush (queue);
  paths = yut_saves_list (yut_save_queue_get_saves (queue));
  for (guint i = 0; paths[i] != NULL && !g_cancellable_is_cancelled (cancellable); i++)
    g_ptr_array_add (games, yut_saved_game_new (paths[i], YUT_HISTORY (source)->shelf, statistics));
  yut_saved_games_sort (games);

  g_task_return_pointer (task, games, (GDestroyNotify) g_ptr_array_unref);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutHistory *self = YUT_HISTORY (source);
  g_autoptr (GPtrArray) games = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GPtrArray) names = NULL;

  if (games == NULL)
    return;

  self->statistics = *(const YutStatistics *) g_task_get_task_data (G_TASK (result));
  names = yut_name_scores_count (games, self->people);
  replace_items (self->games, games);
  replace_items (self->names, names);
  g_clear_object (&self->loading);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATISTICS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
}

static void
yut_history_finalize (GObject *object)
{
  YutHistory *self = YUT_HISTORY (object);

  g_clear_object (&self->loading);
  g_object_unref (self->games);
  g_object_unref (self->names);
  g_object_unref (self->queue);
  g_object_unref (self->shelf);
  g_object_unref (self->people);

  G_OBJECT_CLASS (yut_history_parent_class)->finalize (object);
}

static void
yut_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutHistory *self = YUT_HISTORY (object);

  switch (id)
    {
    case PROP_LOADING:
      g_value_set_boolean (value, yut_history_is_loading (self));
      break;
    case PROP_GAMES:
      g_value_set_object (value, self->games);
      break;
    case PROP_NAMES:
      g_value_set_object (value, self->names);
      break;
    case PROP_STATISTICS:
      g_value_set_boxed (value, &self->statistics);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_history_class_init (YutHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_history_finalize;
  object_class->get_property = yut_history_get_property;

  properties[PROP_LOADING] = g_param_spec_boolean ("loading", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_GAMES] =
      g_param_spec_object ("games", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_NAMES] =
      g_param_spec_object ("names", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_STATISTICS] =
      g_param_spec_boxed ("statistics", NULL, NULL, YUT_TYPE_STATISTICS, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_history_init (YutHistory *self)
{
  self->games = g_list_store_new (YUT_TYPE_SAVED_GAME);
  self->names = g_list_store_new (YUT_TYPE_NAME_SCORE);
}

YutHistory *
yut_history_new (YutSaveQueue *queue, YutShelf *shelf, YutPeople *people)
{
  YutHistory *self = g_object_new (YUT_TYPE_HISTORY, NULL);

  self->queue = g_object_ref (queue);
  self->shelf = g_object_ref (shelf);
  self->people = g_object_ref (people);

  return self;
}

void
yut_history_load (YutHistory *self)
{
  g_autoptr (GTask) task = NULL;

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();

  task = g_task_new (self, self->loading, loaded_cb, NULL);
  g_task_set_task_data (task, g_new0 (YutStatistics, 1), g_free);
  g_task_run_in_thread (task, read_games);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
}

gboolean
yut_history_is_loading (YutHistory *self)
{
  return self->loading != NULL;
}

GListModel *
yut_history_get_games (YutHistory *self)
{
  return G_LIST_MODEL (self->games);
}

void
yut_history_remove (YutHistory *self, YutSavedGame *game)
{
  guint index;

  if (!g_list_store_find (self->games, game, &index))
    return;

  if (yut_list_peek (self->games, index + 1) != NULL)
    yut_saved_game_hand_over (game, yut_list_peek (self->games, index + 1));
  g_list_store_remove (self->games, index);
}
