/* yutnori-sounds FOLDER writes the app's sounds. Each is a few knocks on wood or on a drum: a burst
 * of noise, and the first modes of the thing struck dying away. */

#include <glib.h>
#include <math.h>
#include <stdio.h>

#define RATE 22050
#define MOST_KNOCKS 8
#define N_MODES 3
#define PEAK 0.8

typedef struct
{
  /* Each mode's pitch, as a multiple of the lowest, and its share. */
  double modes[N_MODES][2];
  double noise;
  double noise_seconds;
  /* How much higher it starts than it ends, as a skin does that the blow stretches. */
  double bend;
} Material;

typedef struct
{
  const Material *material;
  double seconds;
  double hertz;
  double loudness;
  /* The time in which it fades to a third. */
  double ring;
} Knock;

typedef struct
{
  const char *name;
  double volume;
  Knock knocks[MOST_KNOCKS + 1];
} Sound;

/* A free bar, the same bar damped by straw, and a round skin. The skin's upper modes are strong,
 * since a laptop's speakers cannot play the lowest. */
static const Material wood = { { { 1, 1 }, { 2.756, 0.45 }, { 5.404, 0.2 } }, 0.5, 0.002, 0 };
static const Material straw = { { { 1, 1 }, { 2.756, 0.3 }, { 0.31, 0.35 } }, 0.45, 0.009, 0 };
static const Material drum = { { { 1, 1 }, { 1.593, 0.7 }, { 2.296, 0.55 } }, 0.25, 0.004, 0.45 };

/* A bubble rises in pitch as it closes. */
static const Material water = { { { 1, 1 }, { 2, 0.12 }, { 0.5, 0.2 } }, 0.22, 0.02, -0.6 };

