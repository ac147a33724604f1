/* Everything that outlives a page: the game, the lesson, the settings and the saves.
 *
 * Properties: “course”, “draft”, “history”, “people”, “dealer”, “clock”, “skills” (a list of
 * YutSkillProgress, under the course's rules); “game” and its “referee”, “lesson”, “quiz” and
 * “review”, each NULL until there is one; “can-resume”; “has-due-practice” and “practice-offer”, a
 * label that says how much; “save-error”, a GError or NULL.
 */

#pragma once

#include "yut-dealer.h"
#include "yut-draft.h"
#include "yut-game-clock.h"
#include "yut-history.h"
#include "yut-lesson.h"
#include "yut-loose-sticks.h"
#include "yut-quiz.h"
#include "yut-review.h"
#include "yut-tournament.h"

typedef enum
{
  YUT_UNFINISHED_NOTHING,
  YUT_UNFINISHED_GAME,
  YUT_UNFINISHED_KNOCK_OUT,
} YutUnfinished;

#define YUT_TYPE_SESSION (yut_session_get_type ())
G_DECLARE_FINAL_TYPE (YutSession, yut_session, YUT, SESSION, GObject)

YutSession *yut_session_new (GSettings *settings, const char *folder);

GSettings *yut_session_get_settings (YutSession *self);
YutCourse *yut_session_get_course (YutSession *self);
YutDraft *yut_session_get_draft (YutSession *self);
YutHistory *yut_session_get_history (YutSession *self);
YutPeople *yut_session_get_people (YutSession *self);
YutDecks *yut_session_get_decks (YutSession *self);
YutDealer *yut_session_get_dealer (YutSession *self);
YutGameClock *yut_session_get_clock (YutSession *self);
YutTournament *yut_session_get_tournament (YutSession *self);
YutSaveQueue *yut_session_get_save_queue (YutSession *self);
YutGame *yut_session_get_game (YutSession *self);
YutReferee *yut_session_get_referee (YutSession *self);
YutLesson *yut_session_get_lesson (YutSession *self);
YutReview *yut_session_get_review (YutSession *self);
YutPractice *yut_session_get_practice (YutSession *self);
YutQuiz *yut_session_get_quiz (YutSession *self);
YutLooseSticks *yut_session_get_loose_sticks (YutSession *self);

/* A match that is between two games counts too. */
gboolean yut_session_has_unfinished_game (YutSession *self);
/* Where the game stands in the knock-out, or YUT_NO_FIXTURE. */
int yut_session_find_fixture (YutSession *self);
/* What a start goes back to. It reads the knock-out. */
YutUnfinished yut_session_find_unfinished (YutSession *self);

/* Why the game was not saved, or NULL if it was. */
const GError *yut_session_get_save_error (YutSession *self);

/* The next game or lesson takes @seed; those after it take the numbers that follow. */
void yut_session_set_seed (YutSession *self, guint64 seed);

/* Loads the latest game, if there is one. For @kept_at, see yut_saves_load_current(). */
gboolean yut_session_restore (YutSession *self, char **kept_at, GError **error);

/* Waits until every save is on the disk. */
void yut_session_flush (YutSession *self);

/* If the setup asks for a match, these begin a new one. */
void yut_session_start_game (YutSession *self, const YutSetup *setup);
void yut_session_start_draft (YutSession *self);

/* Follows a finished game with the next of its match, or the first of a new one. */
void yut_session_start_next_game (YutSession *self);

/* Changes to a game that is going on, which undo leaves as they are. “game” is another object
 * afterwards. Each does nothing where the engine would refuse it. */
void yut_session_set_away (YutSession *self, guint player, gboolean is_away);
gboolean yut_session_add_latecomer (YutSession *self, guint side, const char *name);
void yut_session_set_real_sticks (YutSession *self, gboolean real_sticks);

/* Draws @entrants, to play by the draft's rules, sticks and time limit. */
gboolean yut_session_begin_tournament (YutSession *self, YutBracket *entrants, GError **error);

/* Starts the knock-out's game, or takes it up where it was left. */
gboolean yut_session_play_fixture (YutSession *self, guint fixture, GError **error);

/* A new game, with new luck, from where @record stood after @n_events. It belongs to no match. */
void yut_session_try_again (YutSession *self, const YutRecord *record, guint n_events);

gboolean yut_session_open_game (YutSession *self, const char *path, GError **error);

/* Each acts on that very game, wherever its file has moved since it was listed, or else fails.
 * Playing back starts a review, from the beginning. */
gboolean yut_session_resume_game (YutSession *self, YutSavedGame *game, GError **error);
gboolean yut_session_play_back (YutSession *self, YutSavedGame *game, GError **error);
gboolean yut_session_delete_game (YutSession *self, YutSavedGame *game, GError **error);

void yut_session_start_review (YutSession *self, const YutRecord *record);
/* How far @person has come in the course, in a line. */
char *yut_session_dup_progress_of (YutSession *self, YutPerson *person);

/* Makes the draft's rules the ones to learn. */
void yut_session_learn_draft (YutSession *self);
void yut_session_start_lesson (YutSession *self, const YutLessonInfo *info);

/* The first two are under the course's rules. */
void yut_session_start_practice (YutSession *self, guint focus);
void yut_session_start_check (YutSession *self);
void yut_session_repeat_quiz (YutSession *self);

/* Questions fall due as time passes, which nothing else tells of. */
void yut_session_update_skills (YutSession *self);
