#include "dt-grouping.h"

#include <glib/gi18n.h>

#define TEN 9

int
dt_grouping_get_size (DtGrouping self)
{
  return dt_grouping_get_group (self, DT_N_FACES - 1) + 1;
}

int
dt_grouping_get_group (DtGrouping self, int face)
{
  int rank = face % DT_N_RANKS;

  if (self == DT_GROUPING_SUIT)
    return face / DT_N_RANKS;
  return self == DT_GROUPING_VALUE ? MIN (rank, TEN) : rank;
}

const char *
dt_grouping_get_name (DtGrouping self, int group)
{
  static const char *const suits[DT_N_SUITS] = { "spades", "diamonds", "clubs", "hearts" };

  return self == DT_GROUPING_SUIT ? suits[group] : dt_rank_symbol (group);
}

const char *
dt_grouping_get_plural (DtGrouping self, int group)
{
  if (self == DT_GROUPING_SUIT)
    return dt_suit_name (group);
  if (self == DT_GROUPING_VALUE && group == TEN)
    return _ ("ten-valued cards");
  return dt_rank_plural (group);
}
