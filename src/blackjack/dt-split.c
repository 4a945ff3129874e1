/* Since no hand's play depends on the others, the cards that those draw do not change its value.
 * All that matters is which second cards paired, because that decides how many hands there are. So
 * one hand is valued with each number of pair cards out of the shoe, and the value of the split is
 * a weighted sum of those few numbers. */

#include "dt-split.h"

#include <math.h>

/* The pair cards of all hands, and the second cards that can fail to pair before the last split. */
#define MOST_PAIR_CARDS_OUT(max_hands) (2 * (max_hands) -2)
#define N_DEPTHS (MOST_PAIR_CARDS_OUT (DT_MAX_HANDS) + 1)

/* How a split hand is played. Both lists hold hand numbers in rising order. */
typedef struct
{
  int n_reached;
  int reached[DT_N_LISTED_HANDS];
  DtAction actions[DT_N_LISTED_HANDS]; /* in step with the hands reached */
  int n_final;
  int final[DT_N_LISTED_HANDS]; /* those that may face the dealer */
} Plan;

/* Each array is indexed by the number of pair cards out of the shoe, from 2. */
typedef struct
{
  int max_hands;
  double pairing_chance[N_DEPTHS];
  double any_hand[N_DEPTHS];      /* the value of one hand that keeps any second card */
  double unpaired_hand[N_DEPTHS]; /* the part of that in which its second card does not pair */
} Split;

static DtAction
choose_action (const DtDeal *deal, const DtUnsplit *unsplit, int pair, int number,
               const DtStock *rest)
{
  double values[DT_N_ACTIONS];

  if (pair == DT_VALUE_ACE || dt_listed_hand_is_ace_ten (&dt_hand_list_get ()[number]))
    return DT_ACTION_STAND;
  dt_unsplit_get_values (unsplit, deal, number, rest, values);
  if (!deal->rules->doubles_after_split)
    values[DT_ACTION_DOUBLE] = NAN;
  return dt_action_find_best (values);
}

static void
mark_draws (const DtListedHand *hand, guint8 *marks)
{
  for (int value = 0; value < DT_N_VALUES && hand->next[value] != DT_BUSTED; value++)
    marks[hand->next[value]] = TRUE;
}

/* Good play reaches few of all the hands, and only those need the dealer's odds. */
static Plan *
plan_new (const DtDeal *deal, const DtUnsplit *unsplit, int pair)
{
  const DtListedHand *hands = dt_hand_list_get ();
  int lone_card = hands[DT_EMPTY_HAND].next[pair];
  guint8 is_reached[DT_N_LISTED_HANDS] = { FALSE };
  guint8 is_final[DT_N_LISTED_HANDS] = { FALSE };
  Plan *plan = g_new (Plan, 1);

  plan->n_reached = plan->n_final = 0;
  mark_draws (&hands[lone_card], is_reached);
  for (int number = lone_card; number < DT_N_LISTED_HANDS; number++)
    {
      DtStock rest;

      if (is_reached[number] && dt_deal_get_rest (deal, &hands[number].cards, &rest))
        {
          DtAction action = choose_action (deal, unsplit, pair, number, &rest);

          plan->reached[plan->n_reached] = number;
          plan->actions[plan->n_reached++] = action;
          if (action == DT_ACTION_STAND)
            is_final[number] = TRUE;
          else
            mark_draws (&hands[number], action == DT_ACTION_HIT ? is_reached : is_final);
        }
      if (is_final[number])
        plan->final[plan->n_final++] = number;
    }
  return plan;
}

