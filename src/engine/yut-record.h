/* A game is its record: a setup, a seed and the events so far. Only legal events get in. */

#pragma once

#include "yut-event.h"
#include "yut-setup.h"

/* The one that is written. Every earlier one is read. */
#define YUT_RECORD_FORMAT 3
#define YUT_RECORD_MAX_BYTES ((gsize) 1024 * 1024)

#define YUT_MAX_OWED_NAKS 64

typedef struct _YutRecord YutRecord;

/* A throw that was too hard, and then undone. It comes again at its player's first throw from its
 * number on, so that it never falls to someone else. */
typedef struct
{
  guint number;
  guint player;
} YutOwedNak;

/* What goes on round a game. Cutting the record short takes back only the card. */
typedef struct
{
  /* On the clock so far, and the round in which time ran out, or 0. */
  guint seconds;
  guint last_round;
  /* The number of the card that the last move turned over, from 1, until it is put away; or 0. */
  guint card;
  guint cards_done[YUT_MAX_SIDES];
  /* By number. */
  YutOwedNak owed_naks[YUT_MAX_OWED_NAKS];
  guint n_owed_naks;
} YutNotes;

/* @start is NULL for the usual beginning; otherwise it has the setup's number of sides. */
YutRecord *yut_record_new (const YutSetup *setup, guint64 seed, const YutPosition *start);
YutRecord *yut_record_copy (const YutRecord *self);
/* A game of its own, in no match and with the luck of @seed, that stands as @self did after
 * @n_events. */
YutRecord *yut_record_branch (const YutRecord *self, guint n_events, guint64 seed);
void yut_record_free (YutRecord *self);

const YutSetup *yut_record_get_setup (const YutRecord *self);
const YutRules *yut_record_get_rules (const YutRecord *self);
guint64 yut_record_get_seed (const YutRecord *self);
const YutNotes *yut_record_get_notes (const YutRecord *self);
void yut_record_set_notes (YutRecord *self, const YutNotes *notes);

/* These change what is to come, and never an event. Cutting the record short leaves them. */
void yut_record_set_away (YutRecord *self, guint player, gboolean is_away);
gboolean yut_record_add_latecomer (YutRecord *self, guint side, const char *name);
void yut_record_set_real_sticks (YutRecord *self, gboolean real_sticks);

/* NULL when the game began in the usual way. */
const YutPosition *yut_record_get_custom_start (const YutRecord *self);
guint yut_record_get_length (const YutRecord *self);

/* Events and positions stay valid until the record changes. */
const YutEvent *yut_record_get_event (const YutRecord *self, guint index);
const YutPosition *yut_record_get_position (const YutRecord *self);
const YutPosition *yut_record_get_position_at (const YutRecord *self, guint n_events);
/* NULL before the first. */
const YutEvent *yut_record_get_last_event (const YutRecord *record);
gboolean yut_record_has_turn_passed (const YutRecord *record);
/* Whether event @index is the first of a turn. */
gboolean yut_record_starts_turn (const YutRecord *record, guint index);

YutPhase yut_record_get_phase (const YutRecord *self);

/* Who is to throw or move, or moved last: now, and after @n_events. */
guint yut_record_get_player (const YutRecord *self);
guint yut_record_get_player_at (const YutRecord *self, guint n_events);

/* The member of @side who is playing its turn, or will play its next. */
guint yut_record_get_next_player (const YutRecord *self, guint side);

/* Who would have made event @index if nobody had been skipped. */
guint yut_record_get_player_in_line (const YutRecord *self, guint index);

/* From 1. In a round each side has one turn, beginning with the side that started. */
guint yut_record_get_round (const YutRecord *self);

/* Whether the time limit ended the game: at the end of a round, with one side nearest home. */
gboolean yut_record_is_out_of_time (const YutRecord *self);

/* Whether the last event was a person's move to a card space, and the game goes on. */
gboolean yut_record_earns_card (const YutRecord *self);

/* The side that came first, or YUT_NO_SIDE while the game goes on, even if only for places. */
int yut_record_get_winner (const YutRecord *self);

/* From 1; or 0 while it is open, and for the losers where only first place is played for. */
guint yut_record_get_place (const YutRecord *self, guint side);

/* The match, with this game counted once it is over. */
YutMatch yut_record_get_match (const YutRecord *self);

/* For the game after this one, where the next seat starts, so that each member of a team gets to in
 * turn. A team in which someone had no turn begins with them. The score carries on, unless the
 * match is decided: then a new one begins. */
void yut_record_init_next_setup (const YutRecord *self, YutSetup *setup);

/* Whether the seats are still throwing for who starts. */
gboolean yut_record_is_opening (const YutRecord *self);
guint yut_record_count_throws (const YutRecord *self);

/* What the seed has in store for the next throw. */
YutThrow yut_record_peek_throw (const YutRecord *self);

/* Whether the next throw of the app's sticks is a Nak that was too hard before it was undone. */
gboolean yut_record_owes_nak (const YutRecord *self);

/* Where a throw by @player comes from now, unless it is too hard. */
YutSource yut_record_get_source (const YutRecord *self, guint player);

gboolean yut_record_can_throw (const YutRecord *self, YutThrow result, GError **error);
gboolean yut_record_add_throw (YutRecord *self, YutThrow result, GError **error);
gboolean yut_record_add_move (YutRecord *self, YutMove move, GError **error);
/* Of @event it reads whether it is a move, its result or move, its source and its player. That can
 * be any member of the side to play or, before a turn has begun, of a later side. */
gboolean yut_record_add_event (YutRecord *self, const YutEvent *event, GError **error);
void yut_record_truncate (YutRecord *self, guint length);

/* The “.yut” format, which the manual describes. Reading replays the game through the rules. */
char *yut_record_to_string (const YutRecord *self);
/* The same, or NULL if that is too large to be read again. */
char *yut_record_to_readable_string (const YutRecord *record, GError **error);
YutRecord *yut_record_parse (const char *data, gsize length, GError **error);
YutRecord *yut_record_load (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutRecord, yut_record_free)
