/* The way out for samples, through GStreamer. Every call blocks, so none is for the main thread. */

#pragma once

#include <glib.h>

typedef struct _YutSpeaker YutSpeaker;

/* Writes the next samples of one channel, in a thread of GStreamer's. FALSE ends the playing. */
typedef gboolean (*YutSpeakerFill) (gint16 *samples, gsize n_samples, gpointer data);

/* Without GStreamer or its plugins, this is a speaker that fails to play. */
YutSpeaker *yut_speaker_new (guint sample_rate);
void yut_speaker_free (YutSpeaker *self);

/* Opens the device, plays until @fill ends that, and closes it again. Returns FALSE if there is no
 * device, or if it went away. */
gboolean yut_speaker_play (YutSpeaker *self, YutSpeakerFill fill, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutSpeaker, yut_speaker_free)
