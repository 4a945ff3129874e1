/* The value of splitting a pair. Private to the analysis.
 *
 * It follows the convention known as CDZ-: each hand is played as the same cards would best be
 * played unsplit, among the actions still allowed, and the player resplits whenever allowed. */

#pragma once

#include "dt-unsplit.h"

/* The joint value (see dt-deal.h) of all the hands that come of splitting two cards of value
 * @pair. The stock holds two such cards, and the rules allow at least two hands. */
double dt_split_get_value (const DtDeal *deal, const DtDealerTree *dealer, const DtUnsplit *unsplit,
                           int pair);
