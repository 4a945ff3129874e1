/* The real window, run inside a benchmark, with a watch on its main loop and its frames. */

#pragma once

#include "dt-bench.h"
#include "dt-window-private.h"

/* In seconds of the main thread's CPU time. */
typedef struct
{
  int count;
  double total;
  double worst;
} DtCosts;

typedef struct
{
  double stall; /* the longest turn of the main loop, by the clock */
  double stall_cpu;
  DtCosts frames;
  DtCosts drawing; /* the part of them that is the figure's, before GTK renders it */
} DtWatch;

void dt_watch_restart (void);
DtWatch dt_watch_read (void);

/* While paused, stalls do not count. */
void dt_watch_pause (gboolean is_paused);

/* Starts as the program does, and returns once the window has painted its first figure. */
DtWindow *dt_bench_open_window (void);

/* These run the main loop. The last does so until no thread is busy, and returns when one last
 * was, by the wall clock. */
void dt_bench_iterate (void);
void dt_bench_wait (double seconds);
double dt_bench_wait_for_rest (void);

/* Opens a view as a saved experiment would: the topic's example, changed by @values. */
void dt_bench_show (DtWindow *window, const char *topic, const char *view,
                    const char *const *values);

/* The first widget under @root that has this type, or this id in its template. */
gpointer dt_bench_find (gpointer root, GType type, const char *id);

/* Likewise among the windows on view; NULL if there is none. */
gpointer dt_bench_find_window (GType type);

/* Waits for the page's run to end, and then for rest. */
void dt_bench_finish_run (DtWindow *window);

void dt_bench_toggle (DtWindow *window, const char *action);

/* Marks a time that misses @target, which is in milliseconds. */
DtLabel dt_bench_format_milliseconds (double seconds, double target);
