#include "dt-rules.h"

#include "dt-input.h"

#include <glib/gi18n.h>

/* A hand can bust with 30 pips, and the dealer still draws at 16. */
#define MOST_PIPS_IN_HAND 30
#define MOST_PIPS_DEALER_HITS 16

gboolean
dt_rules_check_shoe (const DtRules *self, const DtShoe *shoe, GError **error)
{
  int needed = MOST_PIPS_IN_HAND * self->max_hands + MOST_PIPS_DEALER_HITS;
  int pips = 0;

  for (int value = 0; value < DT_N_VALUES; value++)
    pips += (value + 1) * dt_shoe_count_value (shoe, value);
  if (shoe->is_infinite || pips > needed)
    return TRUE;
  return dt_refuse (
      error,
      _ ("This shoe could run out in mid-round. Its cards total %d, with aces as 1, and these rules need more than %d."),
      pips, needed);
}
