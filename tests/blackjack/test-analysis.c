/* Single rules, on shoes simple enough to work out on paper. */

#include "dt-analysis.h"
#include "dt-dealer.h"
#include "dt-test-asserts.h"
#include "dt-test-blackjack.h"

#include <math.h>

#define TOLERANCE 1e-12

static DtAnalysis *
analyze (DtShoe shoe, const char *settings)
{
  DtRules rules = dt_test_rules (settings);

  g_assert_true (dt_rules_check_shoe (&rules, &shoe, NULL));
  return dt_analysis_new (&shoe, &rules);
}

static double
value_game (DtShoe shoe, const char *settings)
{
  g_autoptr (DtAnalysis) analysis = analyze (shoe, settings);

  return dt_analysis_get_value (analysis);
}

static gboolean
can_come_up (const DtAnalysis *analysis, const char *cards, const char *up, DtHandValues *play)
{
  DtHand hand = dt_test_hand (cards);

  return dt_analysis_get_hand (analysis, &hand, dt_test_value (up), play);
}

static DtHandValues
get_play (const DtAnalysis *analysis, const char *cards, const char *up)
{
  DtHandValues play;

  g_assert_true (can_come_up (analysis, cards, up, &play));
  return play;
}

static void
test_three_aces_and_a_six_are_19 (void)
{
  g_autoptr (DtAnalysis) analysis = analyze (dt_test_shoe ("A=3,6=1,8=1,9=1,10=20"), "");
  DtHand hand = dt_test_hand ("A,A,A,6");

  g_assert_cmpint (dt_hand_get_total (&hand), ==, 19);
  /* Under a nine, twenty tens tie and the one eight loses. */
  dt_assert_near (get_play (analysis, "A,A,A,6", "9").values[DT_ACTION_STAND], 1.0 / 21, TOLERANCE);
}

static void
test_natural_pushes_a_dealer_natural (void)
{
  /* Only tens are left for the hole. */
  g_autoptr (DtAnalysis) analysis = analyze (dt_test_shoe ("A=2,10=20"), "peek=no");
  DtHandValues play = get_play (analysis, "A,K", "A");

  dt_assert_near (play.values[DT_ACTION_STAND], 0, TOLERANCE);
  for (DtAction action = DT_ACTION_HIT; action < DT_N_ACTIONS; action++)
    g_assert_true (isnan (play.values[action]));
}

static void
test_ace_and_ten_after_a_split_is_no_natural (void)
{
  /* Both aces draw a ten and beat the dealer's 20, at even money. */
  g_autoptr (DtAnalysis) analysis = analyze (dt_test_shoe ("A=2,10=20"), "");

  dt_assert_near (get_play (analysis, "A,A", "10").values[DT_ACTION_SPLIT], 2, TOLERANCE);
  dt_assert_near (get_play (analysis, "A,10", "10").values[DT_ACTION_STAND], 1.5, TOLERANCE);
}

static void
test_only_hit_or_stand_after_a_hit (void)
{
  g_autoptr (DtAnalysis) analysis = analyze (dt_test_shoe ("2=4,4=4,10=20"), "surrender=yes");
  DtHandValues before = get_play (analysis, "4,4", "10");
  DtHandValues after = get_play (analysis, "4,4,2", "10");

  for (DtAction action = 0; action < DT_N_ACTIONS; action++)
    {
      g_assert_false (isnan (before.values[action]));
      g_assert_cmpint (!isnan (after.values[action]), ==, action <= DT_ACTION_HIT);
    }
  g_assert_true (isnan (get_play (analysis, "4,4,4", "10").values[DT_ACTION_SPLIT]));
}

static void
test_every_rule_changes_the_value (void)
{
  /* Each is worse for the player than the one before. */
  static const char *const ladders[][4] = {
    { "", "soft17=hit" },
    { "", "double=9-11", "double=10-11" },
    { "", "das=no" },
    { "", "max-hands=3", "max-hands=2", "max-hands=1" },
    { "resplit-aces=yes", "" },
    { "surrender=yes", "" },
    { "", "pays=6:5", "pays=1:1" },
    { "", "peek=no" },
  };
  double usual = value_game (dt_test_infinite_shoe ("1"), "");

  for (gsize i = 0; i < G_N_ELEMENTS (ladders); i++)
    {
      double previous = INFINITY;

      for (gsize step = 0; step < G_N_ELEMENTS (ladders[i]) && ladders[i][step] != NULL; step++)
        {
          const char *settings = ladders[i][step];
          double value =
              *settings == '\0' ? usual : value_game (dt_test_infinite_shoe ("1"), settings);

          g_assert_cmpfloat (value, <, previous - 1e-5);
          previous = value;
        }
    }
}

