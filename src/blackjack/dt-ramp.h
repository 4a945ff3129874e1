/* A bet ramp: how many units to bet at each true count. */

#pragma once

#include <glib.h>

/* Counts beyond this, either way, are taken as this. */
#define DT_MOST_TRUE_COUNT 10
#define DT_N_TRUE_COUNTS (2 * DT_MOST_TRUE_COUNT + 1)

#define DT_LARGEST_BET 1000

typedef struct
{
  int bets[DT_N_TRUE_COUNTS]; /* from the lowest count up */
} DtRamp;

/* Reads "2=2,3=4": each bet holds from its count up to the next one named, and below them all the
 * bet is 1. So an empty text is a flat bet. */
gboolean dt_ramp_parse (const char *text, DtRamp *ramp, GError **error);

/* Names only the counts at which the bet changes. */
char *dt_ramp_dup_text (const DtRamp *self);

gboolean dt_ramp_is_flat (const DtRamp *self);

static inline int
dt_index_of_true_count (int true_count)
{
  return CLAMP (true_count, -DT_MOST_TRUE_COUNT, DT_MOST_TRUE_COUNT) + DT_MOST_TRUE_COUNT;
}
