/* What a frame of each animation costs. */

#pragma once

#include "dt-bench-window.h"

/* Plays them in @window, and prints their table. */
void dt_bench_measure_frames (DtWindow *window);
