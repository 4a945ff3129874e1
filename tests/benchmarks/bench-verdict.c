/* How long a person waits for the verdict on the nine methods, on two cores. These are times on
 * the clock, so the machine should be otherwise idle. */

#include "dt-presets.h"
#include "dt-test-experiments.h"
#include "dt-verdicts.h"

#include <math.h>
#include <time.h>

#define N_RUNS 5
#define N_THREADS 2
#define FIRST_TARGET_SECONDS 0.3
#define FINISH_TARGET_SECONDS 3.0

typedef struct
{
  gint64 start;
  double first; /* until every method has a verdict */
  double finish;
  double cpu;
} Timing;

static double
get_elapsed (const Timing *timing)
{
  return (double) (g_get_monotonic_time () - timing->start) / G_TIME_SPAN_SECOND;
}

static void
note_snapshot (const DtResult *snapshot, gpointer data)
{
  const DtVerdicts *verdicts = (const DtVerdicts *) snapshot;
  Timing *timing = data;

  for (guint method = 0; method < verdicts->plan->methods->len; method++)
    if (verdicts->verdicts[method].state != DT_VERDICT_FOUND)
      return;
  timing->first = fmin (timing->first, get_elapsed (timing));
}

static Timing
time_run (void)
{
  Timing timing = { g_get_monotonic_time (), INFINITY };
  clock_t cpu_start = clock ();
  g_autoptr (DtShared) plan = dt_test_plan (
      &dt_verdicts_experiment,
      DT_VALUES ("method", dt_method_set_find ("nine", NULL)->contents, "trials", "10000"));

  dt_shared_unref (
      dt_verdicts_experiment.run (plan, &(DtRun){ N_THREADS, NULL, note_snapshot, &timing }));
  timing.finish = get_elapsed (&timing);
  timing.cpu = (double) (clock () - cpu_start) / CLOCKS_PER_SEC;
  return timing;
}

int
main (void)
{
  Timing best = time_run ();

  for (int i = 1; i < N_RUNS; i++)
    {
      Timing timing = time_run ();

      best.first = fmin (best.first, timing.first);
      best.finish = fmin (best.finish, timing.finish);
      best.cpu = fmin (best.cpu, timing.cpu);
    }
  g_print ("First verdict on all nine methods: %.3f seconds (target %.1f)\n", best.first,
           FIRST_TARGET_SECONDS);
  g_print ("10,000 trials of each: %.3f seconds (target %.1f), %.3f CPU seconds\n", best.finish,
           FINISH_TARGET_SECONDS, best.cpu);
  return best.first < FIRST_TARGET_SECONDS && best.finish < FINISH_TARGET_SECONDS ? EXIT_SUCCESS
                                                                                  : EXIT_FAILURE;
}
