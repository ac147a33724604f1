#include "yut-session-private.h"

#include <glib/gi18n.h>

#include "yut-skill-progress.h"

G_DEFINE_FINAL_TYPE (YutSession, yut_session, G_TYPE_OBJECT)

enum
{
  PROP_COURSE = 1,
  PROP_DRAFT,
  PROP_HISTORY,
  PROP_PEOPLE,
  PROP_DEALER,
  PROP_CLOCK,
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
save_error_changed_cb (YutSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAVE_ERROR]);
}

static void
yut_session_finalize (GObject *object)
{
  YutSession *self = YUT_SESSION (object);

  yut_session_leave_game (self);
  yut_session_flush (self);
  g_clear_object (&self->review);
  g_clear_object (&self->lesson);
  g_clear_object (&self->quiz);
  g_clear_object (&self->loose_sticks);
  g_object_unref (self->tournament);
  g_object_unref (self->clock);
  g_object_unref (self->dealer);
  g_object_unref (self->decks);
  g_object_unref (self->people);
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
    case PROP_PEOPLE:
      g_value_set_object (value, self->people);
      break;
    case PROP_DEALER:
      g_value_set_object (value, self->dealer);
      break;
    case PROP_CLOCK:
      g_value_set_object (value, self->clock);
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
  properties[PROP_PEOPLE] =
      g_param_spec_object ("people", NULL, NULL, YUT_TYPE_PEOPLE, YUT_PARAM_READ);
  properties[PROP_DEALER] =
      g_param_spec_object ("dealer", NULL, NULL, YUT_TYPE_DEALER, YUT_PARAM_READ);
  properties[PROP_CLOCK] =
      g_param_spec_object ("clock", NULL, NULL, YUT_TYPE_GAME_CLOCK, YUT_PARAM_READ);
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

YutSession *
yut_session_new (GSettings *settings, const char *folder)
{
  YutSession *self = g_object_new (YUT_TYPE_SESSION, NULL);
  GSettings *progress;

  self->settings = g_object_ref (settings);
  self->saves = yut_saves_new (folder);
  self->queue = yut_save_queue_new (self->saves);
  self->people = yut_people_new (settings);
  progress = yut_person_get_progress (yut_people_get_learner (self->people));
  self->course = yut_course_new (progress);
  self->draft = yut_draft_new (settings);
  self->history = yut_history_new (self->queue, yut_draft_get_shelf (self->draft), self->people);
  self->practice = yut_practice_new (progress, g_get_real_time);
  self->decks = yut_decks_new (settings, folder);
  self->dealer = yut_dealer_new (self->decks, settings);
  self->clock = yut_game_clock_new (g_get_monotonic_time);
  self->tournament = yut_tournament_new (folder);
  self->skills = g_list_store_new (YUT_TYPE_SKILL_PROGRESS);
  g_signal_connect_object (self->practice, "changed", G_CALLBACK (yut_session_update_skills), self,
                           G_CONNECT_SWAPPED);
  yut_session_follow_learner (self);
  g_signal_connect_object (self->course, "notify::rules-name",
                           G_CALLBACK (yut_session_update_skills), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "notify::error", G_CALLBACK (save_error_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
yut_session_notify_game (YutSession *self)
{
  YUT_NOTIFY_CHANGES (self, PROP_GAME, PROP_REFEREE, PROP_CAN_RESUME);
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

YutPeople *
yut_session_get_people (YutSession *self)
{
  return self->people;
}

YutDecks *
yut_session_get_decks (YutSession *self)
{
  return self->decks;
}

YutDealer *
yut_session_get_dealer (YutSession *self)
{
  return self->dealer;
}

YutGameClock *
yut_session_get_clock (YutSession *self)
{
  return self->clock;
}

YutTournament *
yut_session_get_tournament (YutSession *self)
{
  return self->tournament;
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
    self->loose_sticks =
        yut_loose_sticks_new (self->settings, yut_draft_get_shelf (self->draft), self->seed++);

  return self->loose_sticks;
}

YutQuiz *
yut_session_get_quiz (YutSession *self)
{
  return self->quiz;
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

void
yut_session_flush (YutSession *self)
{
  yut_save_queue_flush (self->queue);
}

void
yut_session_update_skills (YutSession *self)
{
  g_autoptr (GArray) due = yut_practice_list_due (self->practice);

  self->n_due = due->len;
  YUT_NOTIFY_CHANGES (self, PROP_HAS_DUE_PRACTICE, PROP_PRACTICE_OFFER);
  yut_skills_update (self->skills, self->practice, &yut_course_get_terms (self->course)->rules);
}
