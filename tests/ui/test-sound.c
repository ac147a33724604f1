#include <math.h>

#include "yut-mixer.h"
#include "yut-notation.h"
#include "yut-sound.h"
#include "yut-speaker.h"
#include "yut-test-support.h"

#define MILLISECONDS(count) ((gsize) (count) *YUT_SAMPLE_RATE / 1000)
#define MOST_SAMPLES MILLISECONDS (2000)

typedef struct
{
  gint16 samples[MOST_SAMPLES];
  gsize length;
} Clip;

static Clip *
read_clip (YutMixer *mixer)
{
  Clip *clip = g_new0 (Clip, 1);

  while (yut_mixer_read (mixer, &clip->samples[clip->length], 1))
    {
      clip->length++;
      g_assert_cmpuint (clip->length, <, MOST_SAMPLES);
    }

  return clip;
}

static Clip *
render (YutSound sound, guint copies)
{
  g_autoptr (YutMixer) mixer = yut_mixer_new (1);

  for (guint i = 0; i < copies; i++)
    yut_mixer_start (mixer, sound);

  return read_clip (mixer);
}

static int
find_peak (const Clip *clip, gsize from, gsize to)
{
  int peak = 0;

  for (gsize i = from; i < to; i++)
    peak = MAX (peak, ABS (clip->samples[i]));

  return peak;
}

static double
multiply (const Clip *a, const Clip *b)
{
  double sum = 0;

  for (gsize i = 0; i < MOST_SAMPLES; i++)
    sum += (double) a->samples[i] * b->samples[i];

  return sum;
}

/* 1 for the same sound at any volume, and near 0 for unrelated ones. */
static double
measure_likeness (const Clip *a, const Clip *b)
{
  return fabs (multiply (a, b)) / sqrt (multiply (a, a) * multiply (b, b));
}

static void
test_shapes (void)
{
  static const guint own_limits[YUT_N_SOUNDS] = {
    [YUT_SOUND_THROW] = 160, [YUT_SOUND_STICK] = 110,  [YUT_SOUND_STEP] = 100,
    [YUT_SOUND_WIN] = 1600,  [YUT_SOUND_MATCH] = 1600, [YUT_SOUND_CHEER] = 1000,
    [YUT_SOUND_SIGH] = 1000, [YUT_SOUND_ROLL] = 1000,
  };

  for (YutSound sound = 0; sound < YUT_N_SOUNDS; sound++)
    {
      g_autofree Clip *clip = render (sound, 1);
      guint limit = own_limits[sound] > 0 ? own_limits[sound] : 800;

      g_assert_cmpuint (clip->length, <=, MILLISECONDS (limit));
      g_assert_cmpint (find_peak (clip, 0, MILLISECONDS (5)), >, 5000);
      g_assert_cmpint (find_peak (clip, clip->length - MILLISECONDS (1), clip->length), <, 200);
    }
}

static void
test_all_differ (void)
{
  for (YutSound sound = 0; sound < YUT_N_SOUNDS; sound++)
    {
      g_autofree Clip *clip = render (sound, 1);

      for (YutSound earlier = 0; earlier < sound; earlier++)
        {
          g_autofree Clip *other = render (earlier, 1);

          g_assert_cmpfloat (measure_likeness (clip, other), <, 0.7);
        }
    }
}

static void
test_larger_capture (void)
{
  g_autofree Clip *one = render (YUT_SOUND_CAPTURE, 1);
  g_autofree Clip *stack = render (YUT_SOUND_CAPTURE_STACK, 1);

  g_assert_cmpuint (stack->length, >, one->length);
  g_assert_cmpfloat (multiply (stack, stack), >, 1.5 * multiply (one, one));
}

static void
test_no_clipping (void)
{
  for (YutSound sound = 0; sound < YUT_N_SOUNDS; sound++)
    {
      g_autofree Clip *alone = render (sound, 1);
      g_autofree Clip *crowd = render (sound, 4);

      g_assert_cmpint (find_peak (alone, 0, alone->length), <, 27000);
      g_assert_cmpint (find_peak (crowd, 0, crowd->length), <, G_MAXINT16);

      /* A sum that wrapped round would change its sign. */
      for (gsize i = 0; i < alone->length && sound != YUT_SOUND_STICK; i++)
        g_assert_cmpint ((gint64) alone->samples[i] * crowd->samples[i], >=, 0);
    }
}

static void
test_overlap (void)
{
  g_autoptr (YutMixer) mixer = yut_mixer_new (1);
  g_autofree Clip *step = render (YUT_SOUND_STEP, 1);
  g_autofree Clip *both = NULL;
  gint16 start[MILLISECONDS (20)];

  yut_mixer_start (mixer, YUT_SOUND_STEP);
  yut_mixer_read (mixer, start, G_N_ELEMENTS (start));
  yut_mixer_start (mixer, YUT_SOUND_STEP);
  both = read_clip (mixer);

  g_assert_cmpuint (both->length, ==, step->length);
  for (gsize i = 0; i < both->length; i++)
    g_assert_cmpint (both->samples[i], ==,
                     step->samples[i] + step->samples[i + G_N_ELEMENTS (start)]);
}

