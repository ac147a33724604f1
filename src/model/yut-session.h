/* Everything that outlives a page: the game, the lesson, the settings and the saves.
 *
 *   “saving-changed”  saving began to fail, or works again
 */

#pragma once

#include "yut-coach.h"
#include "yut-lesson.h"
#include "yut-review.h"
#include "yut-saves.h"

#define YUT_TYPE_SESSION (yut_session_get_type ())
G_DECLARE_FINAL_TYPE (YutSession, yut_session, YUT, SESSION, GObject)

YutSession *yut_session_new (GSettings *settings, const char *folder);

GSettings *yut_session_get_settings (YutSession *self);
YutCourse *yut_session_get_course (YutSession *self);
YutSaves *yut_session_get_saves (YutSession *self);

/* The next game or lesson takes @seed; those after it take the numbers that follow. */
void yut_session_set_seed (YutSession *self, guint64 seed);

/* Loads the latest game, if there is one. For @kept_at, see yut_saves_load_current(). */
gboolean yut_session_restore (YutSession *self, char **kept_at, GError **error);

/* NULL until there is one. */
YutGame *yut_session_get_game (YutSession *self);
YutLesson *yut_session_get_lesson (YutSession *self);
YutTips *yut_session_get_tips (YutSession *self);
YutCoach *yut_session_get_coach (YutSession *self);
YutReview *yut_session_get_review (YutSession *self);
gboolean yut_session_has_unfinished_game (YutSession *self);

void yut_session_start_game (YutSession *self, const YutSetup *setup);

/* A new game, with new luck, from where @record stood after @n_events. */
void yut_session_try_again (YutSession *self, const YutRecord *record, guint n_events);

gboolean yut_session_open_game (YutSession *self, const char *path, GError **error);
gboolean yut_session_delete_game (YutSession *self, const char *path, GError **error);
void yut_session_start_review (YutSession *self, const YutRecord *record);
void yut_session_start_lesson (YutSession *self, const YutLessonInfo *info);

/* Why the game was not saved, or NULL if it was. */
const GError *yut_session_get_save_error (YutSession *self);

/* The choices on the New Game page. A reset goes back to those last played with. */
YutSetup *yut_session_get_draft (YutSession *self);
void yut_session_reset_draft (YutSession *self);
void yut_session_start_draft (YutSession *self);
