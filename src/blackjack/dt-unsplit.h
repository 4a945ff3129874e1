/* The values of all unsplit hands against one up card. Private to the analysis. */

#pragma once

#include "dt-deal.h"

/* Joint values (see dt-deal.h), by hand number. Only those of hands with two or more cards, which
 * the stock can supply, have a meaning. */
typedef struct
{
  double standing[DT_N_LISTED_HANDS];
  double hitting[DT_N_LISTED_HANDS];
} DtUnsplit;

void dt_unsplit_solve (DtUnsplit *self, const DtDeal *deal, const DtDealerTree *dealer);

/* Writes the joint values of standing, of hitting and, if the hand and the rule on doubling allow
 * it, of doubling. The other values are NAN. @rest is the stock without the hand. */
void dt_unsplit_get_values (const DtUnsplit *self, const DtDeal *deal, int number,
                            const DtStock *rest, double values[DT_N_ACTIONS]);