static void
test_sticks_vary (void)
{
  g_autoptr (YutMixer) mixer = yut_mixer_new (1);
  g_autofree Clip *first = NULL;
  g_autofree Clip *second = NULL;

  yut_mixer_start (mixer, YUT_SOUND_STICK);
  first = read_clip (mixer);
  yut_mixer_start (mixer, YUT_SOUND_STICK);
  second = read_clip (mixer);

  g_assert_cmpfloat (measure_likeness (first, second), <, 0.9);
}

static void
test_for_throws (void)
{
  static const struct
  {
    YutThrow result;
    YutSound sound;

  } cases[] = {
    { YUT_THROW_BACKDO, YUT_SOUND_BACKDO }, { YUT_THROW_DO, YUT_SOUND_DO },
    { YUT_THROW_GAE, YUT_SOUND_GAE },       { YUT_THROW_GEOL, YUT_SOUND_GEOL },
    { YUT_THROW_YUT, YUT_SOUND_YUT },       { YUT_THROW_MO, YUT_SOUND_MO },
    { YUT_THROW_NAK, YUT_SOUND_NAK },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const YutEvent usual = { .kind = YUT_EVENT_THROW, .result = cases[i].result };
      const YutEvent opening = { .kind = YUT_EVENT_OPENING, .result = cases[i].result };

      g_assert_cmpint (yut_sound_for_event (&usual), ==, cases[i].sound);
      g_assert_cmpint (yut_sound_for_event (&opening), ==, cases[i].sound);
    }
}

static void
test_for_moves (void)
{
  /* Each is about the position's first move. */
  static const struct
  {
    const char *notation;
    YutSound sound;

  } cases[] = {
    { "classic 1,h,h,h/y,y,y,y 1 gae 0", YUT_SOUND_STEP },
    { "classic 1,3,h,h/y,y,y,y 1 gae 0", YUT_SOUND_STACK },
    { "classic 1,h,h,h/y,y,y,3 1 gae 0", YUT_SOUND_CAPTURE },
    { "classic 1+1,h,h/y,y,y,3 1 gae 0", YUT_SOUND_CAPTURE },
    { "classic 1,h,h,h/y,y,3+3 1 gae 0", YUT_SOUND_CAPTURE_STACK },
    { "classic 19,28,h,h/y,y,y,y 1 geol 0", YUT_SOUND_HOME },
    { "classic 19,h,h,h/y,y,y,y 1 geol 0", YUT_SOUND_WIN },
    { "classic,trap=2 y/y 1 gae 0", YUT_SOUND_TRAP },
    { "classic,twin=2 y,y/y,y 1 gae 0", YUT_SOUND_TWIN },
    { "classic,twin=2 y,h/y,y 1 gae 0", YUT_SOUND_STEP },
    { "classic,places=yes 19/y/y 1 geol 0", YUT_SOUND_PLACE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      YutPosition position;
      YutMoveList list;
      YutRules rules;
      YutEvent event;

      yut_notation_parse (cases[i].notation, &rules, &position, &error);
      g_assert_no_error (error);
      yut_position_list_moves (&position, &rules, &list);
      event = yut_event_for_move (&position, &rules, list.moves[0]);
      g_assert_cmpint (yut_sound_for_event (&event), ==, cases[i].sound);
    }
}

static guint
count_threads (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (threads) != NULL)
    count++;

  return count;
}

static void
test_nothing_starts_unasked (void)
{
  guint before = count_threads ();

  yut_sound_set_enabled (TRUE);
  yut_sound_set_enabled (FALSE);
  yut_sound_play (YUT_SOUND_STEP);

  g_assert_cmpuint (count_threads (), ==, before);
}

static void
test_no_server (void)
{
  g_autofree char *server = g_strdup_printf ("unix:%s/missing", yut_test_get_folder ());

  g_setenv ("PULSE_SERVER", server, TRUE);
  g_setenv ("XDG_CONFIG_HOME", yut_test_get_folder (), TRUE);
  for (guint i = 0; i < 3; i++)
    g_assert_null (yut_speaker_open (YUT_SAMPLE_RATE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sound/shapes", test_shapes);
  g_test_add_func ("/sound/all-differ", test_all_differ);
  g_test_add_func ("/sound/larger-capture", test_larger_capture);
  g_test_add_func ("/sound/no-clipping", test_no_clipping);
  g_test_add_func ("/sound/overlap", test_overlap);
  g_test_add_func ("/sound/sticks-vary", test_sticks_vary);
  g_test_add_func ("/sound/for-throws", test_for_throws);
  g_test_add_func ("/sound/for-moves", test_for_moves);
  g_test_add_func ("/sound/nothing-starts-unasked", test_nothing_starts_unasked);
  g_test_add_func ("/sound/no-server", test_no_server);

  return g_test_run ();
}