static const Sound sounds[] = {
  { "throw",
    0.45,
    {
        { &wood, 0, 1250, 0.8, 0.01 },
        { &wood, 0.022, 1480, 0.6, 0.009 },
        { &wood, 0.051, 1120, 1, 0.01 },
        { &wood, 0.07, 1660, 0.55, 0.008 },
        { &wood, 0.098, 1370, 0.4, 0.009 },
    } },
  { "stick", 0.55, { { &straw, 0, 820, 1, 0.014 } } },
  { "step", 0.45, { { &wood, 0, 620, 1, 0.016 } } },
  { "stack", 0.7, { { &wood, 0, 620, 0.8, 0.018 }, { &wood, 0.07, 930, 1, 0.03 } } },

  /* A crack on the drum, and then the pieces tumble away. */
  { "capture",
    0.85,
    {
        { &drum, 0, 190, 1, 0.05 },
        { &wood, 0, 1180, 0.8, 0.015 },
        { &wood, 0.13, 520, 0.45, 0.02 },
        { &wood, 0.22, 440, 0.3, 0.02 },
    } },
  { "capture-stack",
    1,
    {
        { &drum, 0, 150, 1, 0.06 },
        { &wood, 0, 1180, 0.8, 0.015 },
        { &drum, 0.11, 112, 1.1, 0.09 },
        { &wood, 0.11, 990, 0.7, 0.015 },
        { &wood, 0.24, 590, 0.55, 0.02 },
        { &wood, 0.31, 520, 0.45, 0.02 },
        { &wood, 0.39, 440, 0.35, 0.02 },
        { &wood, 0.48, 390, 0.25, 0.02 },
    } },

  /* A plunge, and the bubbles after it. */
  { "trap",
    0.8,
    {
        { &water, 0, 760, 0.8, 0.035 },
        { &water, 0.12, 400, 1, 0.075 },
        { &drum, 0.12, 104, 0.5, 0.06 },
        { &water, 0.33, 980, 0.35, 0.02 },
        { &water, 0.42, 1240, 0.28, 0.018 },
        { &water, 0.49, 1560, 0.2, 0.015 },
    } },
  /* Two notes, and the same again an octave up. */
  { "twin",
    0.7,
    {
        { &wood, 0, 659, 0.9, 0.03 },
        { &wood, 0.075, 784, 0.9, 0.035 },
        { &wood, 0.23, 1319, 0.9, 0.03 },
        { &wood, 0.305, 1568, 1, 0.06 },
    } },

  /* These climb the pentatonic scale, as on a xylophone. */
  { "home", 0.7, { { &wood, 0, 587, 0.8, 0.07 }, { &wood, 0.11, 880, 1, 0.1 } } },
  { "place",
    0.85,
    {
        { &drum, 0, 165, 0.6, 0.06 },
        { &wood, 0, 523, 0.8, 0.07 },
        { &wood, 0.1, 659, 0.8, 0.07 },
        { &wood, 0.2, 1047, 1, 0.095 },
        { &drum, 0.2, 123, 0.6, 0.08 },
    } },
  { "match",
    1,
    {
        { &drum, 0, 123, 0.9, 0.06 },
        { &drum, 0.15, 123, 0.7, 0.05 },
        { &drum, 0.25, 165, 0.9, 0.06 },
        { &wood, 0.25, 587, 0.8, 0.09 },
        { &wood, 0.37, 784, 0.8, 0.09 },
        { &wood, 0.49, 880, 0.9, 0.09 },
        { &wood, 0.68, 1175, 1, 0.15 },
        { &drum, 0.68, 98, 1, 0.14 },
    } },
  { "win",
    0.9,
    {
        { &drum, 0, 147, 0.6, 0.07 },
        { &wood, 0, 440, 0.7, 0.09 },
        { &wood, 0.12, 523, 0.7, 0.09 },
        { &wood, 0.24, 587, 0.8, 0.09 },
        { &wood, 0.36, 659, 0.8, 0.09 },
        { &wood, 0.54, 880, 1, 0.16 },
        { &wood, 0.54, 440, 0.6, 0.16 },
        { &drum, 0.54, 110, 0.7, 0.12 },
    } },

  /* A throw counts its steps up the scale, below the pitch of a step. Yut and Mo end on the drum.
   */
  { "do", 0.42, { { &wood, 0, 392, 1, 0.04 } } },
  { "gae", 0.45, { { &wood, 0, 392, 0.9, 0.03 }, { &wood, 0.09, 440, 1, 0.04 } } },
  { "geol",
    0.5,
    {
        { &wood, 0, 392, 0.85, 0.03 },
        { &wood, 0.085, 440, 0.9, 0.03 },
        { &wood, 0.17, 523, 1, 0.04 },
    } },
  { "yut",
    0.85,
    {
        { &wood, 0, 392, 0.7, 0.03 },
        { &wood, 0.07, 440, 0.75, 0.03 },
        { &wood, 0.14, 523, 0.8, 0.03 },
        { &wood, 0.21, 784, 1, 0.07 },
        { &drum, 0.21, 196, 0.8, 0.06 },
    } },
  { "mo",
    0.95,
    {
        { &drum, 0, 131, 0.9, 0.06 },
        { &wood, 0, 523, 0.6, 0.03 },
        { &wood, 0.065, 587, 0.7, 0.03 },
        { &wood, 0.13, 659, 0.75, 0.03 },
        { &wood, 0.195, 784, 0.8, 0.03 },
        { &wood, 0.3, 1047, 1, 0.08 },
        { &drum, 0.3, 131, 1, 0.08 },
    } },
  /* A drum roll for the last stick; a cheer; a sigh; and two soft notes for a change of turn. */
  { "roll",
    0.5,
    {
        { &drum, 0, 175, 0.5, 0.025 },
        { &drum, 0.08, 180, 0.45, 0.025 },
        { &drum, 0.15, 185, 0.5, 0.025 },
        { &drum, 0.22, 190, 0.6, 0.025 },
        { &drum, 0.28, 196, 0.7, 0.025 },
        { &drum, 0.34, 202, 0.8, 0.025 },
        { &drum, 0.39, 208, 0.9, 0.025 },
        { &drum, 0.44, 214, 1, 0.025 },
    } },
  { "cheer",
    0.85,
    {
        { &drum, 0, 165, 0.8, 0.06 },
        { &wood, 0, 784, 0.7, 0.05 },
        { &wood, 0.08, 1047, 0.8, 0.05 },
        { &wood, 0.16, 1319, 0.9, 0.06 },
        { &wood, 0.24, 1568, 1, 0.1 },
    } },
  { "sigh",
    0.55,
    {
        { &wood, 0, 440, 1, 0.06 },
        { &wood, 0.16, 392, 0.85, 0.06 },
        { &wood, 0.34, 294, 0.8, 0.1 },
    } },
  { "turn", 0.35, { { &wood, 0, 880, 0.85, 0.03 }, { &wood, 0.1, 1175, 1, 0.05 } } },
  /* Back-do falls to below Do. Nak is a stick that bounces away over the floor. */
  { "backdo",
    0.7,
    {
        { &wood, 0, 784, 0.8, 0.035 },
        { &wood, 0.13, 277, 1, 0.06 },
        { &drum, 0.13, 139, 0.4, 0.05 },
    } },
  { "nak",
    0.65,
    {
        { &drum, 0, 98, 0.7, 0.03 },
        { &wood, 0, 310, 1, 0.014 },
        { &wood, 0.15, 295, 0.9, 0.013 },
        { &wood, 0.255, 280, 0.65, 0.012 },
        { &wood, 0.33, 270, 0.45, 0.011 },
        { &wood, 0.38, 262, 0.3, 0.01 },
    } },
};

