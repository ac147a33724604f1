#include "yut-pace.h"

#include <adwaita.h>

#define TOSS 700
#define HOP 170
#define LONGEST 950
#define PAUSE 1150

guint
yut_pace_toss (void)
{
  return TOSS;
}

guint
yut_pace_hops (double steps)
{
  return (guint) MIN (HOP * (steps + 0.5), LONGEST);
}

guint
yut_pace_pause (GtkWidget *widget, const YutSetup *setup)
{
  gboolean person_plays = FALSE;

  for (guint seat = 0; setup != NULL && seat < yut_setup_count_seats (setup); seat++)
    person_plays |= setup->kinds[seat] == YUT_PLAYER_PERSON;

  /* With animations off, a pause would only swallow a player's keys. */
  return person_plays && !adw_get_enable_animations (widget) ? 0 : PAUSE;
}
