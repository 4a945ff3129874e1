/* Timing for benchmarks. */

#pragma once

#include "dt-test-experiments.h"

/* The CPU seconds that an experiment takes on one thread, planning included. It is the least of
 * several runs, since other programs can only slow one down. */
double dt_bench_experiment (const DtExperiment *experiment, const char *const *values);
