#include "yut-mixer.h"

#include <gio/gio.h>
#include <math.h>

#define WAVE_HEADER_SIZE 44

/* No sound is louder than this alone. Sums above it are bent, so that they never clip. */
#define KNEE (0.8 * G_MAXINT16)
#define HEADROOM (0.19 * G_MAXINT16)

typedef struct
{
  GBytes *wave;
  const gint16 *samples;
  gsize n_samples;
  double position;
  double speed;
  double gain;
} Voice;

struct _YutMixer
{
  GArray *voices;
  GRand *rand;
};

static const char *const names[YUT_N_SOUNDS] = {
  [YUT_SOUND_THROW] = "throw",     [YUT_SOUND_STICK] = "stick",
  [YUT_SOUND_STEP] = "step",       [YUT_SOUND_STACK] = "stack",
  [YUT_SOUND_CAPTURE] = "capture", [YUT_SOUND_CAPTURE_STACK] = "capture-stack",
  [YUT_SOUND_HOME] = "home",       [YUT_SOUND_WIN] = "win",
  [YUT_SOUND_BACKDO] = "backdo",   [YUT_SOUND_DO] = "do",
  [YUT_SOUND_GAE] = "gae",         [YUT_SOUND_GEOL] = "geol",
  [YUT_SOUND_YUT] = "yut",         [YUT_SOUND_MO] = "mo",
  [YUT_SOUND_NAK] = "nak",         [YUT_SOUND_TRAP] = "trap",
  [YUT_SOUND_TWIN] = "twin",       [YUT_SOUND_PLACE] = "place",
  [YUT_SOUND_MATCH] = "match",     [YUT_SOUND_ROLL] = "roll",
  [YUT_SOUND_CHEER] = "cheer",     [YUT_SOUND_SIGH] = "sigh",
  [YUT_SOUND_TURN] = "turn",
};

static void
voice_clear (gpointer data)
{
  Voice *voice = data;

  g_bytes_unref (voice->wave);
}

static gboolean
voice_has_ended (const Voice *voice)
{
  return (gsize) voice->position + 1 >= voice->n_samples;
}

static double
voice_advance (Voice *voice)
{
  gsize index = (gsize) voice->position;
  double fraction = voice->position - (double) index;

  if (voice_has_ended (voice))
    return 0;

  voice->position += voice->speed;

  return voice->gain
         * ((1 - fraction) * GINT16_FROM_LE (voice->samples[index])
            + fraction * GINT16_FROM_LE (voice->samples[index + 1]));
}

static gint16
limit (double sum)
{
  if (fabs (sum) > KNEE)
    sum = copysign (KNEE + HEADROOM * tanh ((fabs (sum) - KNEE) / HEADROOM), sum);

  return (gint16) lround (sum);
}

YutMixer *
yut_mixer_new (guint32 seed)
{
  YutMixer *self = g_new0 (YutMixer, 1);

  self->voices = g_array_new (FALSE, FALSE, sizeof (Voice));
  g_array_set_clear_func (self->voices, voice_clear);
  self->rand = g_rand_new_with_seed (seed);

  return self;
}

void
yut_mixer_free (YutMixer *self)
{
  g_array_unref (self->voices);
  g_rand_free (self->rand);
  g_free (self);
}

void
yut_mixer_start (YutMixer *self, YutSound sound)
{
  g_autofree char *path = g_strdup_printf ("/yutnori/sounds/%s.wav", names[sound]);
  Voice voice = { .speed = 1, .gain = 1 };

  voice.wave = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_return_if_fail (voice.wave != NULL);

  voice.n_samples = (g_bytes_get_size (voice.wave) - WAVE_HEADER_SIZE) / sizeof (gint16);
  voice.samples =
      g_bytes_get_region (voice.wave, sizeof (gint16), WAVE_HEADER_SIZE, voice.n_samples);

  /* No two sticks are alike, and none lands the same way twice. */
  if (sound == YUT_SOUND_STICK)
    {
      voice.speed = g_rand_double_range (self->rand, 0.82, 1.22);
      voice.gain = g_rand_double_range (self->rand, 0.65, 1);
    }

  g_array_append_val (self->voices, voice);
}

gboolean
yut_mixer_read (YutMixer *self, gint16 *samples, gsize n_samples)
{
  gboolean was_playing = self->voices->len > 0;

  for (gsize i = 0; i < n_samples; i++)
    {
      double sum = 0;

      for (guint j = 0; j < self->voices->len; j++)
        sum += voice_advance (&g_array_index (self->voices, Voice, j));
      samples[i] = limit (sum);
    }

  for (guint i = self->voices->len; i > 0; i--)
    if (voice_has_ended (&g_array_index (self->voices, Voice, i - 1)))
      g_array_remove_index_fast (self->voices, i - 1);

  return was_playing;
}
