/* The one move generator, and what a throw or a move does to a position. */

#pragma once

#include <stdbool.h>

#include "yut-position.h"

/* For each throw and group, two routes, each with and without hitching. */
#define YUT_MAX_MOVES (YUT_N_HELD_THROWS * YUT_MAX_PIECES * 4)
#define YUT_MAX_STEPS 5

typedef struct
{
  YutThrow result;
  /* What moves. A new piece is a group of one in the yard. */
  YutGroup group;
  YutPlace to;
  /* It leaves its corner, or the centre, by the turn. */
  bool turns;
  /* It joins the side's pieces on the point where it ends. */
  bool stacks;
} YutMove;

typedef struct
{
  YutMove moves[YUT_MAX_MOVES];
  guint length;
} YutMoveList;

/* What a throw or a move did. */
typedef struct
{
  /* How many pieces it sent back to their yard and, if any, whose they are. */
  guint8 captured;
  guint8 victim;
  /* The size of the stack that it made, or 0. */
  guint8 stacked;
  /* How many of its own pieces fell into a trap. */
  guint8 trapped;
  /* A waiting piece joined it. */
  bool twinned;
  bool got_home;
  /* If it brought the side's last piece home, the place that the side takes, from 1; otherwise 0.
   */
  guint8 place;
  /* It ended the game. */
  bool won;
  bool earns_throw;
  /* How many of each held throw were lost, because nothing could move or to a Nak. */
  guint8 dropped[YUT_N_HELD_THROWS];
} YutOutcome;

/* Lists each different move once: by throw, then from the yard along the points' numbers.
 * The list is empty unless a move is due. */
void
yut_position_list_moves (const YutPosition *position, const YutRules *rules, YutMoveList *list);

YutPosition
yut_position_after_throw (const YutPosition *position, const YutRules *rules, YutThrow result);
YutPosition
yut_position_after_move (const YutPosition *position, const YutRules *rules, YutMove move);

/* The same two, which also fill in @outcome. */
YutPosition yut_position_play_throw (const YutPosition *position,
                                     const YutRules *rules,
                                     YutThrow result,
                                     YutOutcome *outcome);
YutPosition yut_position_play_move (const YutPosition *position,
                                    const YutRules *rules,
                                    YutMove move,
                                    YutOutcome *outcome);

/* Drops the held throws if a move is due and none of them can be moved. */
void yut_position_drop_unplayable (YutPosition *position, const YutRules *rules);

/* Gives the turn to the next seat. No throw may be held. */
void yut_position_skip_turn (YutPosition *position, const YutRules *rules);

gboolean yut_move_equal (YutMove a, YutMove b);

/* The points that @move steps on, its end included. Returns how many. */
guint yut_move_trace (YutMove move, const YutRules *rules, YutPoint points[YUT_MAX_STEPS]);
gboolean yut_capture_earns_throw (const YutRules *rules, YutThrow result);
