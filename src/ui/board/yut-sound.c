#include "yut-sound.h"

#include "yut-mixer.h"
#include "yut-speaker.h"

/* The speaker stays open between the sounds of a turn. Closed, it wakes nothing. */
#define LINGER_SAMPLES ((gsize) 2 * YUT_SAMPLE_RATE)

/* A sound that waited longer than this for the speaker would only confuse. */
#define MOST_DELAY (G_USEC_PER_SEC / 2)

typedef struct
{
  YutSound sound;
  gint64 asked_at;
} Request;

/* The sounds between an opening of the speaker and its closing. */
typedef struct
{
  YutMixer *mixer;
  gsize silent_samples;
} Burst;

/* Only these two are shared between threads. */
static GAsyncQueue *requests;
static gboolean is_enabled;

static Request *
take_request (void)
{
  return g_async_queue_try_pop (requests);
}

static gboolean
fill_cb (gint16 *samples, gsize n_samples, gpointer data)
{
  Burst *burst = data;

  for (Request *request = take_request (); request != NULL; request = take_request ())
    {
      if (g_get_monotonic_time () - request->asked_at < MOST_DELAY)
        yut_mixer_start (burst->mixer, request->sound);
      g_free (request);
    }

  if (yut_mixer_read (burst->mixer, samples, n_samples))
    burst->silent_samples = 0;
  else
    burst->silent_samples += n_samples;

  return g_atomic_int_get (&is_enabled) && burst->silent_samples < LINGER_SAMPLES;
}

static gboolean
play_burst (YutSpeaker *speaker)
{
  g_autoptr (YutMixer) mixer = yut_mixer_new (g_random_int ());
  Burst burst = { .mixer = mixer };

  return yut_speaker_play (speaker, fill_cb, &burst);
}

/* It lasts as long as the process, and sleeps while no sound is asked for. */
static gpointer
run_thread (gpointer data)
{
  YutSpeaker *speaker = yut_speaker_new (YUT_SAMPLE_RATE);

  while (TRUE)
    {
      g_async_queue_push_front (requests, g_async_queue_pop (requests));

      /* Each failure costs one sound, and the next tries again: a sound server can come back. */
      if (!play_burst (speaker))
        g_free (take_request ());
    }

  return NULL;
}

void
yut_sound_set_enabled (gboolean enabled)
{
  g_atomic_int_set (&is_enabled, enabled);
}

void
yut_sound_prepare (void)
{
  if (requests != NULL || !g_atomic_int_get (&is_enabled))
    return;

  requests = g_async_queue_new ();
  g_thread_unref (g_thread_new ("sound", run_thread, NULL));
}

void
yut_sound_play (YutSound sound)
{
  const Request request = { .sound = sound, .asked_at = g_get_monotonic_time () };

  g_return_if_fail (sound < YUT_N_SOUNDS);

  yut_sound_prepare ();
  if (g_atomic_int_get (&is_enabled))
    g_async_queue_push (requests, g_memdup2 (&request, sizeof request));
}

YutSound
yut_sound_for_event (const YutEvent *event)
{
  static const YutSound results[YUT_N_THROWS] = {
    [YUT_THROW_BACKDO] = YUT_SOUND_BACKDO, [YUT_THROW_DO] = YUT_SOUND_DO,
    [YUT_THROW_GAE] = YUT_SOUND_GAE,       [YUT_THROW_GEOL] = YUT_SOUND_GEOL,
    [YUT_THROW_YUT] = YUT_SOUND_YUT,       [YUT_THROW_MO] = YUT_SOUND_MO,
    [YUT_THROW_NAK] = YUT_SOUND_NAK,
  };
  guint captured = yut_event_count_captured (event, NULL);

  if (event->kind != YUT_EVENT_MOVE)
    return results[event->result];
  if (event->outcome.place > 0)
    return yut_event_wins (event) ? YUT_SOUND_WIN : YUT_SOUND_PLACE;
  if (yut_event_gets_home (event))
    return YUT_SOUND_HOME;
  if (event->outcome.trapped > 0)
    return YUT_SOUND_TRAP;
  if (captured > 0)
    return captured > 1 ? YUT_SOUND_CAPTURE_STACK : YUT_SOUND_CAPTURE;
  if (event->outcome.twinned)
    return YUT_SOUND_TWIN;

  return yut_event_count_stacked (event) > 0 ? YUT_SOUND_STACK : YUT_SOUND_STEP;
}
