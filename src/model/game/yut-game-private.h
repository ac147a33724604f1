/* What yut-game.c and yut-game-gate.c share. */

#pragma once

#include "yut-game.h"
#include "yut-timeline.h"

struct _YutGame
{
  GObject parent_instance;

  YutTimeline *timeline;
  YutMoveSelection *selection;

  /* As they were when the game last settled. */
  YutAwaits awaits;
  YutPosition position;
  YutStandings standings;
  int side;
  int winner;
  gboolean can_undo;
  gboolean can_redo;
  int last_entry;
  int lit_result;

  gboolean is_showing;
  gboolean is_locked;
  gboolean is_running;
  gboolean plays_only_move;
  /* After undo or redo even an only move waits, or it could never be undone. */
  gboolean has_jumped;
  guint pause;
  guint timer;
  GCancellable *thinking;
};

/* Tells of the event that has just joined the timeline. */
void yut_game_announce_event (YutGame *self);
void yut_game_take_computer_step (YutGame *self);

/* Returns whether there was an animation to end. */
gboolean yut_game_cut_short (YutGame *self);
