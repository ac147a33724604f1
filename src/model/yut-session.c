#include "yut-session.h"

#include "yut-language.h"

struct _YutSession
{
  GObject parent_instance;

  GSettings *settings;
  YutSaves *saves;
  YutCourse *course;
  YutGame *game;
  YutTips *tips;
  YutCoach *coach;
  YutReview *review;
  YutLesson *lesson;
  YutSetup draft;
  guint64 seed;
  GError *save_error;
};

G_DEFINE_FINAL_TYPE (YutSession, yut_session, G_TYPE_OBJECT)

static guint saving_changed_signal;

static void
save (YutSession *self)
{
  gboolean was_failing = self->save_error != NULL;

  g_clear_error (&self->save_error);
  yut_saves_write_current (self->saves, yut_game_get_record (self->game), &self->save_error);
  if (was_failing != (self->save_error != NULL))
    g_signal_emit (self, saving_changed_signal, 0);
}

static void
drop_game (YutSession *self)
{
  if (self->game != NULL)
    {
      yut_game_stop (self->game);
      g_signal_handlers_disconnect_by_data (self->game, self);
    }
  if (self->coach != NULL)
    yut_coach_stop (self->coach);

  g_clear_object (&self->coach);
  g_clear_object (&self->tips);
  g_clear_object (&self->game);
}

static void
adopt (YutSession *self, YutRecord *record)
{
  drop_game (self);
  self->game = yut_game_new (record);
  self->tips = yut_tips_new (self->game, self->settings);
  self->coach = yut_coach_new (self->game);
  g_signal_connect_swapped (self->game, "played", G_CALLBACK (save), self);
  g_signal_connect_swapped (self->game, "jumped", G_CALLBACK (save), self);
}

static void
replace_game (YutSession *self, YutRecord *record)
{
  yut_saves_retire_current (self->saves);
  adopt (self, record);
  save (self);
}

static void
yut_session_finalize (GObject *object)
{
  YutSession *self = YUT_SESSION (object);

  drop_game (self);
  g_clear_object (&self->review);
  g_clear_object (&self->lesson);
  g_object_unref (self->course);
  g_object_unref (self->saves);
  g_object_unref (self->settings);
  yut_setup_clear (&self->draft);
  g_clear_error (&self->save_error);

  G_OBJECT_CLASS (yut_session_parent_class)->finalize (object);
}

static void
yut_session_class_init (YutSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = yut_session_finalize;

  saving_changed_signal = g_signal_new ("saving-changed", YUT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
yut_session_init (YutSession *self)
{
  self->seed = (guint64) g_random_int () << 16 ^ g_random_int ();
}

YutSession *
yut_session_new (GSettings *settings, const char *folder)
{
  YutSession *self = g_object_new (YUT_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->saves = yut_saves_new (folder);
  self->course = yut_course_new (settings);
  yut_session_reset_draft (self);

  return self;
}

GSettings *
yut_session_get_settings (YutSession *self)
{
  return self->settings;
}

YutCourse *
yut_session_get_course (YutSession *self)
{
  return self->course;
}

YutSaves *
yut_session_get_saves (YutSession *self)
{
  return self->saves;
}

void
yut_session_set_seed (YutSession *self, guint64 seed)
{
  self->seed = seed;
}

gboolean
yut_session_restore (YutSession *self, char **kept_at, GError **error)
{
  YutRecord *record = yut_saves_load_current (self->saves, kept_at, error);

  if (record != NULL)
    adopt (self, record);

  return *kept_at == NULL;
}

YutGame *
yut_session_get_game (YutSession *self)
{
  return self->game;
}

YutLesson *
yut_session_get_lesson (YutSession *self)
{
  return self->lesson;
}

YutTips *
yut_session_get_tips (YutSession *self)
{
  return self->tips;
}

YutCoach *
yut_session_get_coach (YutSession *self)
{
  return self->coach;
}

YutReview *
yut_session_get_review (YutSession *self)
{
  return self->review;
}

gboolean
yut_session_has_unfinished_game (YutSession *self)
{
  return self->game != NULL
         && yut_record_get_phase (yut_game_get_record (self->game)) != YUT_PHASE_OVER;
}

void
yut_session_start_game (YutSession *self, const YutSetup *setup)
{
  replace_game (self, yut_record_new (setup, self->seed++, NULL));
}

void
yut_session_try_again (YutSession *self, const YutRecord *record, guint n_events)
{
  replace_game (self, yut_record_new (yut_record_get_setup (record), self->seed++,
                                      yut_record_get_position_at (record, n_events)));
}

gboolean
yut_session_open_game (YutSession *self, const char *path, GError **error)
{
  YutRecord *record = yut_saves_load (path, error);

  if (record == NULL)
    return FALSE;

  replace_game (self, record);
  if (self->save_error == NULL)
    yut_saves_drop_earlier_copies (self->saves, record, path);

  return TRUE;
}

gboolean
yut_session_delete_game (YutSession *self, const char *path, GError **error)
{
  if (!yut_saves_delete (path, error))
    return FALSE;

  if (yut_saves_is_current (self->saves, path))
    drop_game (self);

  return TRUE;
}

void
yut_session_start_review (YutSession *self, const YutRecord *record)
{
  g_autoptr (YutReview) review = yut_review_new (record);

  g_set_object (&self->review, review);
}

void
yut_session_start_lesson (YutSession *self, const YutLessonInfo *info)
{
  g_clear_object (&self->lesson);
  self->lesson = yut_lesson_new (info, self->course, self->seed++);
}

const GError *
yut_session_get_save_error (YutSession *self)
{
  return self->save_error;
}

YutSetup *
yut_session_get_draft (YutSession *self)
{
  return &self->draft;
}

void
yut_session_reset_draft (YutSession *self)
{
  g_autofree char *text = g_settings_get_string (self->settings, "last-setup");
  g_autoptr (YutRecord) last = yut_record_parse (text, strlen (text), NULL);
  /* Koreans mostly play by the Family rules. */
  YutRules rules = yut_rules_for_preset (
      g_str_equal (yut_language_get (), "ko") ? YUT_PRESET_FAMILY : YUT_PRESET_CLASSIC);

  yut_setup_clear (&self->draft);
  if (last != NULL)
    yut_setup_init_copy (&self->draft, yut_record_get_setup (last));
  else
    {
      yut_setup_init (&self->draft, &rules, 2);
      self->draft.kinds[1] = YUT_PLAYER_BEGINNER;
    }
}

void
yut_session_start_draft (YutSession *self)
{
  g_autoptr (YutRecord) empty = yut_record_new (&self->draft, 0, NULL);
  g_autofree char *text = yut_record_to_string (empty);

  g_settings_set_string (self->settings, "last-setup", text);
  yut_session_start_game (self, &self->draft);
}
