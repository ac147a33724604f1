/* A wish or a fear, as it is called out before a throw. The caller owns the result. */

#pragma once

#include "yut-wishes.h"

char *yut_wish_words (const YutWish *wish);

/* The throw whose animal stands for it: the likeliest. */
YutThrow yut_wish_pick_throw (const YutWish *wish, const YutRules *rules);
