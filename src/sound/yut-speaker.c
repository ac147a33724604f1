#include "yut-speaker.h"

#include <pulse/error.h>
#include <pulse/simple.h>

/* A sound is late by the buffer and a request. With a smaller buffer, a busy machine leaves gaps.
 */
#define BUFFER_MICROSECONDS 35000
#define REQUEST_MICROSECONDS 5000

#define SERVERS_CHOICE G_MAXUINT32

struct _YutSpeaker
{
  pa_simple *stream;
};

YutSpeaker *
yut_speaker_open (guint sample_rate)
{
  const pa_sample_spec samples = { .format = PA_SAMPLE_S16NE, .rate = sample_rate, .channels = 1 };
  const pa_buffer_attr buffer = {
    .maxlength = SERVERS_CHOICE,
    .tlength = pa_usec_to_bytes (BUFFER_MICROSECONDS, &samples),
    .prebuf = SERVERS_CHOICE,
    .minreq = pa_usec_to_bytes (REQUEST_MICROSECONDS, &samples),
    .fragsize = SERVERS_CHOICE,
  };
  const char *name = g_get_application_name () != NULL ? g_get_application_name () : G_LOG_DOMAIN;
  int error;
  /* A stream that names no device goes to the default output, and moves when that changes. */
  const YutSpeaker speaker = {
    pa_simple_new (NULL, name, PA_STREAM_PLAYBACK, NULL, name, &samples, NULL, &buffer, &error),
  };

  if (speaker.stream == NULL)
    {
      g_debug ("No sound: %s", pa_strerror (error));
      return NULL;
    }

  return g_memdup2 (&speaker, sizeof speaker);
}

void
yut_speaker_close (YutSpeaker *self)
{
  pa_simple_free (self->stream);
  g_free (self);
}

gboolean
yut_speaker_write (YutSpeaker *self, const gint16 *samples, gsize n_samples)
{
  return pa_simple_write (self->stream, samples, n_samples * sizeof *samples, NULL) == 0;
}
