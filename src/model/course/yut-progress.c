#include "yut-progress.h"

#include "yut-settings.h"

#define FINISHED_KEY "finished-steps"
#define FIRST_TRY_KEY "first-try-steps"
#define CARRIED_KEY "has-later-steps"

/* A lesson that was finished stays so when it gains a step. */
static GStrv
read_keys (GSettings *settings, const char *setting)
{
  g_auto (GStrv) stored = g_settings_get_strv (settings, setting);
  g_autoptr (GStrvBuilder) keys = NULL;

  if (g_settings_get_boolean (settings, CARRIED_KEY))
    return g_steal_pointer (&stored);

  keys = g_strv_builder_new ();
  g_strv_builder_addv (keys, (const char **) stored);
  for (const YutLessonInfo *const *info = yut_lessons; *info != NULL; info++)
    for (const YutStep *step = (*info)->steps; step < (*info)->steps + (*info)->n_steps; step++)
      if (step->earlier != NULL && g_strv_contains ((const char *const *) stored, step->earlier))
        {
          g_autofree char *key = yut_lesson_dup_step_key (*info, step);

          g_strv_builder_add (keys, key);
        }

  return g_strv_builder_end (keys);
}

gboolean
yut_progress_read (YutProgress *self, GSettings *settings)
{
  YutProgress before = *self;
  gboolean is_same;

  *self = (YutProgress){ read_keys (settings, FINISHED_KEY), read_keys (settings, FIRST_TRY_KEY) };
  is_same =
      before.finished != NULL
      && g_strv_equal ((const char *const *) before.finished, (const char *const *) self->finished)
      && g_strv_equal ((const char *const *) before.first_tries,
                       (const char *const *) self->first_tries);
  yut_progress_clear (&before);

  return !is_same;
}

void
yut_progress_clear (YutProgress *self)
{
  g_clear_pointer (&self->finished, g_strfreev);
  g_clear_pointer (&self->first_tries, g_strfreev);
}

gboolean
yut_progress_has (GStrv keys, const YutLessonInfo *info, const YutStep *step)
{
  g_autofree char *key = yut_lesson_dup_step_key (info, step);

  return g_strv_contains ((const char *const *) keys, key);
}

void
yut_progress_add (GSettings *settings, const char *step_key, gboolean is_first_try)
{
  if (!g_settings_get_boolean (settings, CARRIED_KEY))
    {
      YutProgress carried = { 0 };

      yut_progress_read (&carried, settings);
      g_settings_set_strv (settings, FINISHED_KEY, (const char *const *) carried.finished);
      g_settings_set_strv (settings, FIRST_TRY_KEY, (const char *const *) carried.first_tries);
      g_settings_set_boolean (settings, CARRIED_KEY, TRUE);
      yut_progress_clear (&carried);
    }

  if (is_first_try)
    yut_settings_add_word (settings, FIRST_TRY_KEY, step_key);
  yut_settings_add_word (settings, FINISHED_KEY, step_key);
}

void
yut_progress_reset (GSettings *settings)
{
  g_settings_reset (settings, FINISHED_KEY);
  g_settings_reset (settings, FIRST_TRY_KEY);
}
