#include "yut-cli-progress.h"

#include <stdio.h>
#include <unistd.h>

#define INTERVAL (G_USEC_PER_SEC / 10)
#define CLEAR_LINE "\r\033[K"

void
yut_progress_show (gint64 *next_report, guint done, guint total)
{
  if (g_get_monotonic_time () < *next_report)
    return;

  if (isatty (STDERR_FILENO))
    fprintf (stderr, CLEAR_LINE "%u / %u", done, total);
  *next_report = g_get_monotonic_time () + INTERVAL;
}

void
yut_progress_clear (void)
{
  if (isatty (STDERR_FILENO))
    fputs (CLEAR_LINE, stderr);
}
