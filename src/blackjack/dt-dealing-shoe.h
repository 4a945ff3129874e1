/* A shoe in use: it deals the values of its cards, keeps the count, and reshuffles when due. */

#pragma once

#include "dt-hi-lo.h"
#include "dt-recipe.h"

/* Lives wherever the caller likes, but points into itself: never copy one. Allocates nothing.
 *
 * From the top, the pile holds the discards, the cards of this round, and the undealt cards. A
 * perfect shuffle is done only as far down as it is needed, so undealt cards from @n_ready on are
 * in no meaningful order. For an infinite shoe the pile is just a batch of draws. */
typedef struct
{
  int n_discards;
  int n_dealt;
  int n_ready;
  int n_before_cut;
  int running_count;
  gboolean has_run_out; /* in this round */
  gboolean is_infinite;
  const DtRecipe *shuffle; /* NULL for a perfect one */
  DtBrake brake;
  DtRandom random;
  DtPile pile;
  int n_cards;
  DtCard new_order[DT_MAX_CARDS];
} DtDealingShoe;

/* Shuffles @shoe from new-deck order. The other arguments are those of dt_game_new(). */
void dt_dealing_shoe_init (DtDealingShoe *self, const DtShoe *shoe, const DtRecipe *shuffle,
                           double penetration, guint64 seed, guint64 index, DtBrake brake);

/* As dt_game_stack(). */
void dt_dealing_shoe_stack (DtDealingShoe *self, const int *values, int n_values);

/* The slow paths of the functions below. */
void dt_dealing_shoe_ready_more (DtDealingShoe *self);
void dt_dealing_shoe_reshuffle (DtDealingShoe *self);

/* An empty shoe goes on with the discards, reshuffled. One round must not need more cards than the
 * whole shoe, which dt_rules_check_shoe() ensures. */
static inline int
dt_dealing_shoe_draw (DtDealingShoe *self)
{
  int value = 0;

  if (G_UNLIKELY (self->n_dealt == self->n_ready))
    dt_dealing_shoe_ready_more (self);
  value = self->pile.cards[self->n_dealt++];
  self->running_count += dt_hi_lo_of_value (value);
  return value;
}

/* Discards the round's cards, and reshuffles if the cut card was reached or the shoe ran out. */
static inline void
dt_dealing_shoe_end_round (DtDealingShoe *self)
{
  self->n_discards = self->n_dealt;
  if (self->is_infinite)
    self->running_count = 0;
  else if (self->n_dealt >= self->n_before_cut || self->has_run_out)
    dt_dealing_shoe_reshuffle (self);
}

/* Between rounds, of the cards dealt since the shuffle. Always 0 for an infinite shoe. */
static inline int
dt_dealing_shoe_get_true_count (const DtDealingShoe *self)
{
  if (self->running_count == 0)
    return 0;
  return dt_hi_lo_get_true_count (self->running_count, self->n_cards - self->n_dealt);
}
