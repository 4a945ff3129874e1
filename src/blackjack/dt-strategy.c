#include "dt-strategy-private.h"

/* Gives each hand a place in the table, in the order in which they are first asked for. */
typedef struct
{
  GArray *hands;      /* of DtHand, by place */
  GHashTable *places; /* from the bytes of a DtHand to its place */
} HandIndex;

static guint
find_or_add_hand (HandIndex *index, const DtHand *hand)
{
  g_autoptr (GBytes) key = NULL;
  gpointer place = NULL;

  if (dt_hand_get_pips (hand) > 21)
    return DT_STATE_BUST;

  key = g_bytes_new (hand, sizeof *hand);
  if (g_hash_table_lookup_extended (index->places, key, NULL, &place))
    return GPOINTER_TO_UINT (place);

  /* NOLINTNEXTLINE(performance-no-int-to-ptr): this is how GLib stores numbers. */
  g_hash_table_insert (index->places, g_steal_pointer (&key), GUINT_TO_POINTER (index->hands->len));
  g_array_append_vals (index->hands, hand, 1);
  return index->hands->len - 1;
}

/* An action that is not allowed has the value NAN, which never wins a comparison. */
static DtAction
choose_after_split (const DtHandValues *hand, const DtRules *rules)
{
  DtAction best = DT_ACTION_STAND;

  if (hand->values[DT_ACTION_HIT] > hand->values[best])
    best = DT_ACTION_HIT;
  if (rules->doubles_after_split && hand->values[DT_ACTION_DOUBLE] > hand->values[best])
    best = DT_ACTION_DOUBLE;
  return best;
}

static DtHandState
decide (const DtAnalysis *analysis, const DtHand *hand)
{
  const DtRules *rules = dt_analysis_get_rules (analysis);
  int total = dt_hand_get_total (hand);
  DtHandState state = {
    .total = (guint8) total,
    .dealer_hits = total < 17 || (total == 17 && rules->hits_soft_17 && dt_hand_is_soft (hand)),
  };

  for (int up = 0; up < DT_N_VALUES; up++)
    {
      DtHandValues values;

      if (dt_hand_get_size (hand) >= 2 && dt_analysis_get_hand (analysis, hand, up, &values))
        {
          state.action[up] = values.best;
          state.action_after_split[up] = choose_after_split (&values, rules);
        }
      else
        {
          /* The shoe cannot deal this decision, but the dealer's play is legal in any case. */
          state.action[up] = state.dealer_hits ? DT_ACTION_HIT : DT_ACTION_STAND;
          state.action_after_split[up] = state.action[up];
        }
    }
  return state;
}

static DtHandState *
build_states (const DtAnalysis *analysis)
{
  g_autoptr (GArray) hands = g_array_new (FALSE, TRUE, sizeof (DtHand));
  g_autoptr (GHashTable) places =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  HandIndex index = { hands, places };
  GArray *states = g_array_new (FALSE, TRUE, sizeof (DtHandState));

  /* All zeros make both the bust state and the hand with no cards. */
  G_STATIC_ASSERT (DT_STATE_BUST == 0 && DT_ACTION_STAND == 0);
  g_array_set_size (states, DT_STATE_BUST + 1);
  g_array_set_size (hands, DT_STATE_NO_CARDS + 1);

  /* The list of hands grows as it is read, until every further card busts. */
  for (guint place = DT_STATE_NO_CARDS; place < hands->len; place++)
    {
      DtHand hand = g_array_index (hands, DtHand, place);
      DtHandState state = decide (analysis, &hand);

      for (int value = 0; value < DT_N_VALUES; value++)
        {
          DtHand larger = hand;

          larger.counts[value]++;
          state.next[value] = (guint16) find_or_add_hand (&index, &larger);
        }
      g_array_append_val (states, state);
    }
  return (DtHandState *) g_array_free (states, FALSE);
}

DtStrategy *
dt_strategy_new (const DtAnalysis *analysis)
{
  DtStrategy *self = g_new (DtStrategy, 1);

  self->shoe = *dt_analysis_get_shoe (analysis);
  self->rules = *dt_analysis_get_rules (analysis);
  self->states = build_states (analysis);
  return self;
}

void
dt_strategy_free (DtStrategy *self)
{
  g_free (self->states);
  g_free (self);
}
