/* What a party or a class may want in its games: a time limit, cards, and Throw by Hand. */

#pragma once

#include <adwaita.h>

#include "yut-session.h"

/* Fills @group with rows that are bound to the draft and the settings. */
void yut_group_options_fill (AdwPreferencesGroup *group, YutSession *session);
