/* An animation must show the very shuffle that is counted. */

#include "dt-test-asserts.h"
#include "dt-test-cards.h"

#define N_FRAMES 20

static void
assert_at_rest (const DtTrace *trace, double progress, const DtPile *pile)
{
  DtPose poses[DT_MAX_CARDS];

  dt_trace_get_poses (trace, progress, poses);
  for (int slot = 0; slot < pile->n_cards; slot++)
    {
      DtPose pose = poses[pile->cards[slot]];

      dt_assert_near (pose.place.slot, slot, 0);
      dt_assert_near (pose.place.lane, DT_LANE_TABLE, 0);
      g_assert_false (pose.is_moving);
    }
}

static void
assert_stays_in_view (const DtTrace *trace, int n_cards)
{
  DtPose poses[DT_MAX_CARDS];
  double middle = (n_cards - 1) / 2.0;

  for (int frame = 0; frame <= N_FRAMES; frame++)
    {
      dt_trace_get_poses (trace, (double) frame / N_FRAMES, poses);
      for (int card = 0; card < n_cards; card++)
        {
          dt_assert_near (poses[card].place.slot, middle, middle + 0.5);
          dt_assert_near (poses[card].place.lane, DT_LANE_TABLE, 1.5);
        }
    }
}

static void
check_trace (const DtStep *step, int n_cards, int stream)
{
  g_autoptr (DtTrace) trace = NULL;
  DtRandom plain_random;
  DtRandom traced_random;
  DtPile before;
  DtPile plain;
  DtPile traced;

  /* Starting from a mixed deck catches a card mistaken for its position. */
  dt_random_init (&plain_random, n_cards, stream);
  dt_pile_init (&before, n_cards);
  dt_model_uniform (&before, &plain_random, 0);
  traced_random = plain_random;
  dt_pile_init (&plain, n_cards);
  dt_pile_load (&plain, before.cards);
  dt_pile_init (&traced, n_cards);
  dt_pile_load (&traced, before.cards);
  trace = dt_trace_new (before.cards, n_cards);
  traced.trace = trace;

  dt_step_apply (step, &plain, &plain_random);
  dt_step_apply (step, &traced, &traced_random);

  g_assert_cmpmem (&traced_random, sizeof (DtRandom), &plain_random, sizeof (DtRandom));
  g_assert_cmpmem (traced.cards, n_cards * sizeof (DtCard), plain.cards, n_cards * sizeof (DtCard));
  assert_at_rest (trace, 0, &before);
  assert_at_rest (trace, 1, &plain);
  assert_stays_in_view (trace, n_cards);
}

static void
test_matches_the_shuffle (gconstpointer step)
{
  for (int n_cards = DT_MIN_CARDS; n_cards <= 66; n_cards++)
    for (int stream = 0; stream < 5; stream++)
      check_trace (step, n_cards, stream);
  check_trace (step, DT_MAX_CARDS, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) steps = dt_test_list_steps ();

  g_test_init (&argc, &argv, NULL);
  dt_test_add_for_steps ("/trace/matches-the-shuffle", steps, test_matches_the_shuffle);
  return g_test_run ();
}
