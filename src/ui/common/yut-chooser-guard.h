/* A chooser's list or menu opens beside it, so one that is out of sight must not open: the list
 * would hang in the air, and GTK 4.8 cannot place one that is off the screen. */

#pragma once

#include <adwaita.h>

/* Within @pages, a press on such a chooser only brings it into view. It may have been scrolled away
 * with the focus, or be on a page that is still sliding in. */
void yut_guard_choosers (GtkStack *pages);

/* GTK leaves a list or a menu open when its page goes, and it then takes all input for good. */
void yut_popovers_close_with_their_parents (void);
