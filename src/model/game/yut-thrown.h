/* One throw in a list of them. Its property is “result”. */

#pragma once

#include "yut-values.h"

#define YUT_TYPE_THROWN (yut_thrown_get_type ())
G_DECLARE_FINAL_TYPE (YutThrown, yut_thrown, YUT, THROWN, GObject)

YutThrown *yut_thrown_new (YutThrow result);
YutThrow yut_thrown_get_result (YutThrown *self);
