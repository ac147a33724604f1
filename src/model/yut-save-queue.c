#include "yut-save-queue.h"

struct _YutSaveQueue
{
  GObject parent_instance;

  YutSaves *saves;
  GThreadPool *writer;
  GError *error;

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

typedef struct
{
  YutRecord *record;
  gboolean is_another_game;
  char *source;
} Write;

static void
write_free (gpointer data)
{
  Write *write = data;

  yut_record_free (write->record);
  g_free (write->source);
  g_free (write);
}

static void
write_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  YutSaveQueue *self = g_task_get_source_object (task);
  const Write *write = g_task_get_task_data (task);
  GError *error = NULL;

  if (write->is_another_game)
    yut_saves_retire_current (self->saves);

  if (yut_saves_write_current (self->saves, write->record, &error))
    {
      if (write->source != NULL)
        yut_saves_drop_earlier_copies (self->saves, write->record, write->source);
      g_task_return_boolean (task, TRUE);
    }
  else
    g_task_return_error (task, error);

  g_mutex_lock (&self->mutex);
  if (--self->n_pending == 0)
    g_cond_broadcast (&self->is_idle);
  g_mutex_unlock (&self->mutex);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  YutSaveQueue *self = YUT_SAVE_QUEUE (source);
  g_autoptr (GError) before = g_steal_pointer (&self->error);

  g_task_propagate_boolean (G_TASK (result), &self->error);
  if (g_strcmp0 (before != NULL ? before->message : NULL,
                 self->error != NULL ? self->error->message : NULL)
      != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ERROR]);
}

static void
push (YutSaveQueue *self, Write write)
{
  GTask *task = g_task_new (self, NULL, written_cb, NULL);

  g_task_set_task_data (task, g_memdup2 (&write, sizeof write), write_free);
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
}

static void
yut_save_queue_init (YutSaveQueue *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->is_idle);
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
yut_save_queue_update (YutSaveQueue *self, const YutRecord *record)
{
  push (self, (Write){ .record = yut_record_copy (record) });
}

void
yut_save_queue_replace (YutSaveQueue *self, const YutRecord *record, const char *source)
{
  push (self, (Write){ yut_record_copy (record), TRUE, g_strdup (source) });
}

void
yut_save_queue_flush (YutSaveQueue *self)
{
  g_mutex_lock (&self->mutex);
  while (self->n_pending > 0)
    g_cond_wait (&self->is_idle, &self->mutex);
  g_mutex_unlock (&self->mutex);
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
