#include "dt-unsplit.h"

#include <math.h>

void
dt_unsplit_solve (DtUnsplit *self, const DtDeal *deal, const DtDealerTree *dealer)
{
  const DtListedHand *hands = dt_hand_list_get ();
  g_autofree double *best = g_new (double, DT_N_LISTED_HANDS);
  int numbers[DT_N_LISTED_HANDS];
  int n_numbers = 0;

  for (int number = 0; number < DT_N_LISTED_HANDS; number++)
    if (hands[number].size >= 2)
      numbers[n_numbers++] = number;
  dt_deal_value_standing (deal, dealer, numbers, n_numbers, self->standing);

  for (int i = n_numbers - 1; i >= 0; i--)
    {
      int number = numbers[i];
      DtStock rest;

      if (!dt_deal_get_rest (deal, &hands[number].cards, &rest))
        continue;
      self->hitting[number] = dt_deal_value_drawing (deal, &hands[number], &rest, best);
      best[number] = MAX (self->standing[number], self->hitting[number]);
    }
}

void
dt_unsplit_get_values (const DtUnsplit *self, const DtDeal *deal, int number, const DtStock *rest,
                       double values[DT_N_ACTIONS])
{
  const DtListedHand *hand = &dt_hand_list_get ()[number];

  for (DtAction action = 0; action < DT_N_ACTIONS; action++)
    values[action] = NAN;
  values[DT_ACTION_STAND] = self->standing[number];
  values[DT_ACTION_HIT] = self->hitting[number];
  if (hand->size == 2 && dt_rules_allow_double (deal->rules, hand->total, hand->is_soft))
    values[DT_ACTION_DOUBLE] = 2 * dt_deal_value_drawing (deal, hand, rest, self->standing);
}
