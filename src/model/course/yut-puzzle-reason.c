#include "yut-puzzle-reason.h"

typedef struct
{
  const YutStep *step;
  YutRules rules;
  YutEvent wrong;
  YutMove best;
  YutComparison comparison;
} Job;

static void
compare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const YutMistake *mistake = yut_step_find_wrong_move (job->step, &job->wrong.after);

  job->comparison =
      yut_compare_moves (&job->wrong.before, &job->rules, job->best, job->wrong.move, cancellable);

  /* A puzzle knows its chances exactly, and its text gives them too. */
  if (mistake != NULL && mistake->win_percent > 0 && job->rules.preset == YUT_PRESET_CLASSIC)
    {
      job->comparison.better.plan.chance = (float) job->step->win_percent / 100;
      job->comparison.other.plan.chance = (float) mistake->win_percent / 100;
    }
  g_task_return_boolean (task, TRUE);
}

static void
compared_cb (GObject *referee, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  const YutRecord *record = yut_game_get_record (yut_referee_get_game (YUT_REFEREE (referee)));

  if (yut_position_equal (yut_record_get_position (record), &job->wrong.after))
    yut_referee_set_correction (YUT_REFEREE (referee), &job->comparison);
}

void
yut_puzzle_give_reason (YutReferee *referee,
                        const YutStep *step,
                        const YutEvent *wrong,
                        YutMove best)
{
  Job job = { .step = step,
              .rules = yut_game_get_setup (yut_referee_get_game (referee))->rules,
              .wrong = *wrong,
              .best = best };
  g_autoptr (GTask) task = NULL;

  if (step->win_percent == 0)
    return;

  task = g_task_new (referee, NULL, compared_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
  g_task_run_in_thread (task, compare_in_thread);
}
