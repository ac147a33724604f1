/* The wooden sounds. Where they cannot be played there is silence. */

#pragma once

#include "yut-event.h"

typedef enum
{
  YUT_SOUND_THROW,
  YUT_SOUND_STEP,
  YUT_SOUND_STACK,
  YUT_SOUND_CAPTURE,
  YUT_SOUND_HOME,
  YUT_SOUND_WIN,
  YUT_N_SOUNDS,
} YutSound;

void yut_sound_set_enabled (gboolean enabled);
void yut_sound_play (YutSound sound);

/* What is heard where a move ends. */
YutSound yut_sound_for_event (const YutEvent *event);