/* Sets values[number] for each hand that the plan reaches and the stock can supply. */
static void
follow_plan (const Plan *plan, const DtDeal *deal, const DtDealerTree *dealer, double *values)
{
  const DtListedHand *hands = dt_hand_list_get ();
  g_autofree double *standing = g_new (double, DT_N_LISTED_HANDS);

  dt_deal_value_standing (deal, dealer, plan->final, plan->n_final, standing);
  for (int i = plan->n_reached - 1; i >= 0; i--)
    {
      int number = plan->reached[i];
      DtStock rest;

      if (!dt_deal_get_rest (deal, &hands[number].cards, &rest))
        continue;
      if (plan->actions[i] == DT_ACTION_STAND)
        values[number] = standing[number];
      else if (plan->actions[i] == DT_ACTION_HIT)
        values[number] = dt_deal_value_drawing (deal, &hands[number], &rest, values);
      else
        values[number] = 2 * dt_deal_value_drawing (deal, &hands[number], &rest, standing);
    }
}

/* Fills in the arrays of @split. They stay 0 where the shoe has too few pair cards. */
static void
value_single_hands (Split *split, const Plan *plan, const DtDeal *deal, const DtDealerTree *dealer,
                    int pair)
{
  const DtListedHand *hands = dt_hand_list_get ();
  const DtListedHand *lone_card = &hands[hands[DT_EMPTY_HAND].next[pair]];
  g_autofree double *values = g_new0 (double, DT_N_LISTED_HANDS);
  DtDeal depleted = *deal;

  for (int n_out = 2; n_out <= MOST_PAIR_CARDS_OUT (split->max_hands); n_out++)
    {
      DtStock rest;

      dt_stock_draw (&depleted.stock, pair);
      if (!dt_deal_get_rest (&depleted, &lone_card->cards, &rest))
        return;
      if (n_out == 2 || rest.depletion > 0)
        follow_plan (plan, &depleted, dealer, values);
      split->pairing_chance[n_out] = dt_stock_get_chance (&rest, pair);
      split->any_hand[n_out] = dt_deal_value_drawing (&depleted, lone_card, &rest, values);
      split->unpaired_hand[n_out] =
          split->any_hand[n_out] - split->pairing_chance[n_out] * values[lone_card->next[pair]];
    }
}

/* The part of a hand's value in which @n_unpaired other cards do not pair: for each in turn, the
 * whole less the part in which it does. Nothing is divided, so a sure pair needs no special case.
 */
static double
exclude_pairs (const Split *split, const double *hand_values, int n_out, int n_unpaired)
{
  if (n_unpaired == 0)
    return hand_values[n_out];
  return exclude_pairs (split, hand_values, n_out, n_unpaired - 1)
         - split->pairing_chance[n_out]
               * exclude_pairs (split, hand_values, n_out + 1, n_unpaired - 1);
}

/* Sums over the ways that the second cards can fall, when @n_unpaired of @n_hands have theirs. The
 * chance of the cards that do not pair comes in at the end, with the values. */
static double
deal_second_cards (const Split *split, int n_hands, int n_unpaired)
{
  int n_waiting = n_hands - n_unpaired;
  double value = 0;

  if (n_waiting > 0 && n_hands < split->max_hands)
    return deal_second_cards (split, n_hands, n_unpaired + 1)
           + split->pairing_chance[n_hands] * deal_second_cards (split, n_hands + 1, n_unpaired);

  if (n_unpaired > 0)
    value += n_unpaired * exclude_pairs (split, split->unpaired_hand, n_hands, n_unpaired - 1);
  if (n_waiting > 0)
    value += n_waiting * exclude_pairs (split, split->any_hand, n_hands, n_unpaired);
  return value;
}

double
dt_split_get_value (const DtDeal *deal, const DtDealerTree *dealer, const DtUnsplit *unsplit,
                    int pair)
{
  gboolean resplits = pair != DT_VALUE_ACE || deal->rules->resplits_aces;
  Split split = { .max_hands = resplits ? deal->rules->max_hands : 2 };
  g_autofree Plan *plan = plan_new (deal, unsplit, pair);

  value_single_hands (&split, plan, deal, dealer, pair);
  return deal_second_cards (&split, 2, 0);
}
