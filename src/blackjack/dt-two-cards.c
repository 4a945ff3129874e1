#include "dt-two-cards.h"

gboolean
dt_two_card_event_is_natural (DtTwoCardEvent self)
{
  return MIN (self.first, self.second) == DT_NATURAL.first
         && MAX (self.first, self.second) == DT_NATURAL.second;
}

static gint64
greatest_common_divisor (gint64 a, gint64 b)
{
  return b == 0 ? a : greatest_common_divisor (b, a % b);
}

DtTwoCardOdds
dt_two_card_event_get_odds (DtTwoCardEvent self, const DtShoe *shoe)
{
  DtTwoCardOdds odds = {
    .n_cards = dt_shoe_get_size (shoe),
    .n_first = dt_shoe_count_ranks (shoe, self.first),
    .n_second = dt_shoe_count_ranks (shoe, self.second),
    .n_both = dt_shoe_count_ranks (shoe, self.first & self.second),
  };

  /* Two cards that are each in both sets would be counted in both orders. */
  odds.ways = (gint64) 2 * odds.n_first * odds.n_second - (gint64) odds.n_both * odds.n_both;
  odds.pairs = (gint64) odds.n_cards * odds.n_cards;
  if (!shoe->is_infinite)
    {
      /* No card can be dealt twice. */
      odds.ways -= odds.n_both;
      odds.pairs -= odds.n_cards;
    }
  odds.common_factor = greatest_common_divisor (odds.ways, odds.pairs);
  odds.chance = (double) odds.ways / (double) odds.pairs;
  return odds;
}
