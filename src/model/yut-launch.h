/* What the app's command line asks for. */

#pragma once

#include "yut-lessons.h"

/* The strings belong to the options that they were read from. */
typedef struct
{
  const char *file;
  const char *language;
  const YutLessonInfo *lesson;
  gboolean has_rules;
  YutRules rules;
  gboolean has_seed;
  guint64 seed;
} YutLaunch;

extern const GOptionEntry yut_launch_options[];

gboolean yut_launch_read (YutLaunch *launch, GVariantDict *options, GError **error);
