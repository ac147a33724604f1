/* The computer's choice of move, made in another thread. */

#pragma once

#include <gio/gio.h>

#include "yut-record.h"

/* For the seat whose move is due in @record, which is read before this returns. @source is kept
 * until @callback has run. */
void yut_think_async (gpointer source,
                      const YutRecord *record,
                      YutPlayerKind level,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback);

/* Fails if it was cancelled, even after the move was found, so a late answer is dropped. */
gboolean yut_think_finish (GAsyncResult *result, YutMove *move);
