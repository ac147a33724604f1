#include "yut-save-queue.h"

typedef struct
{
  YutRecord *record;
  YutRecord *undone;
  gboolean is_another_game;
  /* Why it failed, if it did. */
  GError *error;
} Write;

struct _YutSaveQueue
{
  GObject parent_instance;

  YutSaves *saves;
  GThreadPool *writer;
  GError *error;
  /* Each is a Write, which the main thread has still to tell of. */
  GAsyncQueue *abandoned;
  /* The last write, if it failed. It is the writer's while anything is pending. */
  Write *failed;

  GMutex mutex;
  GCond is_idle;
  guint n_pending;
};

G_DEFINE_FINAL_TYPE (YutSaveQueue, yut_save_queue, G_TYPE_OBJECT)

enum
{
  PROP_ERROR = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  ABANDONED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static Write *
write_new (const YutRecord *record, const YutRecord *undone, gboolean is_another_game)
{
  Write write = { yut_record_copy (record), undone != NULL ? yut_record_copy (undone) : NULL,
                  is_another_game, NULL };

  return g_memdup2 (&write, sizeof write);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  yut_record_free (write->record);
  g_clear_pointer (&write->undone, yut_record_free);
  g_clear_error (&write->error);
  g_free (write);
}

static gboolean
attempt (YutSaveQueue *self, Write *write)
{
  g_clear_error (&write->error);

  return yut_saves_write_current (self->saves, write->record, write->undone, &write->error);
}

static gboolean
still_fails (YutSaveQueue *self)
{
  if (self->failed != NULL
      && (attempt (self, self->failed)
          || !yut_saves_would_keep (self->failed->record, self->failed->undone)))
    g_clear_pointer (&self->failed, write_free);

  return self->failed != NULL;
}

static void
write_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  YutSaveQueue *self = g_task_get_source_object (task);
  Write *write = g_task_get_task_data (task);

  if (write->is_another_game)
    {
      if (still_fails (self))
        g_async_queue_push (self->abandoned, g_steal_pointer (&self->failed));
      yut_saves_retire_current (self->saves);
    }

  g_clear_pointer (&self->failed, write_free);
  if (attempt (self, write))
    {
      if (write->is_another_game)
        yut_saves_drop_earlier_copy (self->saves, write->record, write->undone);
      write_free (write);
      g_task_return_boolean (task, TRUE);
    }
  else
    {
      self->failed = write;
      g_task_return_error (task, g_error_copy (write->error));
    }

  g_mutex_lock (&self->mutex);
  if (--self->n_pending == 0)
    g_cond_broadcast (&self->is_idle);
  g_mutex_unlock (&self->mutex);
}

static void
tell_of_abandoned (YutSaveQueue *self)
{
  for (Write *write; (write = g_async_queue_try_pop (self->abandoned)) != NULL; write_free (write))
    g_signal_emit (self, signals[ABANDONED], 0, write->record, write->error);
}

/* Takes @error, which may be NULL. */
static void
set_error (YutSaveQueue *self, GError *error)
{
  g_autoptr (GError) before = self->error;

  self->error = error;
  if (g_strcmp0 (before != NULL ? before->message : NULL, error != NULL ? error->message : NULL)
      != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ERROR]);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutSaveQueue *self = YUT_SAVE_QUEUE (source);
  GError *error = NULL;

  /* In this order, there is no moment at which nothing seems to be unsaved. */
  tell_of_abandoned (self);
  g_task_propagate_boolean (G_TASK (result), &error);
  set_error (self, error);
}

/* The writer takes @write. */
static void
push (YutSaveQueue *self, Write *write)
{
  GTask *task = g_task_new (self, NULL, written_cb, NULL);

  g_task_set_task_data (task, write, NULL);
  g_mutex_lock (&self->mutex);
  self->n_pending++;
  g_mutex_unlock (&self->mutex);
  g_thread_pool_push (self->writer, task, NULL);
}

static void
yut_save_queue_finalize (GObject *object)
{
  YutSaveQueue *self = YUT_SAVE_QUEUE (object);

  /* Each write holds a reference, so none is left; and this may be the writer's own thread. */
  g_thread_pool_free (self->writer, FALSE, FALSE);
  g_async_queue_unref (self->abandoned);
  g_clear_pointer (&self->failed, write_free);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->is_idle);
  g_clear_error (&self->error);
  g_object_unref (self->saves);

  G_OBJECT_CLASS (yut_save_queue_parent_class)->finalize (object);
}

static void
yut_save_queue_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSaveQueue *self = YUT_SAVE_QUEUE (object);

  switch (id)
    {
    case PROP_ERROR:
      g_value_set_boxed (value, self->error);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_save_queue_class_init (YutSaveQueueClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_save_queue_finalize;
  object_class->get_property = yut_save_queue_get_property;

  properties[PROP_ERROR] = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[ABANDONED] =
      g_signal_new ("abandoned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_ERROR);
}

static void
yut_save_queue_init (YutSaveQueue *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->is_idle);
  self->abandoned = g_async_queue_new_full (write_free);
  self->writer = g_thread_pool_new (write_in_thread, NULL, 1, FALSE, NULL);
}

YutSaveQueue *
yut_save_queue_new (YutSaves *saves)
{
  YutSaveQueue *self = g_object_new (YUT_TYPE_SAVE_QUEUE, NULL);

  self->saves = g_object_ref (saves);

  return self;
}

void
yut_save_queue_update (YutSaveQueue *self, const YutRecord *record, const YutRecord *undone)
{
  push (self, write_new (record, undone, FALSE));
}

void
yut_save_queue_replace (YutSaveQueue *self, const YutRecord *record, const YutRecord *undone)
{
  push (self, write_new (record, undone, TRUE));
}

void
yut_save_queue_flush (YutSaveQueue *self)
{
  g_mutex_lock (&self->mutex);
  while (self->n_pending > 0)
    g_cond_wait (&self->is_idle, &self->mutex);
  g_mutex_unlock (&self->mutex);
}

YutRecord *
yut_save_queue_try_again (YutSaveQueue *self, GError **error)
{
  yut_save_queue_flush (self);
  tell_of_abandoned (self);
  if (!still_fails (self))
    {
      set_error (self, NULL);
      return NULL;
    }

  g_propagate_error (error, g_error_copy (self->failed->error));
  return yut_record_copy (self->failed->record);
}

void
yut_save_queue_forget (YutSaveQueue *self)
{
  yut_save_queue_flush (self);
  g_clear_pointer (&self->failed, write_free);
  set_error (self, NULL);
}

YutSaves *
yut_save_queue_get_saves (YutSaveQueue *self)
{
  return self->saves;
}

const GError *
yut_save_queue_get_error (YutSaveQueue *self)
{
  return self->error;
}
