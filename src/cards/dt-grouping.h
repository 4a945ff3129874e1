/* Ways to sort playing cards into the bars of a histogram. */

#pragma once

#include "dt-deck.h"

#define DT_MAX_GROUPS DT_N_RANKS

typedef enum
{
  DT_GROUPING_RANK,
  DT_GROUPING_VALUE, /* as in blackjack: tens and court cards together */
  DT_GROUPING_SUIT,
} DtGrouping;

int dt_grouping_get_size (DtGrouping self);
int dt_grouping_get_group (DtGrouping self, int face);

/* For files: "A", "10" or "spades". */
const char *dt_grouping_get_name (DtGrouping self, int group);

/* For sentences: "aces", "ten-valued cards" or "spades", translated. */
const char *dt_grouping_get_plural (DtGrouping self, int group);
