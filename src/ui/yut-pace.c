#include "yut-pace.h"

#include <adwaita.h>

#define TOSS 700
#define HOP 170
#define LONGEST 950
#define PAUSE 1150

static double slowness = 1;

void
yut_pace_set (const char *choice)
{
  slowness = g_str_equal (choice, "slow") ? 1.4 : g_str_equal (choice, "fast") ? 0.5 : 1;
}

guint
yut_pace_toss (void)
{
  return (guint) (TOSS * slowness);
}

guint
yut_pace_hops (double steps)
{
  return (guint) MIN (slowness * MIN (HOP * (steps + 0.5), LONGEST), LONGEST);
}

guint
yut_pace_pause (GtkWidget *widget, const YutSetup *setup)
{
  gboolean person_plays = FALSE;

  for (guint seat = 0; setup != NULL && seat < yut_setup_count_seats (setup); seat++)
    person_plays |= setup->kinds[seat] == YUT_PLAYER_PERSON;

  /* With animations off, a pause would only swallow a player's keys. */
  return person_plays && !adw_get_enable_animations (widget) ? 0 : (guint) (PAUSE * slowness);
}
