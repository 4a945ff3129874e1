#include "dt-test-asserts.h"
#include "dt-test-cards.h"
#include "dt-two-cards.h"

static DtTwoCardEvent
make_event (const char *first, const char *second)
{
  return (DtTwoCardEvent){ dt_test_ranks (first), dt_test_ranks (second) };
}

static void
test_six_deck_natural (void)
{
  DtShoe shoe = dt_shoe_of_decks (6);
  DtTwoCardOdds odds = dt_two_card_event_get_odds (make_event ("A", "10,J,Q,K"), &shoe);

  dt_assert_near (odds.chance, 0.047489, 5e-7);
  g_assert_cmpint (odds.ways, ==, 4608);   /* 2 x 24 x 96 */
  g_assert_cmpint (odds.pairs, ==, 97032); /* 312 x 311 */
  g_assert_cmpint (odds.common_factor, ==, 24);
}

static void
test_recognizes_a_natural (void)
{
  g_assert_true (dt_two_card_event_is_natural (make_event ("A", "10,J,Q,K")));
  g_assert_true (dt_two_card_event_is_natural (make_event ("10,J,Q,K", "A")));
  g_assert_false (dt_two_card_event_is_natural (make_event ("A", "J,Q,K")));
}

static gboolean
contains (DtRankSet set, int rank)
{
  return (set & 1U << rank) != 0;
}

static void
check_against_every_deal (DtTwoCardEvent event, const DtShoe *shoe)
{
  DtTwoCardOdds odds = dt_two_card_event_get_odds (event, shoe);
  DtCard faces[DT_MAX_CARDS];
  int size = dt_shoe_list_faces (shoe, faces);
  int ways = 0;
  int pairs = 0;

  for (int i = 0; i < size; i++)
    for (int j = 0; j < size; j++)
      {
        int one = faces[i] % DT_N_RANKS;
        int other = faces[j] % DT_N_RANKS;
        gboolean holds = (contains (event.first, one) && contains (event.second, other))
                         || (contains (event.first, other) && contains (event.second, one));

        if (i == j && !shoe->is_infinite)
          continue;
        g_assert_cmpint (dt_two_card_event_holds (event, one, other), ==, holds);
        ways += holds;
        pairs++;
      }
  g_assert_cmpint (odds.ways, ==, ways);
  g_assert_cmpint (odds.pairs, ==, pairs);
  dt_assert_near (odds.chance, (double) ways / pairs, 1e-15);
}

/* Every pair of sets of the four lowest ranks: apart, overlapping, nested and equal. */
static void
test_overlapping_sets (void)
{
  DtShoe shoe = dt_shoe_of_decks (1);

  shoe.removed = dt_test_rank_counts ("A=1,2=3,3=4");
  for (shoe.is_infinite = FALSE; shoe.is_infinite <= TRUE; shoe.is_infinite++)
    for (DtRankSet first = 1; first < 16; first++)
      for (DtRankSet second = 1; second < 16; second++)
        check_against_every_deal ((DtTwoCardEvent){ first, second }, &shoe);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/two-cards/six-deck-natural", test_six_deck_natural);
  g_test_add_func ("/two-cards/recognizes-a-natural", test_recognizes_a_natural);
  g_test_add_func ("/two-cards/overlapping-sets", test_overlapping_sets);
  return g_test_run ();
}
