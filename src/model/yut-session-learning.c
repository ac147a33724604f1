/* The session's learner: their lessons, practice and tips. */

#include <glib/gi18n.h>

#include "yut-session-private.h"

/* Takes @quiz. */
static void
set_quiz (YutSession *self, YutQuiz *quiz)
{
  g_clear_object (&self->quiz);
  self->quiz = quiz;
  g_object_notify (G_OBJECT (self), "quiz");
}

static void
suggest_rules (YutSession *self)
{
  yut_course_suggest_rules (self->course, yut_shelf_get_chosen (yut_draft_get_shelf (self->draft)));
}

static GSettings *
get_progress (YutSession *self)
{
  return yut_person_get_progress (yut_people_get_learner (self->people));
}

/* A lesson or a round that is under way was the last learner's. */
static void
learner_changed_cb (YutSession *self)
{
  if (self->lesson != NULL)
    yut_lesson_stop_showing (self->lesson);
  g_clear_object (&self->lesson);
  g_object_notify (G_OBJECT (self), "lesson");
  set_quiz (self, NULL);

  yut_course_set_progress (self->course, get_progress (self));
  suggest_rules (self);
  yut_practice_set_progress (self->practice, get_progress (self));
  yut_session_share_out_tips (self);
}

/* Whoever plays the computer next is the learner, unless a guest's name has been typed there. */
static void
seat_learner (YutSession *self)
{
  const YutSetup *setup = yut_draft_get_setup (self->draft);
  GListModel *singles = yut_lineup_get_singles (yut_draft_get_lineup (self->draft));

  for (guint side = 0; side < g_list_model_get_n_items (singles); side++)
    if (yut_setup_is_lone_person (setup, side)
        && (setup->names[side] == NULL
            || yut_people_find (self->people, setup->names[side]) != NULL))
      g_object_set (yut_list_peek (singles, side), "name",
                    yut_person_get_name (yut_people_get_learner (self->people)), NULL);
}

void
yut_session_follow_learner (YutSession *self)
{
  g_signal_connect_object (self->people, "notify::learner", G_CALLBACK (learner_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->people, "notify::learner", G_CALLBACK (seat_learner), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->people, "renamed", G_CALLBACK (seat_learner), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "notify::shelf", G_CALLBACK (suggest_rules), self,
                           G_CONNECT_SWAPPED);
  suggest_rules (self);
}

/* They are the learner's, unless the learner is not playing and another of the people is. */
void
yut_session_share_out_tips (YutSession *self)
{
  YutPerson *learner = yut_people_get_learner (self->people);
  YutPerson *owner = NULL;

  if (self->referee == NULL)
    return;

  for (guint player = 0; player < YUT_MAX_PLAYERS && owner != learner; player++)
    {
      YutPerson *person = yut_people_find_player (
          self->people, yut_game_get_setup (yut_session_get_game (self)), player);

      if (owner == NULL || person == learner)
        owner = person;
    }

  yut_tips_set_progress (yut_referee_get_tips (self->referee),
                         yut_person_get_progress (owner != NULL ? owner : learner));
}

/* Each person gets their own. Those of players who are not among the people go to the learner. */
void
yut_session_share_out_mistakes (YutSession *self, YutReview *review)
{
  const YutSetup *setup = yut_record_get_setup (yut_review_get_record (review));
  const YutPerson *learner = yut_people_get_learner (self->people);
  guint64 learners = 0;

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    {
      YutPerson *person = yut_people_find_player (self->people, setup, player);

      if (person != NULL && person != learner)
        {
          g_autoptr (YutPractice) practice =
              yut_practice_new (yut_person_get_progress (person), g_get_real_time);

          yut_practice_add_mistakes (practice, review, (guint64) 1 << player);
        }
      else if (setup->kinds[player] == YUT_PLAYER_PERSON)
        learners |= (guint64) 1 << player;
    }

  yut_practice_add_mistakes (self->practice, review, learners);
}

char *
yut_session_dup_progress_of (YutSession *self, YutPerson *person)
{
  g_autoptr (YutCourse) course = yut_course_new (yut_person_get_progress (person));
  char *status;

  yut_course_suggest_rules (course, yut_shelf_get_chosen (yut_draft_get_shelf (self->draft)));
  status = yut_course_has_passed (course) ? g_strdup (_ ("Passed “Are You Ready?”"))
                                          : yut_course_dup_status (course);

  return status != NULL ? status : g_strdup (_ ("No lessons yet"));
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
yut_session_start_lesson (YutSession *self, const YutLessonInfo *info)
{
  g_autoptr (YutLesson) lesson = yut_lesson_new (info, self->course, self->seed++);

  if (self->lesson != NULL)
    yut_lesson_stop_showing (self->lesson);
  g_set_object (&self->lesson, lesson);
  g_object_notify (G_OBJECT (self), "lesson");
}

void
yut_session_learn_draft (YutSession *self)
{
  yut_draft_remember (self->draft);
  yut_course_choose_rules (self->course, yut_shelf_get_chosen (yut_draft_get_shelf (self->draft)));
}