static void
test_bust_chance_follows_the_peek (void)
{
  DtShoe shoe = dt_test_shoe ("A=1,2=2,6=1,10=9");
  g_autoptr (DtAnalysis) peeking = analyze (shoe, "max-hands=1");
  g_autoptr (DtAnalysis) european = analyze (shoe, "max-hands=1 peek=no");

  /* Eight tens and two twos are left. After a peek, one two is known to be in the hole. */
  dt_assert_near (get_play (european, "10,6", "A").bust_chance, 8.0 / 10, TOLERANCE);
  dt_assert_near (get_play (peeking, "10,6", "A").bust_chance, 8.0 / 9, TOLERANCE);
  dt_assert_near (get_play (peeking, "10,10,A", "10").bust_chance, 1, TOLERANCE);
  dt_assert_near (get_play (peeking, "2,6", "10").bust_chance, 0, TOLERANCE);
}

static void
test_hands_that_cannot_come_up (void)
{
  DtShoe shoe = dt_test_shoe ("A=1,6=1,10=20");
  g_autoptr (DtAnalysis) analysis = analyze (shoe, "");
  DtHandValues play;

  g_assert_true (can_come_up (analysis, "10,10", "A", &play));
  g_assert_false (can_come_up (analysis, "10,6", "A", &play));
  g_assert_false (can_come_up (analysis, "10,6", "6", &play));
  g_assert_false (can_come_up (analysis, "10,5", "6", &play));
  g_assert_false (can_come_up (analysis, "10,10", "5", &play));
  g_assert_true (
      isnan (dt_dealer_get_odds (&shoe, dt_analysis_get_rules (analysis), dt_test_value ("5"))
                 .chances[0]));
}

static void
test_shoes_of_one_rank (void)
{
  /* The dealer stops at soft 17 or 18, and the player draws to soft 21. */
  dt_assert_near (value_game (dt_test_infinite_shoe ("A=1"), "soft17=hit"), 1, TOLERANCE);
  dt_assert_near (value_game (dt_test_shoe ("A=1000"), ""), 1, TOLERANCE);
  /* The dealer busts with 24, so the player splits to four hands, and they all win. */
  dt_assert_near (value_game (dt_test_shoe ("8=1000"), ""), 4, TOLERANCE);
  dt_assert_near (value_game (dt_test_shoe ("K=1000"), ""), 0, TOLERANCE);
}

static void
test_refuses_a_shoe_that_could_run_out (void)
{
  DtRules rules = dt_test_rules ("max-hands=2");
  DtShoe enough = dt_test_shoe ("A=7,10=7");
  DtShoe one_short = dt_test_shoe ("A=6,10=7");
  g_autoptr (GError) error = NULL;

  g_assert_true (dt_rules_check_shoe (&rules, &enough, NULL));
  g_assert_false (dt_rules_check_shoe (&rules, &one_short, &error));
  dt_assert_refused (error, "could run out");
  one_short.is_infinite = TRUE;
  g_assert_true (dt_rules_check_shoe (&rules, &one_short, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/three-aces-and-a-six", test_three_aces_and_a_six_are_19);
  g_test_add_func ("/analysis/natural-pushes", test_natural_pushes_a_dealer_natural);
  g_test_add_func ("/analysis/split-ace-and-ten", test_ace_and_ten_after_a_split_is_no_natural);
  g_test_add_func ("/analysis/after-a-hit", test_only_hit_or_stand_after_a_hit);
  g_test_add_func ("/analysis/every-rule", test_every_rule_changes_the_value);
  g_test_add_func ("/analysis/bust-chance", test_bust_chance_follows_the_peek);
  g_test_add_func ("/analysis/impossible-hands", test_hands_that_cannot_come_up);
  g_test_add_func ("/analysis/one-rank", test_shoes_of_one_rank);
  g_test_add_func ("/analysis/could-run-out", test_refuses_a_shoe_that_could_run_out);
  return g_test_run ();
}
