/* yutnori-sounds FOLDER writes the app's sounds. Each is a few knocks on wood: a click of noise,
 * and the first modes of a free bar dying away. */

#include <glib.h>
#include <math.h>
#include <stdio.h>

#define RATE 22050
#define MOST_KNOCKS 12
#define PEAK 0.8

typedef struct
{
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
  Knock knocks[MOST_KNOCKS];
} Sound;

static const Sound sounds[] = {
  /* The sticks clatter in the hand, and then land one by one and bounce. */
  { "throw",
    0.9,
    {
        { 0, 1250, 0.25, 0.012 },
        { 0.03, 1480, 0.2, 0.012 },
        { 0.27, 760, 1, 0.025 },
        { 0.31, 905, 0.9, 0.025 },
        { 0.36, 680, 0.95, 0.028 },
        { 0.39, 1040, 0.8, 0.022 },
        { 0.46, 770, 0.45, 0.02 },
        { 0.51, 910, 0.35, 0.02 },
        { 0.56, 690, 0.25, 0.02 },
        { 0.6, 1050, 0.15, 0.018 },
    } },
  { "step", 0.45, { { 0, 620, 1, 0.016 } } },
  { "stack", 0.7, { { 0, 620, 0.8, 0.018 }, { 0.07, 930, 1, 0.03 } } },
  { "capture",
    1,
    {
        { 0, 330, 1, 0.05 },
        { 0.004, 1180, 0.7, 0.015 },
        { 0.13, 520, 0.4, 0.02 },
        { 0.22, 440, 0.25, 0.02 },
    } },
  /* These two climb the pentatonic scale, as on a xylophone. */
  { "home", 0.7, { { 0, 587, 0.8, 0.07 }, { 0.11, 880, 1, 0.12 } } },
  { "win",
    0.9,
    {
        { 0, 440, 0.7, 0.09 },
        { 0.12, 523, 0.7, 0.09 },
        { 0.24, 587, 0.8, 0.09 },
        { 0.36, 659, 0.8, 0.09 },
        { 0.54, 880, 1, 0.2 },
        { 0.54, 440, 0.6, 0.2 },
    } },
};

static double
sample_knock (const Knock *knock, double time, GRand *rand)
{
  static const double modes[][2] = { { 1, 1 }, { 2.756, 0.45 }, { 5.404, 0.2 } };
  double value = 0.5 * g_rand_double_range (rand, -1, 1) * exp (-time / 0.002);

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    value += modes[i][1] * sin (2 * G_PI * knock->hertz * modes[i][0] * time)
             * exp (-time * modes[i][0] / knock->ring);

  return knock->loudness * value;
}

static GArray *
mix (const Sound *sound)
{
  GArray *samples = g_array_new (FALSE, TRUE, sizeof (double));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const Knock *knock = sound->knocks; knock->hertz > 0; knock++)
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
