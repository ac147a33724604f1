/* The four sticks: what they can show, and how often. */

#pragma once

#include "yut-rules.h"

#define YUT_N_STICKS 4
#define YUT_MARKED_STICK 0

/* From Do to Mo, a throw's value is its number of steps. */
typedef enum
{
  YUT_THROW_BACKDO,
  YUT_THROW_DO,
  YUT_THROW_GAE,
  YUT_THROW_GEOL,
  YUT_THROW_YUT,
  YUT_THROW_MO,
  YUT_THROW_NAK,
  YUT_N_THROWS,
} YutThrow;

/* Every throw but Nak can be held and moved. */
#define YUT_N_HELD_THROWS YUT_THROW_NAK

/* Bit n is set when stick n lies flat side up. */
typedef guint8 YutSticks;

int yut_throw_steps (YutThrow result);
gboolean yut_throw_earns_another (YutThrow result);
double yut_throw_chance (YutThrow result, const YutRules *rules);

/* The throws that can come up under @rules, one bit each. */
guint yut_rules_list_throws (const YutRules *rules);

const char *yut_throw_to_string (YutThrow result);
gboolean yut_throw_parse (const char *word, YutThrow *result, GError **error);

/* Throw number @index of a game. It depends on nothing but its arguments. */
YutThrow yut_throw_from_seed (const YutRules *rules, guint64 seed, guint64 index);

YutThrow yut_sticks_read (YutSticks sticks, const YutRules *rules);

/* One of the ways in which the sticks can show @result; @variant picks which. */
YutSticks yut_sticks_showing (YutThrow result, const YutRules *rules, guint variant);
