#include "dt-measure.h"

#include <glib/gi18n.h>

static double
mean_rising (const DtDeck *deck)
{
  return (deck->n_cards + 1) / 2.0;
}

/* A run ends at half of the places where two different faces meet. */
static double
mean_runs (const DtDeck *deck)
{
  int n = deck->n_cards;
  int unequal_pairs = n * n;

  for (int face = 0; face < deck->n_faces; face++)
    {
      int copies = dt_deck_count_face (deck, face);

      unequal_pairs -= copies * copies;
    }
  return 1 + unequal_pairs / (2.0 * n);
}

static double
mean_neighbors (const DtDeck *deck)
{
  return (deck->n_cards - 1.0) / deck->n_cards;
}

static double
score_unit (const DtDeck *deck)
{
  return 100 / mean_rising (deck);
}

static const DtMeasure measures[] = {
  { "rising", N_ ("Rising sequences"),
    N_ ("How many passes through the deck it takes to pick the cards up in their starting order"),
    dt_count_rising, mean_rising, dt_law_rising },
  { "runs", N_ ("Ascending runs"), N_ ("Stretches of cards in which the faces never go down"),
    dt_count_runs, mean_runs, dt_law_runs, .by_face = TRUE },
  { "score", N_ ("Score"),
    N_ ("Ascending runs, as a percentage of those in a random deck with no equal cards"),
    dt_count_runs, mean_runs, dt_law_runs, .by_face = TRUE, .unit = score_unit },
  { "neighbors", N_ ("Surviving neighbors"),
    N_ ("Cards still directly followed by the card that followed them at the start"),
    dt_count_neighbors, mean_neighbors, dt_law_neighbors },
};

const DtMeasure *
dt_measure_at (int index)
{
  return index < (int) G_N_ELEMENTS (measures) ? &measures[index] : NULL;
}

double
dt_measure_get_unit (const DtMeasure *self, const DtDeck *deck)
{
  return self->unit != NULL ? self->unit (deck) : 1;
}

double
dt_measure_get_random_mean (const DtMeasure *self, const DtDeck *deck)
{
  return self->random_mean (deck) * dt_measure_get_unit (self, deck);
}
