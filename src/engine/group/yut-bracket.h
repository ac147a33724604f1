/* A knock-out's table. Each of its games is a fixture, numbered as in a heap: 1 is the final, and
 * the winners of 2n and 2n + 1 meet in n. Fixture 0 is the play-off for third place.
 */

#pragma once

#include "yut-setup.h"

#define YUT_FEWEST_ENTRANTS 3
#define YUT_MAX_ENTRANTS 64
#define YUT_NO_TEAM (-1)
#define YUT_NO_FIXTURE (-1)
#define YUT_THIRD_PLACE 0
#define YUT_FINAL 1
#define YUT_BRACKET_FORMAT 1
#define YUT_BRACKET_MAX_BYTES ((gsize) 1024 * 1024)

/* A set of fixtures has one bit for each. */
#define YUT_FIXTURE_BIT(fixture) ((guint64) 1 << (fixture))

typedef struct
{
  char *name;
  /* NULL-terminated. A team may name none. */
  char *members[YUT_MAX_MEMBERS + 1];
} YutEntrant;

typedef struct
{
  /* The rules, pieces, board, sticks and time limit of every game. */
  YutSetup terms;
  gboolean plays_for_third;
  /* As they were drawn. */
  YutEntrant teams[YUT_MAX_ENTRANTS];
  guint n_teams;
  /* The number of places in the first round: a power of two. */
  guint size;
  /* Who came out of each fixture; and, from @size on, who is in each place of the first round. */
  int winners[2 * YUT_MAX_ENTRANTS];
  /* That of the game on screen which decides the fixture, or 0. */
  guint64 tickets[YUT_MAX_ENTRANTS];
} YutBracket;

/* An empty one. Add its teams, and then draw it. */
YutBracket *yut_bracket_new (void);
void yut_bracket_free (YutBracket *self);

/* These keep @name on one line. A member joins the team that was added last. */
gboolean yut_bracket_add_team (YutBracket *self, const char *name, GError **error);
gboolean yut_bracket_rename_team (YutBracket *self, guint team, const char *name, GError **error);
gboolean yut_bracket_add_member (YutBracket *self, const char *name, GError **error);

/* Gives out the places, with the byes spread evenly. Without @rand the teams keep their order. */
gboolean yut_bracket_draw (YutBracket *self, GRand *rand, GError **error);

/* The team on @side, 0 or 1, of a fixture; YUT_NO_TEAM until it is known, and for a bye. */
int yut_bracket_get_team (const YutBracket *self, guint fixture, guint side);
int yut_bracket_get_loser (const YutBracket *self, guint fixture);

/* The team in @place, from 1 to 3, or YUT_NO_TEAM. */
int yut_bracket_get_placed (const YutBracket *self, guint place);

/* Its number in the order of play, from 1; or 0 for a bye, or a play-off that is not held. */
guint yut_bracket_get_number (const YutBracket *self, guint fixture);
int yut_bracket_find_fixture (const YutBracket *self, guint number);
int yut_bracket_find_ticket (const YutBracket *self, guint64 ticket);

/* Whether both its teams are known. */
gboolean yut_bracket_is_ready (const YutBracket *self, guint fixture);

/* Whether it has begun on screen, and has no result. */
gboolean yut_bracket_is_under_way (const YutBracket *self, guint fixture);

/* The first fixture after game @number that is ready and has no result, or YUT_NO_FIXTURE. */
int yut_bracket_find_next (const YutBracket *self, guint number);

/* The later fixtures that have a result or a game on screen, which another result here would void.
 */
guint64 yut_bracket_find_dependents (const YutBracket *self, guint fixture);

/* For a fixture that is ready: @team is one of its two, or YUT_NO_TEAM. A change voids its
 * dependents. */
void yut_bracket_set_winner (YutBracket *self, guint fixture, int team);

/* The game between the two teams of a fixture that is ready. */
void yut_bracket_init_setup (const YutBracket *self, guint fixture, YutSetup *setup);

/* A table with more than sixteen places is shown in parts: a block for each sixteen, and then the
 * finals. A part is the fixture at its root, and the rounds that lead there. */
typedef struct
{
  guint root;
  guint n_rounds;
} YutBracketPart;

guint yut_bracket_count_parts (const YutBracket *self);
YutBracketPart yut_bracket_get_part (const YutBracket *self, guint index);

/* The index of the part in which @fixture is played. */
guint yut_bracket_find_part (const YutBracket *self, guint fixture);

/* In yut-bracket-file.c: the “.knockout” format, which the manual describes. */
char *yut_bracket_to_string (const YutBracket *self);
YutBracket *yut_bracket_parse (const char *data, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutBracket, yut_bracket_free)
