/* The dealer's odds under one up card, for many stocks in turn. Private to this library.
 *
 * Every order of the same cards is equally likely, so the chance of a final hand is that of one
 * order times the number of orders in which the dealer would draw it all. Those numbers do not
 * depend on the stock. They are counted once, and the hands are kept as a tree in which those that
 * share cards share the multiplications. */

#pragma once

#include "dt-dealer.h"
#include "dt-hand-list.h"
#include "dt-stock.h"

/* The total of outcome 0. */
#define DT_LEAST_DEALER_TOTAL 17

/* Stocks are worked on side by side, so that the compiler can use vector instructions. */
#define DT_BATCH_SIZE 16

static inline gboolean
dt_dealer_stands (const DtRules *rules, const DtListedHand *hand)
{
  if (hand->total == DT_LEAST_DEALER_TOTAL)
    return !(hand->is_soft && rules->hits_soft_17);
  return hand->total > DT_LEAST_DEALER_TOTAL;
}

typedef struct _DtDealerTree DtDealerTree;

DtDealerTree *dt_dealer_tree_new (const DtRules *rules, int up);
void dt_dealer_tree_free (DtDealerTree *self);

/* Writes the odds, not conditioned on the peek, for each of 1 to DT_BATCH_SIZE stocks. They come
 * from one shoe, the up card is out of them, and they hold enough for the dealer to finish. */
void dt_dealer_tree_get_odds (const DtDealerTree *self, const DtStock *stocks, int n_stocks,
                              DtDealerOdds *odds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DtDealerTree, dt_dealer_tree_free)
