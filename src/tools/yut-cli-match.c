#include <stdio.h>

#include "yut-cli-progress.h"
#include "yut-cli.h"
#include "yut-computer.h"
#include "yut-contest.h"

static void
play (YutContest *match, guint games)
{
  g_autoptr (GRand) rand = yut_computer_rand_new (match->seed, 0);

  gint64 next_report = 0;

  while (match->n_games < games)
    {
      yut_progress_show (&next_report, match->n_games, games);
      yut_contest_play_game (match, rand);
    }

  yut_progress_clear ();
}

gboolean
yut_cli_match (const YutCliArguments *arguments, GError **error)
{
  YutContest match = { .n_levels = arguments->n_words - 1, .seed = arguments->seed };

  if (!yut_rules_parse (arguments->words[0], &match.rules, error))
    return FALSE;
  for (guint i = 0; i < match.n_levels; i++)
    if (!yut_computer_parse_level (arguments->words[i + 1], &match.levels[i], error))
      return FALSE;

  play (&match, arguments->games);

  for (guint i = 0; i < match.n_levels; i++)
    {
      YutShare wins = yut_contest_get_share (&match, i);

      printf ("%s\t%.2f%%\t[%.2f%%, %.2f%%]\n", yut_player_kind_keys[match.levels[i]],
              100 * wins.share, 100 * wins.low, 100 * wins.high);
    }

  return TRUE;
}
