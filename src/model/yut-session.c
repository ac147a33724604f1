#include "yut-session.h"

#include <glib/gi18n.h>

#include "yut-skill-progress.h"

struct _YutSession
{
  GObject parent_instance;

  GSettings *settings;
  YutSaves *saves;
  YutSaveQueue *queue;
  YutCourse *course;
  YutDraft *draft;
  YutHistory *history;

  YutReferee *referee;
  YutLesson *lesson;
  YutReview *review;
  YutPractice *practice;
  GListStore *skills;
  guint n_due;
  YutQuiz *quiz;
  YutLooseSticks *loose_sticks;
  guint64 seed;
};

G_DEFINE_FINAL_TYPE (YutSession, yut_session, G_TYPE_OBJECT)

enum
{
  PROP_COURSE = 1,
  PROP_DRAFT,
  PROP_HISTORY,
  PROP_LESSON,
  PROP_REVIEW,
  PROP_SKILLS,
  PROP_QUIZ,
  PROP_GAME,
  PROP_REFEREE,
  PROP_CAN_RESUME,
  PROP_HAS_DUE_PRACTICE,
  PROP_PRACTICE_OFFER,
  PROP_SAVE_ERROR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
save (YutSession *self)
{
  YutGame *game = yut_session_get_game (self);
  g_autoptr (YutRecord) undone = yut_game_dup_undone (game);

  yut_save_queue_update (self->queue, yut_game_get_record (game), undone);
}

static void
winner_changed_cb (YutSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_RESUME]);
}

static void
save_error_changed_cb (YutSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAVE_ERROR]);
}

static void
leave_game (YutSession *self)
{
  if (self->referee == NULL)
    return;

  yut_game_stop (yut_session_get_game (self));
  g_signal_handlers_disconnect_by_data (yut_session_get_game (self), self);
  g_clear_object (&self->referee);
}

/* Takes @record, which is NULL for no game. @undone may be NULL. */
static void
adopt (YutSession *self, YutRecord *record, const YutRecord *undone)
{
  leave_game (self);

  if (record != NULL)
    {
      g_autoptr (YutGame) game = yut_game_new (record);

      if (undone != NULL)
        yut_game_restore_undone (game, undone);
      self->referee = yut_referee_new (game, YUT_REFEREE_GAME, self->settings);
      g_signal_connect_swapped (game, "played", G_CALLBACK (save), self);
      g_signal_connect_swapped (game, "jumped", G_CALLBACK (save), self);
      g_signal_connect_swapped (game, "notify::winner", G_CALLBACK (winner_changed_cb), self);
    }

  YUT_NOTIFY_CHANGES (self, PROP_GAME, PROP_REFEREE, PROP_CAN_RESUME);
}

static void
replace_game (YutSession *self, YutRecord *record, const YutRecord *undone)
{
  yut_save_queue_replace (self->queue, record, undone);
  adopt (self, record, undone);
}

static void
analysed_cb (YutSession *self, GParamSpec *pspec, YutReview *review)
{
  yut_practice_add_mistakes (self->practice, review);
}

/* Takes @quiz. */
static void
set_quiz (YutSession *self, YutQuiz *quiz)
{
  g_clear_object (&self->quiz);
  self->quiz = quiz;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_QUIZ]);
}

static void
set_review (YutSession *self, const YutRecord *record, guint cursor)
{
  g_autoptr (YutReview) review = yut_review_new (record);
  YutCast cast = yut_cast_for_setup (self->settings, yut_record_get_setup (record));

  yut_review_set_cast (review, &cast);
  yut_review_go_to (review, (int) cursor);
  g_signal_connect_object (review, "notify::analysed", G_CALLBACK (analysed_cb), self,
                           G_CONNECT_SWAPPED);
  g_set_object (&self->review, review);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEW]);
}

static char *
locate (YutSession *self, YutSavedGame *game, GError **error)
{
  yut_session_flush (self);

  return yut_saved_game_locate (game, self->saves, error);
}

