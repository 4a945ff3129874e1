#include "dt-card-list.h"

#include "dt-input.h"

#include <glib/gi18n.h>

gboolean
dt_card_list_parse (const char *text, DtCardList *list, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", \t\r\n", -1);
  int pips = 0;

  *list = (DtCardList){ 0 };
  for (int i = 0; words[i] != NULL; i++)
    {
      int rank = 0;

      if (words[i][0] == '\0')
        continue;
      if (!dt_rank_parse (words[i], &rank, error))
        return FALSE;
      pips += dt_value_of_rank (rank) + 1;
      if (pips > 21)
        return dt_refuse (error, _ ("This hand is over 21, so there is nothing left to decide."));
      list->values[list->n_cards++] = dt_value_of_rank (rank);
    }
  return list->n_cards >= 2
         || dt_refuse (error, _ ("A hand has at least two cards, such as 10,6."));
}

DtLabel
dt_card_list_get_text (const DtCardList *self)
{
  DtLabel label = { "" };

  for (int i = 0; i < self->n_cards; i++)
    label = dt_label ("%s%s%s", label.text, i > 0 ? "," : "", dt_rank_symbol (self->values[i]));
  return label;
}

DtHand
dt_card_list_get_hand (const DtCardList *self)
{
  DtHand hand = { 0 };

  for (int i = 0; i < self->n_cards; i++)
    hand.counts[self->values[i]]++;
  return hand;
}

DtCardList
dt_card_list_of_hand (const DtHand *hand)
{
  DtCardList list = { 0 };

  for (int place = DT_N_VALUES; place > 0; place--)
    for (int i = 0; i < hand->counts[place % DT_N_VALUES]; i++)
      list.values[list.n_cards++] = place % DT_N_VALUES;
  return list;
}

int
dt_card_list_find_shortage (const DtCardList *self, int up, const DtShoe *shoe)
{
  DtHand seen = dt_card_list_get_hand (self);

  seen.counts[up]++;
  for (int value = 0; value < DT_N_VALUES; value++)
    if (dt_shoe_count_value (shoe, value)
        < (shoe->is_infinite ? MIN (seen.counts[value], 1) : seen.counts[value]))
      return value;
  return -1;
}
