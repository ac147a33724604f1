/* What is agreed before a game: the rules, the table and the players.
 *
 * Member m of side s is player m × n_sides + s, so sides of unequal size leave some numbers unused.
 * Where every side has one member, or every side two, a player's number is that of the seat.
 */

#pragma once

#include "yut-match.h"

#define YUT_MAX_MEMBERS 15
#define YUT_MAX_PLAYERS (YUT_MAX_MEMBERS * YUT_MAX_SIDES)
#define YUT_MAX_CARD_SPACES 6
#define YUT_MAX_MINUTES 600
#define YUT_DECK_ID_SIZE 33

/* A person, or the computer at some level. */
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
  /* The score is that before this game. */
  YutMatch match;
  /* 0 where a side has n_pieces. */
  guint own_pieces[YUT_MAX_SIDES];
  /* The rule “teams” only follows these: it is how the notation tells two partners apart. */
  guint team_sizes[YUT_MAX_SIDES];
  YutPlayerKind kinds[YUT_MAX_PLAYERS];
  /* NULL for a default name, which is translated when it is shown. */
  char *names[YUT_MAX_PLAYERS];
  char *team_names[YUT_MAX_SIDES];
  /* How many of each side's last members came after the start. The rule “teams” ignores them. */
  guint n_late[YUT_MAX_SIDES];
  /* Who has left the room, and is skipped. */
  gboolean is_away[YUT_MAX_PLAYERS];
  /* 0 for no time limit. */
  guint minutes;
  /* A set of points, and the id of the deck that they draw from. */
  guint32 card_spaces;
  char deck[YUT_DECK_ID_SIZE];
  /* What a knock-out knows this game by, or 0. */
  guint64 ticket;
} YutSetup;

/* The stored word for each kind and shape, NULL-terminated. */
extern const char *const yut_player_kind_keys[];
extern const char *const yut_shape_keys[];

/* The rules' usual table for @n_sides, with a person in every seat. */
void yut_setup_init (YutSetup *setup, const YutRules *rules, guint n_sides);
void yut_setup_init_copy (YutSetup *setup, const YutSetup *source);
void yut_setup_clear (YutSetup *setup);

/* The teams are the setup's own, whatever @rules say of them. */
void yut_setup_set_rules (YutSetup *setup, const YutRules *rules);

/* Whether these are four single players, and their preset is usually played by two pairs. */
gboolean yut_setup_would_pair_up (const YutSetup *setup);

/* Sets the number of sides, the size of each, and the rule “teams” to match. */
void yut_setup_set_team_sizes (YutSetup *setup, guint n_sides, const guint *sizes);

/* Makes @member the first of @side, and keeps the order in which its members follow each other. */
void yut_setup_rotate_members (YutSetup *setup, guint side, guint member);

/* For a new game between the same people: latecomers are members, and it is in no knock-out. */
void yut_setup_start_afresh (YutSetup *setup);

/* Adds a person at the end of @side, unless that is full. */
gboolean yut_setup_add_latecomer (YutSetup *setup, guint side, const char *name);

/* Whether any member of @side is in the room. */
gboolean yut_setup_is_side_here (const YutSetup *setup, guint side);

/* A person can be skipped as long as two sides still have someone to play. */
gboolean yut_setup_can_leave (const YutSetup *setup, guint player);

guint yut_setup_count_seats (const YutSetup *setup);
guint yut_setup_count_members (const YutSetup *setup, guint side);
guint yut_setup_count_pieces (const YutSetup *setup, guint side);
guint yut_setup_player (const YutSetup *setup, guint side, guint member);
guint yut_setup_side_of (const YutSetup *setup, guint player);
gboolean yut_setup_has_player (const YutSetup *setup, guint player);
gboolean yut_setup_has_person (const YutSetup *setup);
/* Whether @player plays the computer alone, and so can be called “you”. */
gboolean yut_setup_is_lone_person (const YutSetup *setup, guint player);
gboolean yut_setup_has_head_start (const YutSetup *setup);

/* Whether any side has more than one member. */
gboolean yut_setup_has_teams (const YutSetup *setup);
gboolean yut_setup_has_team_names (const YutSetup *setup);

/* Whether there are more than two players. */
gboolean yut_setup_is_crowd (const YutSetup *setup);

/* With every piece waiting, and the first seat to throw. */
YutPosition yut_setup_start_position (const YutSetup *setup);

/* Both keep @name as typed, but on one line and without spaces round it. */
void yut_setup_set_name (YutSetup *setup, guint player, const char *name);
void yut_setup_set_team_name (YutSetup *setup, guint side, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (YutSetup, yut_setup_clear)
