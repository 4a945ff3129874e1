#include "dt-bench.h"

#include <math.h>
#include <time.h>

#define N_RUNS 5

double
dt_bench_experiment (const DtExperiment *experiment, const char *const *values)
{
  double least = INFINITY;

  for (int i = 0; i < N_RUNS; i++)
    {
      clock_t start = clock ();

      dt_shared_unref (dt_test_run_on_threads (experiment, values, 1));
      least = fmin (least, (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  return least;
}
