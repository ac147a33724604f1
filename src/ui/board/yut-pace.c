#include "yut-pace.h"

#include <adwaita.h>

#define TOSS 780
#define TENSE 1.65
#define LINGER 420
#define HOP 170
#define LONGEST 950
#define PAUSE 500
#define WHOLE_STEP 1150

static double slowness = 1;

void
yut_pace_set (const char *choice)
{
  slowness = g_str_equal (choice, "slow") ? 1.4 : g_str_equal (choice, "fast") ? 0.5 : 1;
}

guint
yut_pace_toss (gboolean is_tense)
{
  return (guint) (MIN (TOSS * slowness, LONGEST) * (is_tense ? TENSE : 1));
}

guint
yut_pace_linger (GtkWidget *widget)
{
  return adw_get_enable_animations (widget) ? (guint) (LINGER * MIN (slowness, 1)) : 0;
}

guint
yut_pace_hops (double steps)
{
  return (guint) MIN (slowness * MIN (HOP * (steps + 0.5), LONGEST), LONGEST);
}

guint
yut_pace_demonstration (void)
{
  return (guint) (WHOLE_STEP * slowness);
}

guint
yut_pace_pause (GtkWidget *widget, const YutSetup *setup)
{
  if (adw_get_enable_animations (widget))
    return (guint) (PAUSE * slowness);

  /* With animations off, a pause would only swallow a player's keys. */
  return yut_setup_has_person (setup) ? 0 : yut_pace_demonstration ();
}
