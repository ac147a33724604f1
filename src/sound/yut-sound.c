#include "yut-sound.h"

#include "yut-mixer.h"
#include "yut-speaker.h"

/* A sound can begin with each block, every 5 ms. */
#define BLOCK_SAMPLES (YUT_SAMPLE_RATE / 200)

/* The speaker stays open between the sounds of a turn. Closed, it wakes nothing. */
#define LINGER_SAMPLES ((gsize) 2 * YUT_SAMPLE_RATE)

/* A sound that waited longer than this for the speaker would only confuse. */
#define MOST_DELAY (G_USEC_PER_SEC / 2)

typedef struct
{
  YutSound sound;
  gint64 asked_at;
} Request;

/* Only these two are shared between threads. */
static GAsyncQueue *requests;
static gboolean is_enabled;

static void
start_requested (YutMixer *mixer)
{
  Request *request;

  while ((request = g_async_queue_try_pop (requests)) != NULL)
    {
      if (g_get_monotonic_time () - request->asked_at < MOST_DELAY)
        yut_mixer_start (mixer, request->sound);
      g_free (request);
    }
}

static void
play_until_quiet (YutSpeaker *speaker)
{
  g_autoptr (YutMixer) mixer = yut_mixer_new (g_random_int ());
  gint16 block[BLOCK_SAMPLES];
  gsize silent_samples = 0;

  do
    {
      start_requested (mixer);
      silent_samples =
          yut_mixer_read (mixer, block, BLOCK_SAMPLES) ? 0 : silent_samples + BLOCK_SAMPLES;
    }
  while (g_atomic_int_get (&is_enabled) && silent_samples < LINGER_SAMPLES
         && yut_speaker_write (speaker, block, BLOCK_SAMPLES));
}

/* It lasts as long as the process, and sleeps while no sound is asked for. */
static gpointer
run_thread (gpointer data)
{
  while (TRUE)
    {
      g_autofree Request *first = g_async_queue_pop (requests);
      /* A failure costs one sound, and the next tries again: a server or an output can come back.
       */
      g_autoptr (YutSpeaker) speaker = yut_speaker_open (YUT_SAMPLE_RATE);

      if (speaker != NULL)
        {
          g_async_queue_push_front (requests, g_steal_pointer (&first));
          play_until_quiet (speaker);
        }
    }

  return NULL;
}

void
yut_sound_set_enabled (gboolean enabled)
{
  g_atomic_int_set (&is_enabled, enabled);
}

void
yut_sound_play (YutSound sound)
{
  const Request request = { .sound = sound, .asked_at = g_get_monotonic_time () };

  g_return_if_fail (sound < YUT_N_SOUNDS);

  if (!g_atomic_int_get (&is_enabled))
    return;

  if (requests == NULL)
    {
      requests = g_async_queue_new ();
      g_thread_unref (g_thread_new ("sound", run_thread, NULL));
    }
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

YutSound
yut_sound_for_reaction (const YutReaction *reaction)
{
  if (reaction->event.kind == YUT_EVENT_MOVE || reaction->event.result == YUT_THROW_NAK)
    return yut_sound_for_event (&reaction->event);
  if (reaction->kind == YUT_REACTION_GROAN)
    return YUT_SOUND_SIGH;

  return reaction->wish.throws != 0 && reaction->streak == 0
             ? YUT_SOUND_CHEER
             : yut_sound_for_event (&reaction->event);
}
