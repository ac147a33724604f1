#include "yut-thinking.h"

#include "yut-computer.h"

typedef struct
{
  YutPlayerKind level;
  YutPosition position;
  YutRules rules;
  guint32 seed;
  YutMove answer;
} Thought;

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Thought *thought = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (thought->seed);

  thought->answer =
      yut_computer_choose (thought->level, &thought->position, &thought->rules, rand, cancellable);
  g_task_return_boolean (task, TRUE);
}

void
yut_think_async (gpointer source,
                 const YutRecord *record,
                 YutPlayerKind level,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback)
{
  const YutPosition *position = yut_record_get_position (record);
  g_autoptr (GRand) rand =
      yut_computer_rand_new (yut_record_get_seed (record), yut_record_get_length (record));
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, NULL);
  Thought thought = {
    .level = level,
    .position = *position,
    .rules = *yut_record_get_rules (record),
    .seed = g_rand_int (rand),
  };

  g_task_set_task_data (task, g_memdup2 (&thought, sizeof thought), g_free);
  g_task_run_in_thread (task, think);
}

gboolean
yut_think_finish (GAsyncResult *result, YutMove *move)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return FALSE;

  *move = ((const Thought *) g_task_get_task_data (G_TASK (result)))->answer;

  return TRUE;
}
