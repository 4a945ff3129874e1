/* The cards of a hand in the order they came, as people type them. */

#pragma once

#include "dt-rules.h"

#define DT_MOST_CARDS_IN_HAND 21

typedef struct
{
  int n_cards;
  int values[DT_MOST_CARDS_IN_HAND];
} DtCardList;

/* Reads "10,6" or "A K": two or more ranks that total at most 21. */
gboolean dt_card_list_parse (const char *text, DtCardList *list, GError **error);
DtLabel dt_card_list_get_text (const DtCardList *self);

DtHand dt_card_list_get_hand (const DtCardList *self);

/* Aces first, and then from the highest card down. */
DtCardList dt_card_list_of_hand (const DtHand *hand);

/* A value of which @shoe has too few for these cards and @up; -1 if there is none. */
int dt_card_list_find_shortage (const DtCardList *self, int up, const DtShoe *shoe);
