/* The sounds of wood and drum. Where they cannot be played there is silence. */

#pragma once

#include "yut-event.h"

typedef enum
{
  /* The sticks rattle as they leave the hand. */
  YUT_SOUND_THROW,
  /* One stick hits the mat, a little differently each time. */
  YUT_SOUND_STICK,
  YUT_SOUND_STEP,
  YUT_SOUND_STACK,
  YUT_SOUND_CAPTURE,
  YUT_SOUND_CAPTURE_STACK,
  YUT_SOUND_TRAP,
  YUT_SOUND_TWIN,
  YUT_SOUND_HOME,
  /* A side finishes while others play on. */
  YUT_SOUND_PLACE,
  YUT_SOUND_WIN,
  YUT_SOUND_MATCH,
  YUT_SOUND_BACKDO,
  YUT_SOUND_DO,
  YUT_SOUND_GAE,
  YUT_SOUND_GEOL,
  YUT_SOUND_YUT,
  YUT_SOUND_MO,
  YUT_SOUND_NAK,
  YUT_N_SOUNDS,
} YutSound;

/* Sound is off until this turns it on. Turning it off also ends what is playing. */
void yut_sound_set_enabled (gboolean enabled);

/* Loads the audio libraries in another thread, so that the first sound is on time. While sound is
 * off, it does nothing. */
void yut_sound_prepare (void);

/* Returns at once. Sounds overlap, also with themselves. */
void yut_sound_play (YutSound sound);

/* For a move, what is heard where it ends; for a throw, the sound of its result. */
YutSound yut_sound_for_event (const YutEvent *event);
