/* The computer's choice of move. It sees the position, never the throws to come. */

#pragma once

#include <gio/gio.h>

#include "yut-move.h"
#include "yut-setup.h"

/* A move must be due. @rand is the computer's own, and has nothing to do with the sticks. */
YutMove yut_computer_choose (YutPlayerKind level,
                             const YutPosition *position,
                             const YutRules *rules,
                             GRand *rand,
                             GCancellable *cancellable);

gboolean yut_computer_parse_level (const char *word, YutPlayerKind *level, GError **error);

/* A generator that uses all 64 bits of @seed; each @stream gives other numbers. */
GRand *yut_computer_rand_new (guint64 seed, guint32 stream);
