#include "dt-laws.h"

#include "dt-chance.h"

#include <math.h>

void
dt_law_rising (const DtDeck *deck, double *chances)
{
  /* The highest of n cards goes into one of n gaps, and r of them add no run. */
  chances[1] = 1;
  for (int n = 2; n <= deck->n_cards; n++)
    for (int r = n; r >= 1; r--)
      chances[r] = (r * chances[r] + (n - r + 1) * chances[r - 1]) / n;
}

void
dt_law_runs (const DtDeck *deck, double *chances)
{
  int placed = dt_deck_count_face (deck, 0);

  if (deck->n_faces == deck->n_cards)
    {
      dt_law_rising (deck, chances);
      return;
    }

  /* Faces are added from the lowest up. Of the ways to put m equal cards among p cards in r runs,
   * C(p - r + 1, j) C(m + r - 1, m - j) make j new runs, which is a hypergeometric law. */
  chances[1] = 1;
  for (int face = 1; face < deck->n_faces; face++)
    {
      int copies = dt_deck_count_face (deck, face);

      for (int runs = placed; runs >= 1; runs--)
        {
          DtUrn gaps = { .total = placed + copies, .marked = placed - runs + 1, .draws = copies };
          double chance = chances[runs];

          chances[runs] = 0;
          for (int added = 0; chance > 0 && added <= MIN (copies, gaps.marked); added++)
            chances[runs + added] += chance * dt_urn_get_chance (&gaps, added);
        }
      placed += copies;
    }
}

/* The chance that none of @n shuffled cards is in its own place. */
static double
derangement_chance (int n)
{
  double term = 1;
  double sum = 1;

  for (int k = 1; k <= n && term != 0; k++)
    {
      term /= -k;
      sum += term;
    }
  return sum;
}

void
dt_law_neighbors (const DtDeck *deck, double *chances)
{
  int n = deck->n_cards;

  /* Gluing k surviving pairs leaves n - k blocks with no pair among them, and m blocks have
   * D(m) + D(m - 1) such orders, where D counts derangements. */
  for (int k = 0; k < n; k++)
    chances[k] = ((n - k) * derangement_chance (n - k) + derangement_chance (n - k - 1))
                 * exp (-dt_log_factorial (k)) / n;
}
