#include "config.h"

#include "yut-cli.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "yut-computer.h"
#include "yut-language.h"
#include "yut-text.h"

#define EXIT_USAGE 2

typedef enum
{
  TAKES_LEVEL = 1 << 0,
  TAKES_SEED = 1 << 1,
  TAKES_GAMES = 1 << 2,
  TAKES_RULES = 1 << 3,
  TAKES_COUNT = 1 << 4,
} Takes;

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary;
  gboolean (*run) (const YutCliArguments *arguments, GError **error);
  guint min_words;
  guint max_words;
  Takes takes;
} Command;

static const Command commands[] = {
  { "next", "next", N_ ("List the positions that one throw or move can lead to"), yut_cli_next, 0,
    0, 0 },
  { "best", "best [--level LEVEL] [--seed N]", N_ ("Give the position after the computer’s move"),
    yut_cli_best, 0, 0, TAKES_LEVEL | TAKES_SEED },
  { "chance", "chance", N_ ("Give each side’s chance of winning"), yut_cli_chance, 0, 0, 0 },
  { "why", "why", N_ ("Give the best move and the reason for it"), yut_cli_why, 0, 0, 0 },
  { "drills", "drills SKILL [--rules RULES] [--count N] [--seed N]",
    N_ ("Make practice questions, with their answers"), yut_cli_drills, 1, 1,
    TAKES_RULES | TAKES_COUNT | TAKES_SEED },
  { "replay", "replay FILE", N_ ("Give the rules and position at the end of a saved game"),
    yut_cli_replay, 1, 1, 0 },
  { "lessons", "lessons", N_ ("List the lessons"), yut_cli_lessons, 0, 0, 0 },
  { "perft", "perft RULES POSITION DEPTH", N_ ("Count the sequences of throws and moves"),
    yut_cli_perft, 2, G_MAXUINT, 0 },
  { "match", "match RULES LEVEL… [--games N] [--seed N]",
    N_ ("Play two to four levels against each other"), yut_cli_match, 3, 1 + YUT_MAX_SIDES,
    TAKES_GAMES | TAKES_SEED },
};

typedef struct
{
  char *level;
  char *seed;
  char *games;
  char *rules;
  char *count;
  GStrv words;
  gboolean version;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->level);
  g_free (options->seed);
  g_free (options->games);
  g_free (options->rules);
  g_free (options->count);
  g_strfreev (options->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static char *
describe_commands (void)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %s\n      %s\n", commands[i].usage, _ (commands[i].summary));
  g_string_append_printf (
      text, "\n%s\n  classic y,y,y,5/y,y,y,y 1 geol 0",
      _ ("Commands about positions read them from standard input, one a line:"));

  return g_string_free (text, FALSE);
}

static gboolean
parse_options (Options *options, int *argc, char ***argv, GError **error)
{
  /* As file names, arguments keep their bytes in any locale. */
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &options->level, N_ ("How well the computer plays"),
      "LEVEL" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed,
      N_ ("Repeat the same throws and choices"), "N" },
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &options->games, N_ ("How many games to play"), "N" },
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, &options->rules, N_ ("Which rules to ask about"),
      "RULES" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &options->count, N_ ("How many questions to make"),
      "N" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->words, NULL, "COMMAND" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *summary = describe_commands ();

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return g_option_context_parse (context, argc, argv, error);
}

static const Command *
find_command (const Options *options, GError **error)
{
  const char *names[G_N_ELEMENTS (commands) + 1] = { NULL };
  guint index;

  if (options->words == NULL)
    {
      yut_invalid (error, _ ("No command was given; --help lists them"));
      return NULL;
    }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    names[i] = commands[i].name;

  return yut_text_parse_choice ("COMMAND", options->words[0], names, &index, error)
             ? &commands[index]
             : NULL;
}

static gboolean
read_arguments (const Command *command,
                const Options *options,
                YutCliArguments *arguments,
                GError **error)
{
  Takes given =
      (options->level != NULL ? TAKES_LEVEL : 0) | (options->seed != NULL ? TAKES_SEED : 0)
      | (options->games != NULL ? TAKES_GAMES : 0) | (options->rules != NULL ? TAKES_RULES : 0)
      | (options->count != NULL ? TAKES_COUNT : 0);

  *arguments = (YutCliArguments){
    .words = options->words + 1,
    .n_words = g_strv_length (options->words) - 1,
    .level = YUT_PLAYER_MASTER,
    .seed = g_random_int (),
    .games = 1000,
    .rules = yut_rules_for_preset (YUT_PRESET_CLASSIC),
    .count = 10,
  };

  if (arguments->n_words < command->min_words || arguments->n_words > command->max_words
      || (given & ~command->takes) != 0)
    return yut_invalid (error, _ ("Usage: yutnori-cli %s"), command->usage);

  return (options->level == NULL
          || yut_computer_parse_level (options->level, &arguments->level, error))
         && (options->seed == NULL || yut_text_parse_seed (options->seed, &arguments->seed, error))
         && (options->rules == NULL || yut_rules_parse (options->rules, &arguments->rules, error))
         && (options->count == NULL
             || yut_text_parse_number ("--count", options->count, 1, G_MAXINT, &arguments->count,
                                       error))
         && (options->games == NULL
             || yut_text_parse_number ("--games", options->games, 1, G_MAXINT, &arguments->games,
                                       error));
}

static int
fail (const GError *error, int status)
{
  if (error != NULL)
    fprintf (stderr, "error: %s\n", error->message);

  return status;
}

int
main (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  g_autoptr (GError) error = NULL;
  YutCliArguments arguments;
  const Command *command;

  yut_language_init ();
  /* Scripts read the numbers. */
  setlocale (LC_NUMERIC, "C");

  if (!parse_options (&options, &argc, &argv, &error))
    return fail (error, EXIT_USAGE);
  if (options.version)
    {
      puts ("yutnori-cli " PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  command = find_command (&options, &error);
  if (command == NULL || !read_arguments (command, &options, &arguments, &error))
    return fail (error, EXIT_USAGE);
  if (!command->run (&arguments, &error))
    return fail (error, EXIT_FAILURE);
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      yut_invalid (&error, _ ("The answer could not be written"));
      return fail (error, EXIT_FAILURE);
    }

  return EXIT_SUCCESS;
}