static double
sample_knock (const Knock *knock, double time, GRand *rand)
{
  const Material *material = knock->material;
  double cycles =
      knock->hertz * (time + material->bend * knock->ring * -expm1 (-time / knock->ring));
  double value =
      material->noise * g_rand_double_range (rand, -1, 1) * exp (-time / material->noise_seconds);

  /* Higher modes fade sooner. */
  for (guint i = 0; i < N_MODES; i++)
    value += material->modes[i][1] * sin (2 * G_PI * cycles * material->modes[i][0])
             * exp (-time * fmax (1, material->modes[i][0]) / knock->ring);

  return knock->loudness * value;
}

static GArray *
mix (const Sound *sound)
{
  GArray *samples = g_array_new (FALSE, TRUE, sizeof (double));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const Knock *knock = sound->knocks; knock->material != NULL; knock++)
    {
      guint start = (guint) (knock->seconds * RATE);
      guint length = (guint) (6 * knock->ring * RATE);

      g_array_set_size (samples, MAX (samples->len, start + length));
      for (guint i = 0; i < length; i++)
        g_array_index (samples, double, start + i) += sample_knock (knock, (double) i / RATE, rand);
    }

  return samples;
}

static void
append_number (GString *bytes, guint32 number, guint size)
{
  for (guint i = 0; i < size; i++)
    g_string_append_c (bytes, (char) (number >> 8 * i));
}

/* One channel of 16-bit samples. */
static GString *
encode_wave (const GArray *samples, double volume)
{
  static const guint32 format[][2] = { { 16, 4 },       { 1, 2 }, { 1, 2 }, { RATE, 4 },
                                       { 2 * RATE, 4 }, { 2, 2 }, { 16, 2 } };
  GString *bytes = g_string_new ("RIFF");
  double loudest = 0;

  append_number (bytes, 36 + 2 * samples->len, 4);
  g_string_append (bytes, "WAVEfmt ");
  for (guint i = 0; i < G_N_ELEMENTS (format); i++)
    append_number (bytes, format[i][0], format[i][1]);
  g_string_append (bytes, "data");
  append_number (bytes, 2 * samples->len, 4);

  for (guint i = 0; i < samples->len; i++)
    loudest = fmax (loudest, fabs (g_array_index (samples, double, i)));
  for (guint i = 0; i < samples->len; i++)
    append_number (
        bytes, lround (g_array_index (samples, double, i) / loudest * volume * PEAK * G_MAXINT16),
        2);

  return bytes;
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      fputs ("Usage: yutnori-sounds FOLDER\n", stderr);
      return EXIT_FAILURE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (sounds); i++)
    {
      g_autoptr (GArray) samples = mix (&sounds[i]);
      g_autoptr (GString) wave = encode_wave (samples, sounds[i].volume);
      g_autofree char *path = g_strdup_printf ("%s/%s.wav", argv[1], sounds[i].name);
      g_autoptr (GError) error = NULL;

      if (!g_file_set_contents (path, wave->str, (gssize) wave->len, &error))
        {
          fprintf (stderr, "error: %s\n", error->message);
          return EXIT_FAILURE;
        }
    }

  return EXIT_SUCCESS;
}
