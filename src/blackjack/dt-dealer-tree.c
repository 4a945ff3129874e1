#include "dt-dealer-tree.h"

/* Only hands of 17 to 21 are in the tree. A natural is simple, and a bust is what remains. */
#define N_TOTALS DT_OUTCOME_BUST

/* Each card adds a pip at least, and the up card has one. */
#define MOST_DRAWS (DT_LEAST_DEALER_TOTAL - 1)

/* The cards drawn to the up card: those of the latest node with one card fewer, and one more. */
typedef struct
{
  guint8 n_cards;
  guint8 value;   /* of the added card */
  guint8 n_alike; /* earlier cards of that value */
  guint8 outcome;
  guint8 has_children;
  int n_orders; /* 0 if the dealer never ends with these cards */
} Node;

struct _DtDealerTree
{
  int up;
  int most_cards;
  int n_nodes;
  Node nodes[DT_N_LISTED_HANDS];
};

/* Two doubles make the widest vector that every 64-bit processor has. The inner loop names them,
 * because GCC unrolls it into scalar code otherwise. */
typedef double Pair __attribute__ ((vector_size (2 * sizeof (double))));
#define N_PAIRS (DT_BATCH_SIZE / 2)

/* One number for each stock of a batch. */
typedef union
{
  double of[DT_BATCH_SIZE];
  Pair pairs[N_PAIRS];
} Batch;

/* For each set of drawn cards, the orders in which they bring the dealer to 17 to 21. */
static int *
count_final_orders (const DtRules *rules, int up)
{
  const DtListedHand *hands = dt_hand_list_get ();
  int *n_orders = g_new0 (int, DT_N_LISTED_HANDS);

  n_orders[DT_EMPTY_HAND] = 1;
  for (int drawn = 0; drawn < DT_N_LISTED_HANDS; drawn++)
    {
      int held = hands[drawn].next[up];

      if (held == DT_BUSTED || dt_listed_hand_is_ace_ten (&hands[held]))
        n_orders[drawn] = 0;
      else if (!dt_dealer_stands (rules, &hands[held]))
        {
          for (int value = 0; value < DT_N_VALUES; value++)
            if (hands[drawn].next[value] != DT_BUSTED)
              n_orders[hands[drawn].next[value]] += n_orders[drawn];
          n_orders[drawn] = 0;
        }
    }
  return n_orders;
}

DtDealerTree *
dt_dealer_tree_new (const DtRules *rules, int up)
{
  const DtListedHand *hands = dt_hand_list_get ();
  g_autofree int *n_orders = count_final_orders (rules, up);
  gboolean has_children[DT_N_LISTED_HANDS] = { FALSE };
  DtDealerTree *self = g_new0 (DtDealerTree, 1);

  for (int drawn = DT_N_LISTED_HANDS - 1; drawn > DT_EMPTY_HAND; drawn--)
    if (has_children[drawn] || n_orders[drawn] > 0)
      has_children[hands[drawn].parent] = TRUE;

  self->up = up;
  for (int drawn = DT_EMPTY_HAND + 1; drawn < DT_N_LISTED_HANDS; drawn++)
    {
      const DtListedHand *hand = &hands[drawn];

      if (!has_children[drawn] && n_orders[drawn] == 0)
        continue;
      self->most_cards = MAX (self->most_cards, hand->size);
      self->nodes[self->n_nodes++] = (Node){
        .n_cards = hand->size,
        .value = hand->lowest,
        .n_alike = hand->cards.counts[hand->lowest] - 1,
        .outcome = n_orders[drawn] > 0 ? hands[hand->next[up]].total - DT_LEAST_DEALER_TOTAL : 0,
        .has_children = has_children[drawn],
        .n_orders = n_orders[drawn],
      };
    }
  return self;
}

void
dt_dealer_tree_free (DtDealerTree *self)
{
  g_free (self);
}

/* Adds up the ways to draw each total, by the number of cards drawn. The analysis spends most of
 * its time here. A count that runs out makes a product 0 before it could make it negative. */
static void
count_ways (const DtDealerTree *self, const Batch *restrict counts, int depletion,
            Batch (*restrict ways)[N_TOTALS])
{
  Batch products[MOST_DRAWS + 1];

  for (int i = 0; i < DT_BATCH_SIZE; i++)
    products[0].of[i] = 1;
  for (const Node *node = self->nodes; node < self->nodes + self->n_nodes; node++)
    {
      Pair *product = products[node->n_cards].pairs;
      const Pair *parent = products[node->n_cards - 1].pairs;
      const Pair *count = counts[node->value].pairs;
      Pair *sum = ways[node->n_cards][node->outcome].pairs;
      double n_gone = node->n_alike * depletion;
      int n_orders = node->n_orders;
      gboolean has_children = node->has_children;

      for (int i = 0; i < N_PAIRS; i++)
        {
          Pair ways_in_one_order = parent[i] * (count[i] - n_gone);

          if (has_children)
            product[i] = ways_in_one_order;
          if (n_orders > 0)
            sum[i] += (double) n_orders * ways_in_one_order;
        }
    }
}

/* Divides the ways to draw each total by the ways to draw as many cards of any kind. */
static void
add_chances (const DtDealerTree *self, const Batch *restrict sizes, int depletion,
             Batch (*restrict ways)[N_TOTALS], Batch *restrict chances)
{
  for (int n_cards = self->most_cards; n_cards > 0; n_cards--)
    {
      double n_gone = (n_cards - 1) * depletion;
      Batch share;

      /* A stock with too few cards has no ways to divide, so any divisor but 0 will do. */
      for (int i = 0; i < DT_BATCH_SIZE; i++)
        share.of[i] = 1 / MAX (sizes->of[i] - n_gone, 1);
      for (int outcome = 0; outcome < N_TOTALS; outcome++)
        for (int i = 0; i < N_PAIRS; i++)
          chances[outcome].pairs[i] =
              (chances[outcome].pairs[i] + ways[n_cards][outcome].pairs[i]) * share.pairs[i];
    }
}

void
dt_dealer_tree_get_odds (const DtDealerTree *self, const DtStock *stocks, int n_stocks,
                         DtDealerOdds *odds)
{
  Batch counts[DT_N_VALUES] = { 0 };
  Batch sizes = { 0 };
  Batch ways[MOST_DRAWS + 1][N_TOTALS];
  Batch chances[N_TOTALS] = { 0 };

  for (int i = 0; i < n_stocks; i++)
    {
      sizes.of[i] = stocks[i].size;
      for (int value = 0; value < DT_N_VALUES; value++)
        counts[value].of[i] = stocks[i].counts[value];
    }
  memset (ways, 0, (self->most_cards + 1) * sizeof ways[0]);
  count_ways (self, counts, stocks[0].depletion, ways);
  add_chances (self, &sizes, stocks[0].depletion, ways, chances);

  for (int i = 0; i < n_stocks; i++)
    {
      double natural = dt_stock_get_natural_chance (&stocks[i], self->up);
      double rest = 1 - natural;

      for (int outcome = 0; outcome < N_TOTALS; outcome++)
        {
          odds[i].chances[outcome] = chances[outcome].of[i];
          rest -= chances[outcome].of[i];
        }
      odds[i].chances[DT_OUTCOME_NATURAL] = natural;
      odds[i].chances[DT_OUTCOME_BUST] = MAX (rest, 0);
    }
}
