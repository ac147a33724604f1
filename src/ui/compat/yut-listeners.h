/* Whether a screen reader listens for announcements. Orca before 45.2 does not; once that is the
 * oldest, gtk_accessible_announce() needs no such question. */

#pragma once

#include <glib.h>

/* Asks the accessibility bus, now and whenever its listeners change. The answer comes later. */
void yut_listeners_watch (void);
gboolean yut_listeners_hear_announcements (void);
