/* Adds up the sounds that are playing, into one channel of samples. */

#pragma once

#include <glib.h>

#include "yut-sounds.h"

/* The rate at which yutnori-sounds writes them. */
#define YUT_SAMPLE_RATE 22050

typedef struct _YutMixer YutMixer;

/* @seed decides how the sticks vary. */
YutMixer *yut_mixer_new (guint32 seed);
void yut_mixer_free (YutMixer *self);

/* @sound begins with the next sample that is read. */
void yut_mixer_start (YutMixer *self, YutSound sound);

/* Fills all of @samples, and returns whether anything was playing. */
gboolean yut_mixer_read (YutMixer *self, gint16 *samples, gsize n_samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (YutMixer, yut_mixer_free)
