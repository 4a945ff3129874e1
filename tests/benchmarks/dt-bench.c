#include "dt-bench.h"

#include <math.h>
#include <time.h>

static const char *filter = "";

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

DtClocks
dt_clocks_now (void)
{
  return (DtClocks){ read_clock (CLOCK_MONOTONIC), read_clock (CLOCK_PROCESS_CPUTIME_ID),
                     read_clock (CLOCK_THREAD_CPUTIME_ID) };
}

DtClocks
dt_clocks_since (DtClocks start)
{
  DtClocks now = dt_clocks_now ();

  return (DtClocks){ now.wall - start.wall, now.cpu - start.cpu,
                     now.thread_cpu - start.thread_cpu };
}

void
dt_bench_init (int argc, char **argv)
{
  if (argc > 1)
    filter = argv[1];
}

gboolean
dt_bench_wants (const char *name)
{
  return strstr (name, filter) != NULL;
}

void
dt_bench_begin_table (const char *columns)
{
  g_print ("\n| %s |\n|---|", columns);
  for (const char *bar = strchr (columns, '|'); bar != NULL; bar = strchr (bar + 1, '|'))
    g_print ("---|");
  g_print ("\n");
}

void
dt_bench_print_row (const char *format, ...)
{
  g_autofree char *cells = NULL;
  va_list arguments;

  va_start (arguments, format);
  cells = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_print ("| %s |\n", cells);
}

DtLabel
dt_bench_format (double value, const char *unit)
{
  int decimals = value > 0 ? CLAMP (2 - (int) floor (log10 (value)), 0, 3) : 0;

  return dt_label ("%.*f %s", decimals, value, unit);
}

static DtLabel
judge (DtLabel figure, gboolean is_met)
{
  return is_met ? figure : dt_label ("**%s**", figure.text);
}

DtLabel
dt_bench_at_most (double value, double target, const char *unit)
{
  return judge (dt_bench_format (value, unit), value <= target);
}

DtLabel
dt_bench_at_least (double value, double target, const char *unit)
{
  return judge (dt_bench_format (value, unit), value >= target);
}
