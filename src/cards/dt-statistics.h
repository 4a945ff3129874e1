/* Whole numbers read off one order of the cards, as docs/measures.md defines them. */

#pragma once

#include "dt-deck.h"

/* @cards is top first. Allocates nothing. */
typedef int DtStatistic (const DtCard *cards, int n_cards);

DtStatistic dt_count_rising;
DtStatistic dt_count_neighbors;

/* Takes faces as well as starting positions. */
DtStatistic dt_count_runs;

/* Numbers the rising sequences from 0. @sequences is indexed by card. */
void dt_label_rising_sequences (const DtCard *cards, int n_cards, DtCard *sequences);
