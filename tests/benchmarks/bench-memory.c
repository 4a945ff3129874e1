/* The peak memory of dovetail-cli at the hungriest settings within the limits. Each run has the
 * most threads and draws the largest picture. More trials would take no more memory. */

#include "dt-limits.h"
#include "dt-test-files.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define TARGET_MEGABYTES 500

/* `distance` keeps its bins for every method and round. A small deck allows the most of those, and
 * `cut` never mixes, so the search for a verdict goes on to the end. */
static const struct
{
  const char *arguments;
  int n_cuts; /* methods */
} cases[] = {
  { "verdict --deck 11 --most-rounds 5000 --trials 100", DT_MAX_METHODS },
  { "verdict --deck 16 --most-rounds 5000 --trials 100", DT_MAX_METHODS },
  { "verdict --deck a=500,b=500 --most-rounds 5000 --trials 100", 1 },
  { "compare --measure distance --deck 16 --rounds 5000 --trials 100", DT_MAX_METHODS },
  { "compare --measure distance --deck 1000 --rounds 83 --trials 100", DT_MAX_METHODS },
  { "compare --measure inversions --deck 16 --rounds 5000 --trials 100", DT_MAX_METHODS },
  { "enough --deck 200 --recipe cut*10000 --trials 500" },
  { "enough --deck 1000 --recipe cut*10000 --trials 500" },
  { "shuffle --deck 1000 --recipe uniform*10000" },
  { "runs --runs 1000 --draws 1e6 --side-by-side yes" },
  { "theory --deck 1000 --rounds 5000" },
};

static double
measure_megabytes (const char *arguments, int n_cuts)
{
  g_autofree char *program = g_shell_quote (g_getenv ("DOVETAIL_CLI"));
  g_autoptr (GString) line = g_string_new (program);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  struct rusage usage;
  int status = 0;
  GPid pid = 0;

  g_string_append_printf (line, " %s --seed 1 --threads %d --size %dx%d --output peak.png",
                          arguments, DT_MAX_THREADS, DT_MAX_PICTURE_SIDE, DT_MAX_PICTURE_SIDE);
  for (int i = 0; i < n_cuts; i++)
    g_string_append (line, " --method cut");
  if (!g_shell_parse_argv (line->str, NULL, &argv, &error)
      || !g_spawn_async (NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &pid, &error))
    g_error ("%s", error->message);
  if (wait4 (pid, &status, 0, &usage) != pid || status != 0)
    g_error ("“%s” failed", arguments);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

int
main (void)
{
  g_autoptr (DtTestFolder) folder = dt_test_folder_enter ();
  double most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double megabytes = measure_megabytes (cases[i].arguments, cases[i].n_cuts);

      g_print ("%4.0f MB  %s\n", megabytes, cases[i].arguments);
      most = MAX (most, megabytes);
    }
  g_print ("Peak memory: %.0f MB (target %d)\n", most, TARGET_MEGABYTES);
  return most < TARGET_MEGABYTES ? EXIT_SUCCESS : EXIT_FAILURE;
}
