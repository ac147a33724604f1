/* What yut-record.c and yut-record-turns.c share. */

#pragma once

#include "yut-opening.h"
#include "yut-record.h"

/* The record's state after an event, so that cutting it short takes no replay. */
typedef struct
{
  YutEvent event;
  YutOpening opening;
  guint n_throws;
  guint round;
  /* The side that begins each round. */
  guint8 starter;
  /* For each side: the member whose turn is now or next, and the place that it has taken, or 0.
   * After the last member comes one beyond, which is the first unless a latecomer joins. */
  guint8 members[YUT_MAX_SIDES];
  guint8 places[YUT_MAX_SIDES];
  gboolean is_out_of_time;
} YutEntry;

struct _YutRecord
{
  YutSetup setup;
  guint64 seed;
  gboolean has_custom_start;
  YutNotes notes;
  /* Entry 0 has no event: it holds the start. */
  GArray *entries;
  /* The last entry, once those who are away have been skipped. */
  YutEntry now;
};

guint yut_entry_get_player (const YutEntry *self, const YutSetup *setup, guint side);

/* Works out who is next, for an entry whose event has just been filled in. */
void yut_entry_follow_event (YutEntry *self, const YutRecord *record);

/* Skips whole turns until it is that of @player's side, as far as that can be done. */
void yut_entry_skip_to (YutEntry *self, const YutRecord *record, guint player);
void yut_entry_skip_absent (YutEntry *self, const YutRecord *record);
