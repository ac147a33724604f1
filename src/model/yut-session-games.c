/* The session's games: starting, changing, saving and opening them. */

#include "yut-session-private.h"

static void
save (YutSession *self)
{
  YutGame *game = yut_session_get_game (self);
  g_autoptr (YutRecord) undone = yut_game_dup_undone (game);

  yut_save_queue_update (self->queue, yut_game_get_record (game), undone);
}

/* The game is on the disk first, so that a kill cannot leave a result without it. If the table
 * cannot be written, its page tries again and says so. */
static void
winner_changed_cb (YutSession *self)
{
  const YutRecord *record = yut_game_get_record (yut_session_get_game (self));

  if (yut_record_get_setup (record)->ticket != 0)
    {
      yut_session_flush (self);
      yut_tournament_follow_game (self->tournament, record, self->was_won, NULL);
    }
  self->was_won = yut_record_get_winner (record) != YUT_NO_SIDE;
  g_object_notify (G_OBJECT (self), "can-resume");
}

void
yut_session_leave_game (YutSession *self)
{
  if (self->referee == NULL)
    return;

  yut_game_stop (yut_session_get_game (self));
  yut_game_clock_set_game (self->clock, NULL);
  yut_dealer_set_game (self->dealer, NULL);
  g_signal_handlers_disconnect_by_data (yut_session_get_game (self), self);
  g_clear_object (&self->referee);
}

/* Takes @record, which is NULL for no game. @undone may be NULL. */
static void
adopt (YutSession *self, YutRecord *record, const YutRecord *undone)
{
  yut_session_leave_game (self);

  if (record != NULL)
    {
      g_autoptr (YutGame) game = yut_game_new (record);

      if (undone != NULL)
        yut_game_restore_undone (game, undone);
      self->referee = yut_referee_new (game, YUT_REFEREE_GAME, self->settings);
      self->was_won = yut_record_get_winner (record) != YUT_NO_SIDE;
      yut_session_share_out_tips (self);
      yut_dealer_set_game (self->dealer, game);
      yut_game_clock_set_game (self->clock, game);
      yut_tournament_follow_game (self->tournament, record, FALSE, NULL);
      g_signal_connect_swapped (game, "noted", G_CALLBACK (save), self);
      g_signal_connect_swapped (game, "played", G_CALLBACK (save), self);
      g_signal_connect_swapped (game, "jumped", G_CALLBACK (save), self);
      g_signal_connect_swapped (game, "notify::winner", G_CALLBACK (winner_changed_cb), self);
    }

  yut_session_notify_game (self);
}

static void
replace_game (YutSession *self, YutRecord *record, const YutRecord *undone)
{
  /* Leaving saves the old game's clock, which must not come after the new game. */
  yut_session_leave_game (self);
  yut_save_queue_replace (self->queue, record, undone);
  adopt (self, record, undone);
}

/* NULL unless a game is going on. */
static YutRecord *
copy_for_change (YutSession *self)
{
  YutGame *game = yut_session_get_game (self);

  return game != NULL && yut_record_get_phase (yut_game_get_record (game)) != YUT_PHASE_OVER
             ? yut_record_copy (yut_game_get_record (game))
             : NULL;
}

/* Takes @record. The game is made again round it, since views read a game's setup only once. */
static void
go_on_with (YutSession *self, YutRecord *record)
{
  g_autoptr (YutGame) game = g_object_ref (yut_session_get_game (self));
  g_autoptr (YutRecord) undone = yut_game_dup_undone (game);

  yut_session_leave_game (self);
  yut_record_set_notes (record, yut_record_get_notes (yut_game_get_record (game)));
  adopt (self, record, undone);
  save (self);
}

static void
analysed_cb (YutSession *self, GParamSpec *pspec, YutReview *review)
{
  yut_session_share_out_mistakes (self, review);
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
  g_object_notify (G_OBJECT (self), "review");
}

