/* The sounds of wood and drum. Where they cannot be played there is silence. */

#pragma once

#include "yut-reaction.h"
#include "yut-sounds.h"

/* Sound is off until this turns it on. Turning it off also ends what is playing. */
void yut_sound_set_enabled (gboolean enabled);

/* Returns at once. Sounds overlap, also with themselves. */
void yut_sound_play (YutSound sound);

/* For a move, what is heard where it ends; for a throw, the sound of its result. */
YutSound yut_sound_for_event (const YutEvent *event);

/* The same, unless a wish or a fear came true. */
YutSound yut_sound_for_reaction (const YutReaction *reaction);
