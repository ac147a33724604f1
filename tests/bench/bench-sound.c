/* Plays what bench_sound.py asks for. For each line “COUNT MILLISECONDS” it plays that many steps
 * that far apart, and answers with a line of the microseconds at which each call began and ended.
 */

#include "yut-sound.h"

#include <stdio.h>

static void
play_steps (gint64 count, gint64 interval)
{
  gint64 start = g_get_monotonic_time ();

  for (gint64 i = 0; i < count; i++)
    {
      gint64 wait = start + i * interval - g_get_monotonic_time ();
      gint64 called_at;

      g_usleep (MAX (wait, 0));
      called_at = g_get_monotonic_time ();
      yut_sound_play (YUT_SOUND_STEP);
      printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " ", called_at, g_get_monotonic_time ());
    }

  putchar ('\n');
  fflush (stdout);
}

int
main (void)
{
  char line[64];

  yut_sound_set_enabled (TRUE);

  while (fgets (line, sizeof line, stdin) != NULL)
    {
      char *rest;
      gint64 count = g_ascii_strtoll (line, &rest, 10);

      play_steps (count, g_ascii_strtoll (rest, NULL, 10) * G_TIME_SPAN_MILLISECOND);
    }

  return EXIT_SUCCESS;
}
