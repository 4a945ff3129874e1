/* Events about the player's first two cards, such as a natural. */

#pragma once

#include "dt-shoe.h"

/* The player gets the first and third cards, so a finite shoe needs this many. */
#define DT_CARDS_IN_DEAL 3

/* One card has a rank in @first and the other a rank in @second, in either order. */
typedef struct
{
  DtRankSet first;
  DtRankSet second;
} DtTwoCardEvent;

/* An ace, and a ten, jack, queen or king. */
#define DT_NATURAL ((DtTwoCardEvent){ 0x0001, 0x1e00 })

gboolean dt_two_card_event_is_natural (DtTwoCardEvent self);

static inline gboolean
dt_two_card_event_holds (DtTwoCardEvent self, int one_rank, int other_rank)
{
  return (gboolean) (((self.first >> one_rank & self.second >> other_rank)
                      | (self.first >> other_rank & self.second >> one_rank))
                     & 1);
}

/* The exact chance after a perfect shuffle, with the counts that it is made of. */
typedef struct
{
  int n_cards;
  int n_first; /* cards with a rank in the first set */
  int n_second;
  int n_both;   /* counted in the two above as well */
  gint64 ways;  /* ordered pairs of cards that make the event */
  gint64 pairs; /* all ordered pairs */
  gint64 common_factor;
  double chance;
} DtTwoCardOdds;

DtTwoCardOdds dt_two_card_event_get_odds (DtTwoCardEvent self, const DtShoe *shoe);
