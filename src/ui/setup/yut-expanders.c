#include "yut-expanders.h"

#include "yut-widgets.h"

/* In milliseconds: as long as the row takes to open. */
#define OPENING 250

static void
follow (double progress, gpointer row)
{
  yut_widget_reveal (row);
}

void
yut_expander_row_reveal (AdwExpanderRow *row)
{
  g_autoptr (AdwAnimation) animation = NULL;

  if (!adw_expander_row_get_expanded (row))
    return;

  animation = yut_animation_new (GTK_WIDGET (row), follow, NULL);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (animation), OPENING);
  adw_animation_play (animation);
}
