/* The Hi-Lo count. */

#pragma once

#include "dt-rules.h"

/* +1 for twos to sixes, -1 for tens and aces. */
static inline int
dt_hi_lo_of_value (int value)
{
  /* Comparisons would become branches, which random cards make the processor mispredict. */
  static const int tags[DT_N_VALUES] = { -1, 1, 1, 1, 1, 1, 0, 0, 0, -1 };

  return tags[value];
}

/* The running count for each 52 undealt cards, rounded down. @n_undealt is at least 1. */
static inline int
dt_hi_lo_get_true_count (int running_count, int n_undealt)
{
  int scaled = running_count * DT_N_FACES;

  return scaled / n_undealt - (scaled % n_undealt < 0);
}
