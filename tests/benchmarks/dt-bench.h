/* Clocks for the benchmarks, and their output: the tables of docs/performance.md. */

#pragma once

#include "dt-format.h"
#include "dt-test-experiments.h"

/* In seconds. The CPU time is that of all threads. */
typedef struct
{
  double wall;
  double cpu;
  double thread_cpu;
} DtClocks;

DtClocks dt_clocks_now (void);
DtClocks dt_clocks_since (DtClocks start);

/* An argument picks the rows whose names contain it, which helps when profiling. */
void dt_bench_init (int argc, char **argv);
gboolean dt_bench_wants (const char *name);

/* @columns are parted by " | ". */
void dt_bench_begin_table (const char *columns);
void dt_bench_print_row (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A figure to three digits with its unit. The last two mark one that misses @target. */
DtLabel dt_bench_format (double value, const char *unit);
DtLabel dt_bench_at_most (double value, double target, const char *unit);
DtLabel dt_bench_at_least (double value, double target, const char *unit);
