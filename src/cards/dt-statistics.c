#include "dt-statistics.h"

static void
find_positions (const DtCard *cards, int n_cards, DtCard *positions)
{
  for (int i = 0; i < n_cards; i++)
    positions[cards[i]] = (DtCard) i;
}

int
dt_count_runs (const DtCard *cards, int n_cards)
{
  /* A count as narrow as the cards lets the compiler compare eight of them at a time. */
  DtCard runs = 1;

  for (int i = 1; i < n_cards; i++)
    runs += cards[i] < cards[i - 1];
  return runs;
}

int
dt_count_rising (const DtCard *cards, int n_cards)
{
  DtCard positions[DT_MAX_CARDS];

  g_assert (n_cards > 0);

  find_positions (cards, n_cards, positions);
  return dt_count_runs (positions, n_cards);
}

int
dt_count_neighbors (const DtCard *cards, int n_cards)
{
  DtCard neighbors = 0;

  for (int i = 1; i < n_cards; i++)
    neighbors += cards[i] == (DtCard) (cards[i - 1] + 1);
  return neighbors;
}

void
dt_label_rising_sequences (const DtCard *cards, int n_cards, DtCard *sequences)
{
  DtCard positions[DT_MAX_CARDS] = { 0 };

  find_positions (cards, n_cards, positions);
  sequences[0] = 0;
  for (int card = 1; card < n_cards; card++)
    sequences[card] = sequences[card - 1] + (positions[card] < positions[card - 1]);
}