static void
yut_session_finalize (GObject *object)
{
  YutSession *self = YUT_SESSION (object);

  leave_game (self);
  yut_session_flush (self);
  g_clear_object (&self->review);
  g_clear_object (&self->lesson);
  g_clear_object (&self->quiz);
  g_clear_object (&self->loose_sticks);
  g_object_unref (self->skills);
  g_object_unref (self->practice);
  g_object_unref (self->history);
  g_object_unref (self->draft);
  g_object_unref (self->course);
  g_object_unref (self->queue);
  g_object_unref (self->saves);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (yut_session_parent_class)->finalize (object);
}

static void
yut_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  YutSession *self = YUT_SESSION (object);

  switch (id)
    {
    case PROP_COURSE:
      g_value_set_object (value, self->course);
      break;
    case PROP_DRAFT:
      g_value_set_object (value, self->draft);
      break;
    case PROP_HISTORY:
      g_value_set_object (value, self->history);
      break;
    case PROP_LESSON:
      g_value_set_object (value, self->lesson);
      break;
    case PROP_REVIEW:
      g_value_set_object (value, self->review);
      break;
    case PROP_SKILLS:
      g_value_set_object (value, self->skills);
      break;
    case PROP_QUIZ:
      g_value_set_object (value, self->quiz);
      break;
    case PROP_GAME:
      g_value_set_object (value, yut_session_get_game (self));
      break;
    case PROP_REFEREE:
      g_value_set_object (value, self->referee);
      break;
    case PROP_HAS_DUE_PRACTICE:
      g_value_set_boolean (value, self->n_due > 0);
      break;
    case PROP_PRACTICE_OFFER:
      g_value_take_string (
          value,
          self->n_due > 0 ? g_strdup_printf (
              ngettext ("Practice: %u to Retry", "Practice: %u to Retry", self->n_due), self->n_due)
                          : g_strdup (_ ("Practice")));
      break;
    case PROP_CAN_RESUME:
      g_value_set_boolean (value, yut_session_has_unfinished_game (self));
      break;
    case PROP_SAVE_ERROR:
      g_value_set_boxed (value, yut_session_get_save_error (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
yut_session_class_init (YutSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = yut_session_finalize;
  object_class->get_property = yut_session_get_property;

  properties[PROP_COURSE] =
      g_param_spec_object ("course", NULL, NULL, YUT_TYPE_COURSE, YUT_PARAM_READ);
  properties[PROP_DRAFT] =
      g_param_spec_object ("draft", NULL, NULL, YUT_TYPE_DRAFT, YUT_PARAM_READ);
  properties[PROP_HISTORY] =
      g_param_spec_object ("history", NULL, NULL, YUT_TYPE_HISTORY, YUT_PARAM_READ);
  properties[PROP_LESSON] =
      g_param_spec_object ("lesson", NULL, NULL, YUT_TYPE_LESSON, YUT_PARAM_READ);
  properties[PROP_REVIEW] =
      g_param_spec_object ("review", NULL, NULL, YUT_TYPE_REVIEW, YUT_PARAM_READ);
  properties[PROP_SKILLS] =
      g_param_spec_object ("skills", NULL, NULL, G_TYPE_LIST_MODEL, YUT_PARAM_READ);
  properties[PROP_QUIZ] = g_param_spec_object ("quiz", NULL, NULL, YUT_TYPE_QUIZ, YUT_PARAM_READ);
  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, YUT_TYPE_GAME, YUT_PARAM_READ);
  properties[PROP_REFEREE] =
      g_param_spec_object ("referee", NULL, NULL, YUT_TYPE_REFEREE, YUT_PARAM_READ);
  properties[PROP_HAS_DUE_PRACTICE] =
      g_param_spec_boolean ("has-due-practice", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_PRACTICE_OFFER] =
      g_param_spec_string ("practice-offer", NULL, NULL, NULL, YUT_PARAM_READ);
  properties[PROP_CAN_RESUME] =
      g_param_spec_boolean ("can-resume", NULL, NULL, FALSE, YUT_PARAM_READ);
  properties[PROP_SAVE_ERROR] =
      g_param_spec_boxed ("save-error", NULL, NULL, G_TYPE_ERROR, YUT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
yut_session_init (YutSession *self)
{
  self->seed = (guint64) g_random_int () << 16 ^ g_random_int ();
}

static void
suggest_rules (YutSession *self)
{
  yut_course_suggest_rules (self->course, yut_shelf_get_chosen (yut_draft_get_shelf (self->draft)));
}

YutSession *
yut_session_new (GSettings *settings, const char *folder)
{
  YutSession *self = g_object_new (YUT_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->saves = yut_saves_new (folder);
  self->queue = yut_save_queue_new (self->saves);
  self->course = yut_course_new (settings);
  self->draft = yut_draft_new (settings);
  self->history = yut_history_new (self->queue, yut_draft_get_shelf (self->draft));
  self->practice = yut_practice_new (settings, g_get_real_time);
  self->skills = g_list_store_new (YUT_TYPE_SKILL_PROGRESS);
  g_signal_connect_object (self->practice, "changed", G_CALLBACK (yut_session_update_skills), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "notify", G_CALLBACK (suggest_rules), self,
                           G_CONNECT_SWAPPED);
  suggest_rules (self);
  g_signal_connect_object (self->course, "notify::rules-name",
                           G_CALLBACK (yut_session_update_skills), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "notify::error", G_CALLBACK (save_error_changed_cb), self,
                           G_CONNECT_SWAPPED);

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

YutDraft *
yut_session_get_draft (YutSession *self)
{
  return self->draft;
}

YutHistory *
yut_session_get_history (YutSession *self)
{
  return self->history;
}

YutSaveQueue *
yut_session_get_save_queue (YutSession *self)
{
  return self->queue;
}

YutGame *
yut_session_get_game (YutSession *self)
{
  return self->referee != NULL ? yut_referee_get_game (self->referee) : NULL;
}

YutReferee *
yut_session_get_referee (YutSession *self)
{
  return self->referee;
}

YutLesson *
yut_session_get_lesson (YutSession *self)
{
  return self->lesson;
}

YutReview *
yut_session_get_review (YutSession *self)
{
  return self->review;
}

YutPractice *
yut_session_get_practice (YutSession *self)
{
  return self->practice;
}

YutLooseSticks *
yut_session_get_loose_sticks (YutSession *self)
{
  if (self->loose_sticks == NULL)
    self->loose_sticks = yut_loose_sticks_new (self->settings, self->seed++);

  return self->loose_sticks;
}

YutQuiz *
yut_session_get_quiz (YutSession *self)
{
  return self->quiz;
}

gboolean
yut_session_has_unfinished_game (YutSession *self)
{
  YutMatch match;

  if (self->referee == NULL)
    return FALSE;

  match = yut_record_get_match (yut_game_get_record (yut_session_get_game (self)));

  return yut_match_winner (&match) == YUT_NO_SIDE;
}

const GError *
yut_session_get_save_error (YutSession *self)
{
  return yut_save_queue_get_error (self->queue);
}

void
yut_session_set_seed (YutSession *self, guint64 seed)
{
  self->seed = seed;
}

gboolean
yut_session_restore (YutSession *self, char **kept_at, GError **error)
{
  g_autoptr (YutRecord) undone = NULL;
  YutRecord *record;

  yut_session_flush (self);
  record = yut_saves_load_current (self->saves, &undone, kept_at, error);
  if (record != NULL)
    adopt (self, record, undone);

  return *kept_at == NULL;
}

void
yut_session_flush (YutSession *self)
{
  yut_save_queue_flush (self->queue);
}

void
yut_session_start_game (YutSession *self, const YutSetup *setup)
{
  g_auto (YutSetup) fresh = { 0 };

  yut_setup_init_copy (&fresh, setup);
  yut_match_begin (&fresh.match);
  replace_game (self, yut_record_new (&fresh, self->seed++, NULL), NULL);
}

void
yut_session_start_next_game (YutSession *self)
{
  YutGame *game = yut_session_get_game (self);
  g_auto (YutSetup) setup = { 0 };

  if (game == NULL || yut_record_get_phase (yut_game_get_record (game)) != YUT_PHASE_OVER)
    return;

  yut_record_init_next_setup (yut_game_get_record (game), &setup);
  replace_game (self, yut_record_new (&setup, self->seed++, NULL), NULL);
}

void
yut_session_start_draft (YutSession *self)
{
  yut_draft_remember (self->draft);
  yut_session_start_game (self, yut_draft_get_setup (self->draft));
}

void
yut_session_try_again (YutSession *self, const YutRecord *record, guint n_events)
{
  replace_game (self, yut_record_branch (record, n_events, self->seed++), NULL);
}

gboolean
yut_session_open_game (YutSession *self, const char *path, GError **error)
{
  g_autoptr (YutRecord) undone = NULL;
  YutRecord *record;

  yut_session_flush (self);
  record = yut_save_files_load (path, error);
  if (record == NULL)
    return FALSE;

  undone = yut_save_files_load_undone (path, record);
  replace_game (self, record, undone);

  return TRUE;
}

gboolean
yut_session_resume_game (YutSession *self, YutSavedGame *game, GError **error)
{
  g_autofree char *path = locate (self, game, error);

  return path != NULL && yut_session_open_game (self, path, error);
}

gboolean
yut_session_delete_game (YutSession *self, YutSavedGame *game, GError **error)
{
  g_autofree char *path = locate (self, game, error);

  if (path == NULL || !yut_save_files_delete (path, error))
    return FALSE;

  if (yut_saves_is_current (self->saves, path) && yut_saves_is_up_to_date (self->saves))
    {
      yut_save_queue_forget (self->queue);
      adopt (self, NULL, NULL);
    }
  yut_history_remove (self->history, game);

  return TRUE;
}

void
yut_session_start_review (YutSession *self, const YutRecord *record)
{
  set_review (self, record, yut_record_get_length (record));
}

gboolean
yut_session_play_back (YutSession *self, YutSavedGame *game, GError **error)
{
  g_autofree char *path = locate (self, game, error);
  g_autoptr (YutRecord) record = path != NULL ? yut_save_files_load (path, error) : NULL;

  if (record != NULL)
    set_review (self, record, 0);

  return record != NULL;
}

/* Teams are no part of a rule set, so they are those of the next game. */
static YutRules
find_learning_rules (YutSession *self)
{
  YutRules rules = yut_course_get_terms (self->course)->rules;

  rules.teams = yut_draft_get_setup (self->draft)->rules.teams;

  return rules;
}

void
yut_session_start_practice (YutSession *self, guint focus)
{
  YutRules rules = find_learning_rules (self);

  set_quiz (self, yut_quiz_new_practice (self->course, self->practice, &rules, focus,
                                         (guint32) self->seed++));
}

void
yut_session_start_check (YutSession *self)
{
  YutRules rules = find_learning_rules (self);

  set_quiz (self,
            yut_quiz_new_check (self->course, self->practice, &rules, (guint32) self->seed++));
}

void
yut_session_repeat_quiz (YutSession *self)
{
  set_quiz (self, yut_quiz_new_like (self->quiz, (guint32) self->seed++));
}

void
yut_session_update_skills (YutSession *self)
{
  g_autoptr (GArray) due = yut_practice_list_due (self->practice);

  self->n_due = due->len;
  YUT_NOTIFY_CHANGES (self, PROP_HAS_DUE_PRACTICE, PROP_PRACTICE_OFFER);
  yut_skills_update (self->skills, self->practice, &yut_course_get_terms (self->course)->rules);
}

void
yut_session_start_lesson (YutSession *self, const YutLessonInfo *info)
{
  g_autoptr (YutLesson) lesson = yut_lesson_new (info, self->course, self->seed++);

  if (self->lesson != NULL)
    yut_lesson_stop_showing (self->lesson);
  g_set_object (&self->lesson, lesson);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LESSON]);
}

void
yut_session_learn_draft (YutSession *self)
{
  yut_draft_remember (self->draft);
  yut_course_choose_rules (self->course, yut_shelf_get_chosen (yut_draft_get_shelf (self->draft)));
}
