/* Textbook probability: counting, and ranges that hold 95% of outcomes. */

#pragma once

#include "dt-format.h"

/* The standard errors to each side of an estimate that make a 95% interval. */
#define DT_Z95 1.959963984540054

typedef struct
{
  int low;
  int high; /* included */
} DtRange;

/* Natural logarithms, since factorials overflow a double at 171 cards. */
double dt_log_factorial (int n);

/* -INFINITY when @k is not from 0 to @n. */
double dt_log_choose (int n, int k);

/* Drawing @draws cards from @total, of which @marked count as hits. */
typedef struct
{
  int total;
  int marked;
  int draws;
  gboolean is_replaced; /* binomial if so, else hypergeometric */
} DtUrn;

static inline double
dt_urn_get_share (const DtUrn *self)
{
  return (double) self->marked / self->total;
}

/* @hits minus the number expected. */
static inline double
dt_urn_get_excess (const DtUrn *self, int hits)
{
  return hits - (double) self->draws * self->marked / self->total;
}

/* The chance of exactly @hits. */
double dt_urn_get_chance (const DtUrn *self, int hits);

/* The narrowest range of hits that leaves out at most 2.5% at each end. It is exact, so it holds
 * at least 95% of outcomes however few the draws. */
DtRange dt_urn_get_usual_range (const DtUrn *self);

/* The same for any distribution, given as the chances of 0 to @n_values - 1. */
DtRange dt_usual_range (const double *chances, int n_values);

double dt_law_get_mean (const double *chances, int n_values);

/* Wilson's 95% interval for a chance, which stays sensible when no trial or every trial hits. */
void dt_wilson_interval (gint64 hits, gint64 trials, double *low, double *high);

/* The same from @hits in at least one draw, for someone who cannot see into the urn. Without
 * replacement it has the finite population correction, and closes as the urn empties. */
void dt_urn_get_interval (const DtUrn *self, int hits, double *low, double *high);

/* Whether that interval holds the urn's true share, and the exact chance that it does. */
gboolean dt_urn_is_covered (const DtUrn *self, int hits);
double dt_urn_get_coverage (const DtUrn *self);

/* A simulated chance with that interval: "4.75% ± 0.04%", or "0% to 28%" where it is lopsided. */
DtLabel dt_format_share (gint64 hits, gint64 trials);
