/* Every sound that yutnori-sounds makes. */

#pragma once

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
  /* The last stick rolls on; a wish comes true, or a fear; and the turn passes. */
  YUT_SOUND_ROLL,
  YUT_SOUND_CHEER,
  YUT_SOUND_SIGH,
  YUT_SOUND_TURN,
  YUT_N_SOUNDS,
} YutSound;