static char *
locate (YutSession *self, YutSavedGame *game, GError **error)
{
  yut_session_flush (self);

  return yut_saved_game_locate (game, self->saves, error);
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

int
yut_session_find_fixture (YutSession *self)
{
  const YutBracket *bracket = yut_tournament_get_bracket (self->tournament);
  guint64 ticket =
      self->referee != NULL ? yut_game_get_setup (yut_session_get_game (self))->ticket : 0;

  return bracket != NULL && ticket != 0 ? yut_bracket_find_ticket (bracket, ticket)
                                        : YUT_NO_FIXTURE;
}

YutUnfinished
yut_session_find_unfinished (YutSession *self)
{
  const YutBracket *bracket = yut_tournament_get_bracket (self->tournament);

  /* A knock-out's game is over too once its result has been entered by hand. */
  if (yut_session_has_unfinished_game (self)
      && (yut_game_get_setup (yut_session_get_game (self))->ticket == 0
          || yut_session_find_fixture (self) != YUT_NO_FIXTURE))
    return YUT_UNFINISHED_GAME;

  return bracket != NULL && yut_bracket_find_next (bracket, 0) != YUT_NO_FIXTURE
             ? YUT_UNFINISHED_KNOCK_OUT
             : YUT_UNFINISHED_NOTHING;
}

gboolean
yut_session_restore (YutSession *self, char **kept_at, GError **error)
{
  g_autoptr (YutRecord) undone = NULL;
  YutRecord *record;

  yut_session_flush (self);
  yut_tournament_load (self->tournament);
  record = yut_saves_load_current (self->saves, &undone, kept_at, error);
  if (record != NULL)
    adopt (self, record, undone);

  return *kept_at == NULL;
}

void
yut_session_start_game (YutSession *self, const YutSetup *setup)
{
  g_auto (YutSetup) fresh = { 0 };

  yut_setup_init_copy (&fresh, setup);
  yut_setup_start_afresh (&fresh);
  yut_match_begin (&fresh.match);
  if (fresh.card_spaces == 0)
    fresh.deck[0] = '\0';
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
      adopt (self, NULL, NULL);
      yut_save_queue_forget (self->queue);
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

void
yut_session_set_away (YutSession *self, guint player, gboolean is_away)
{
  g_autoptr (YutRecord) record = copy_for_change (self);

  if (record == NULL || !yut_setup_has_player (yut_record_get_setup (record), player)
      || (is_away && !yut_setup_can_leave (yut_record_get_setup (record), player)))
    return;

  yut_record_set_away (record, player, is_away);
  go_on_with (self, g_steal_pointer (&record));
}

gboolean
yut_session_add_latecomer (YutSession *self, guint side, const char *name)
{
  g_autoptr (YutRecord) record = copy_for_change (self);

  if (record == NULL || side >= yut_record_get_setup (record)->n_sides)
    return FALSE;

  /* First, so that nobody's face changes when the newcomer takes one. */
  yut_cast_remember (self->settings, yut_record_get_setup (record));
  if (!yut_record_add_latecomer (record, side, name))
    return FALSE;

  yut_cast_remember (self->settings, yut_record_get_setup (record));
  go_on_with (self, g_steal_pointer (&record));
  return TRUE;
}

void
yut_session_set_real_sticks (YutSession *self, gboolean real_sticks)
{
  g_autoptr (YutRecord) record = copy_for_change (self);

  if (record == NULL || yut_record_get_setup (record)->real_sticks == real_sticks)
    return;

  yut_record_set_real_sticks (record, real_sticks);
  go_on_with (self, g_steal_pointer (&record));
}

gboolean
yut_session_begin_tournament (YutSession *self, YutBracket *entrants, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) self->seed++);

  return yut_tournament_begin (self->tournament, entrants, yut_draft_get_setup (self->draft), rand,
                               error);
}

gboolean
yut_session_play_fixture (YutSession *self, guint fixture, GError **error)
{
  const YutBracket *bracket = yut_tournament_get_bracket (self->tournament);
  guint64 ticket = bracket != NULL && fixture < bracket->size ? bracket->tickets[fixture] : 0;
  YutGame *game = yut_session_get_game (self);
  g_auto (YutSetup) setup = { 0 };
  g_autofree char *path = NULL;

  if (ticket != 0 && game != NULL && yut_game_get_setup (game)->ticket == ticket)
    return TRUE;

  yut_session_flush (self);
  path = ticket != 0 ? yut_saves_find_ticket (self->saves, ticket) : NULL;
  if (path != NULL)
    return yut_session_open_game (self, path, error);
  if (!yut_tournament_begin_game (self->tournament, fixture, &setup, error))
    return FALSE;

  yut_cast_remember (self->settings, &setup);
  replace_game (self, yut_record_new (&setup, self->seed++, NULL), NULL);
  return TRUE;
}
