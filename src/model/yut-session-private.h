/* What the session's three files share. */

#pragma once

#include "yut-session.h"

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
  YutPeople *people;
  YutDecks *decks;
  YutDealer *dealer;
  YutGameClock *clock;
  YutTournament *tournament;
  gboolean was_won;
  guint64 seed;
};

/* In yut-session.c */
void yut_session_notify_game (YutSession *self);

/* In yut-session-games.c */
void yut_session_leave_game (YutSession *self);

/* In yut-session-learning.c */
void yut_session_follow_learner (YutSession *self);
void yut_session_share_out_tips (YutSession *self);
void yut_session_share_out_mistakes (YutSession *self, YutReview *review);
