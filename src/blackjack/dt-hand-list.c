#include "dt-hand-list.h"

static DtListedHand hands[DT_N_LISTED_HANDS];

/* Lists all that can be made of @parent with cards no higher than @highest, from @number on.
 * Returns the first number left unused. */
static int
list_descendants (int parent, int highest, int number)
{
  int room = DT_BEST_TOTAL - dt_hand_get_pips (&hands[parent].cards);

  for (int value = 0; value <= highest && value < room; value++)
    {
      DtListedHand *hand = &hands[number];

      hand->cards = hands[parent].cards;
      hand->cards.counts[value]++;
      hand->size = dt_hand_get_size (&hand->cards);
      hand->total = dt_hand_get_total (&hand->cards);
      hand->is_soft = dt_hand_is_soft (&hand->cards);
      hand->lowest = value;
      hand->parent = (gint16) parent;
      hands[parent].next[value] = (gint16) number;
      number = list_descendants (number, value, number + 1);
    }
  return number;
}

/* Highest card first, which needs only the links from parents to their children. */
static int
find (const DtHand *cards)
{
  int number = DT_EMPTY_HAND;

  if (dt_hand_get_pips (cards) > DT_BEST_TOTAL)
    return DT_BUSTED;
  for (int value = DT_N_VALUES - 1; value >= 0; value--)
    for (int i = 0; i < cards->counts[value]; i++)
      number = hands[number].next[value];
  return number;
}

static gpointer
build (gpointer unused)
{
  int n_hands = list_descendants (DT_EMPTY_HAND, DT_VALUE_TEN, DT_EMPTY_HAND + 1);

  g_assert (n_hands == DT_N_LISTED_HANDS);
  for (int number = 0; number < n_hands; number++)
    for (int value = 0; value < DT_N_VALUES; value++)
      {
        DtHand cards = hands[number].cards;

        cards.counts[value]++;
        hands[number].next[value] = (gint16) find (&cards);
      }
  return hands;
}

const DtListedHand *
dt_hand_list_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, build, NULL);
}

int
dt_hand_list_find (const DtHand *cards)
{
  dt_hand_list_get ();
  return find (cards);
}
