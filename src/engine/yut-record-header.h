/* Reading the lines of a saved game that come before its first event. For the engine alone. */

#pragma once

#include "yut-record.h"

/* Those before YUT_KEY_PLAYER stand once at most; those from YUT_KEY_THROW on are not the header's.
 */
typedef enum
{
  YUT_KEY_YUTNORI,
  YUT_KEY_RULES,
  YUT_KEY_PIECES,
  YUT_KEY_BOARD,
  YUT_KEY_STICKS,
  YUT_KEY_SEED,
  YUT_KEY_FIRST,
  YUT_KEY_MATCH,
  YUT_KEY_SCORE,
  YUT_KEY_POSITION,
  YUT_KEY_LIMIT,
  YUT_KEY_CLOCK,
  YUT_KEY_CARDS,
  YUT_KEY_DONE,
  YUT_KEY_TICKET,
  YUT_KEY_PLAYER,
  YUT_KEY_SIDE,
  YUT_KEY_MEMBER,
  YUT_KEY_LATECOMER,
  YUT_KEY_AWAY,
  YUT_KEY_OWED,
  YUT_KEY_THROW,
  YUT_KEY_MOVE,
  YUT_KEY_BY,
  YUT_KEY_CARD,
  YUT_KEY_END,
  YUT_N_KEYS,
} YutKey;

/* Both are NULL-terminated. */
extern const char *const yut_record_keys[];
extern const char *const yut_source_keys[];

/* A player as a line names them, before it is known how many sides there are. Both count from 1. */
typedef struct
{
  guint side;
  guint member;
  guint line;
} YutMention;

/* All zero to begin with. Its strings point into the file's text. */
typedef struct
{
  /* The last line with each key, or 0. */
  guint lines[YUT_N_KEYS];
  YutSetup setup;
  guint64 seed;
  const char *position;
  guint n_scores;
  guint n_players;
  YutNotes notes;
  YutMention away[YUT_MAX_PLAYERS];
  guint n_away;
  YutMention owing[YUT_MAX_OWED_NAKS];
  struct
  {
    guint line;
    guint size;
    guint n_late;
    YutPlayerKind kinds[YUT_MAX_MEMBERS];
    const char *names[YUT_MAX_MEMBERS];
  } sides[YUT_MAX_SIDES];
} YutHeader;

/* @text is the rest of the line, and may be cut into words. The caller has set lines[@key]. */
gboolean yut_header_read_line (YutHeader *self, YutKey key, char *text, GError **error);

/* The game before its first event. If an earlier line is at fault, @line is changed to that. */
YutRecord *yut_header_start_record (YutHeader *self, guint *line, GError **error);

/* Splits what follows @key, which must be from @fewest to @most words. */
GStrv yut_key_split_values (YutKey key, const char *text, guint fewest, guint most, GError **error);

/* In yut-record-extras.c: the lines that format 3 added to the header. Each reader is given what
 * follows its key. */
gboolean yut_header_read_clock (YutHeader *self, const char *text, GError **error);
gboolean yut_header_read_cards (YutHeader *self, const char *text, GError **error);
gboolean yut_header_read_done (YutHeader *self, const char *text, GError **error);
gboolean yut_header_read_away (YutHeader *self, const char *text, GError **error);
gboolean yut_header_read_owed (YutHeader *self, const char *text, GError **error);

/* Once the players are seated. It sets @line to the one at fault. */
gboolean yut_header_complete_extras (YutHeader *self, guint *line, GError **error);

/* The first two of @words. */
gboolean yut_mention_read (YutMention *self, GStrv words, GError **error);
gboolean yut_mention_find_player (const YutMention *self,
                                  const YutSetup *setup,
                                  guint *player,
                                  GError **error);
