/* The models that mathematicians and programmers study. */

#include "dt-models.h"

/* Tosses @count coins into @mask, and returns the number of heads. */
static int
toss (DtRandom *random, double chance, int count, DtMask *mask)
{
  int heads = 0;

  for (int start = 0; start < count; start += 64)
    {
      guint64 coins = dt_random_coins (random, chance) & G_MAXUINT64 >> MAX (0, start + 64 - count);

      mask->words[start / 64] = coins;
      heads += __builtin_popcountll (coins);
    }
  return heads;
}

static void
cut_at (DtPile *pile, int position)
{
  dt_pile_restack (pile, (DtPacket[]){ { position, pile->n_cards }, { 0, position } }, 2);
}

void
dt_model_gsr (DtPile *pile, DtRandom *random, double parameter)
{
  DtMask mask;
  int heads = toss (random, parameter, pile->n_cards, &mask);

  dt_pile_interleave (pile, heads, &mask);
}

void
dt_model_thorp (DtPile *pile, DtRandom *random, double parameter)
{
  int half = pile->n_cards / 2;
  DtMask coins = { 0 };
  DtMask mask = { 0 };

  toss (random, 0.5, half, &coins);
  for (int pair = 0; pair < half; pair++)
    {
      int position = 2 * pair + dt_mask_get (&coins, pair);

      mask.words[position / 64] |= G_GUINT64_CONSTANT (1) << position % 64;
    }
  dt_pile_interleave (pile, half, &mask);
}

void
dt_model_strip (DtPile *pile, DtRandom *random, double parameter)
{
  int n_gaps = pile->n_cards - 1;
  int sizes[DT_MAX_CARDS];
  int n_packets = 0;
  int dropped = 0;
  DtMask breaks;

  toss (random, parameter, n_gaps, &breaks);
  for (int start = 0; start < n_gaps; start += 64)
    for (guint64 word = breaks.words[start / 64]; word != 0; word &= word - 1)
      {
        int end = start + __builtin_ctzll (word) + 1;

        sizes[n_packets++] = end - dropped;
        dropped = end;
      }
  sizes[n_packets++] = pile->n_cards - dropped;
  dt_pile_strip (pile, sizes, n_packets);
}

void
dt_model_cut (DtPile *pile, DtRandom *random, double parameter)
{
  DtMask coins;

  cut_at (pile, toss (random, 0.5, pile->n_cards, &coins));
}

void
dt_model_uniform (DtPile *pile, DtRandom *random, double parameter)
{
  for (int i = pile->n_cards - 1; i > 0; i--)
    dt_pile_swap (pile, i, dt_random_below (random, i + 1));
}
