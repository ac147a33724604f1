/* The commands of yutnori-cli. */

#pragma once

#include "yut-setup.h"

typedef struct
{
  /* What follows the command, without the options. */
  GStrv words;
  guint n_words;
  YutPlayerKind level;
  guint64 seed;
  guint games;
  YutRules rules;
  guint count;
} YutCliArguments;

/* Each returns FALSE if it failed; without an error if it has already said why. */
gboolean yut_cli_next (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_best (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_chance (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_why (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_drills (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_replay (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_lessons (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_perft (const YutCliArguments *arguments, GError **error);
gboolean yut_cli_match (const YutCliArguments *arguments, GError **error);
