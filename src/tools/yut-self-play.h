/* A network plays itself, and learns for each position what one more throw of search says. */

#pragma once

#include "yut-networks.h"

/* @part runs from 0 to 1. @surprise is how far off the network has lately been, on average. */
typedef void (*YutProgressFunc) (const YutNetworkInfo *info, double part, double surprise);

/* The same arguments give the same network. */
YutNetwork *yut_self_play_train (const YutNetworkInfo *info,
                                 guint64 n_backups,
                                 guint64 seed,
                                 YutProgressFunc report);
