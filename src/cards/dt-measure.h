/* The catalog of measures of how well a deck is mixed. */

#pragma once

#include "dt-laws.h"
#include "dt-statistics.h"

/* The texts are untranslated. */
typedef struct
{
  const char *name;
  const char *title;
  const char *description;
  DtStatistic *count;
  double (*random_mean) (const DtDeck *deck); /* of the count */
  DtLaw *random_law;                          /* of the count */
  gboolean by_face;                           /* the count takes faces, not starting positions */
  double (*unit) (const DtDeck *deck);        /* what one count is worth; NULL for 1 */
} DtMeasure;

/* NULL past the last. */
const DtMeasure *dt_measure_at (int index);

/* What one count of the statistic is worth in the measure. */
double dt_measure_get_unit (const DtMeasure *self, const DtDeck *deck);

/* The measure's mean over perfectly random decks. */
double dt_measure_get_random_mean (const DtMeasure *self, const DtDeck *deck);
