/* The way out for samples, to the default output of PulseAudio or PipeWire. Every call blocks, so
 * none is for the main thread. */

#pragma once

#include <glib.h>

typedef struct _YutSpeaker YutSpeaker;

/* Returns NULL if there is no sound server, or it has no output. */
YutSpeaker *yut_speaker_open (guint sample_rate);
void yut_speaker_close (YutSpeaker *self);

/* Waits for room for these samples of one channel. Returns FALSE once the server or its last output
 * has gone, and the speaker is then of no more use. */
gboolean yut_speaker_write (YutSpeaker *self, const gint16 *samples, gsize n_samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutSpeaker, yut_speaker_close)
