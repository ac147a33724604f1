/* What is agreed before a game: the rules, the table and the players. */

#pragma once

#include "yut-rules.h"

/* Who plays a seat: a person, or the computer at some level. */
typedef enum
{
  YUT_PLAYER_PERSON,
  YUT_PLAYER_RANDOM,
  YUT_PLAYER_SCORER,
  YUT_PLAYER_BEGINNER,
  YUT_PLAYER_CASUAL,
  YUT_PLAYER_STRONG,
  YUT_PLAYER_MASTER,
  YUT_N_PLAYER_KINDS,
} YutPlayerKind;

/* As first_seat: whoever throws highest. */
#define YUT_HIGHEST_THROW_STARTS YUT_MAX_SEATS

typedef struct
{
  YutRules rules;
  guint n_sides;
  guint n_pieces;
  guint first_seat;
  YutShape shape;
  gboolean real_sticks;
  YutPlayerKind kinds[YUT_MAX_SEATS];
  /* NULL for a default name, which is translated when it is shown. */
  char *names[YUT_MAX_SEATS];
} YutSetup;

/* The stored word for each kind and shape, NULL-terminated. */
extern const char *const yut_player_kind_keys[];
extern const char *const yut_shape_keys[];

/* The rules' usual table for @n_sides, with a person in every seat. */
void yut_setup_init (YutSetup *setup, const YutRules *rules, guint n_sides);
void yut_setup_init_copy (YutSetup *setup, const YutSetup *source);
void yut_setup_clear (YutSetup *setup);

/* Both keep the players, and move to the usual pieces and board. A preset drops house rules. It
 * keeps the seating, except that four single players become two teams where that is usual. */
void yut_setup_change_preset (YutSetup *setup, YutPreset preset);
void yut_setup_change_table (YutSetup *setup, guint n_sides, gboolean teams);

guint yut_setup_count_seats (const YutSetup *setup);

/* Whether a person plays any of the seats in use. */
gboolean yut_setup_has_person (const YutSetup *setup);

/* Keeps @name as typed, but on one line and without spaces round it. */
void yut_setup_set_name (YutSetup *setup, guint seat, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (YutSetup, yut_setup_clear)
