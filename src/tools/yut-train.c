/* yutnori-train FOLDER [NETWORK…] makes the computer's weights. It is for contributors, and is not
 * installed or translated. */

#include <stdio.h>

#include "yut-self-play.h"

#define EXIT_USAGE 2
#define BACKUPS_IN_A_PERCENT 10000

typedef struct
{
  const char *folder;
  gint64 seed;
  int percent;
  int n_failures;
} Order;

static void
report (const YutNetworkInfo *info, double part, double surprise)
{
  fprintf (stderr, "%-12s %3.0f%%  off by %.2f points\n", info->name, 100 * part, 100 * surprise);
}

static void
train (gpointer job, gpointer data)
{
  const YutNetworkInfo *info = job;
  Order *order = data;
  g_autoptr (YutNetwork) network = yut_self_play_train (
      info, (guint64) info->training * order->percent * BACKUPS_IN_A_PERCENT, order->seed, report);
  g_autoptr (GBytes) bytes = yut_network_to_bytes (network, info->most_sides);
  g_autofree char *path = g_strdup_printf ("%s/%s.bin", order->folder, info->name);
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                            &error))
    {
      fprintf (stderr, "error: %s\n", error->message);
      g_atomic_int_inc (&order->n_failures);
    }
}

static gboolean
is_network (const char *name)
{
  for (const YutNetworkInfo *info = yut_networks; info->name != NULL; info++)
    if (g_str_equal (info->name, name))
      return TRUE;

  return FALSE;
}

static int
refuse (const char *problem, const char *word)
{
  fprintf (stderr, "error: %s%s\n", problem, word);

  return EXIT_USAGE;
}

int
main (int argc, char **argv)
{
  Order order = { .seed = 1, .percent = 100 };
  int n_jobs = (int) g_get_num_processors ();
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, &order.seed, "The seed (1)", "N" },
    { "percent", 0, 0, G_OPTION_ARG_INT, &order.percent, "How much of the usual training (100)",
      "N" },
    { "jobs", 0, 0, G_OPTION_ARG_INT, &n_jobs, "How many networks at a time", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FOLDER [NETWORK...]");
  g_autoptr (GError) error = NULL;
  GThreadPool *pool;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return refuse (error->message, "");
  if (argc < 2 || !g_file_test (argv[1], G_FILE_TEST_IS_DIR))
    return refuse ("The first argument must be a folder to write to", "");
  if (order.percent < 1 || n_jobs < 1)
    return refuse ("--percent and --jobs must be at least 1", "");
  for (int i = 2; i < argc; i++)
    if (!is_network (argv[i]))
      return refuse ("There is no network called ", argv[i]);

  order.folder = argv[1];
  pool = g_thread_pool_new (train, &order, n_jobs, FALSE, NULL);
  for (const YutNetworkInfo *info = yut_networks; info->name != NULL; info++)
    if (argc == 2 || g_strv_contains ((const char *const *) argv + 2, info->name))
      g_thread_pool_push (pool, (gpointer) info, NULL);
  g_thread_pool_free (pool, FALSE, TRUE);

  return order.n_failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
