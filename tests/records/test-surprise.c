#include "dt-surprise.h"
#include "dt-test-asserts.h"
#include "dt-test-cards.h"

#include <math.h>

#define N_TRIALS 20000

/* The share of shuffles whose p-value is under @level. */
static double
simulate (const char *deck_text, const char *recipe_text, double level)
{
  g_autoptr (DtDeck) deck = dt_test_deck (deck_text);
  g_autoptr (DtRecipe) recipe = dt_test_recipe (recipe_text);
  DtSurpriseScale *scale = dt_surprise_scale_new (deck);
  int n_under = 0;
  DtPile pile;

  for (int trial = 0; trial < N_TRIALS; trial++)
    {
      DtRandom random;

      dt_pile_init (&pile, deck->n_cards);
      dt_random_init (&random, 1, trial);
      dt_recipe_apply (recipe, &pile, &random);
      n_under += dt_surprise_scale_weigh (scale, pile.cards).p_value < level;
    }
  dt_surprise_scale_free (scale);
  g_test_message ("%s, %s cards: p < %g in %d of %d", recipe_text, deck_text, level, n_under,
                  N_TRIALS);
  return (double) n_under / N_TRIALS;
}

static void
test_perfect_shuffles_pass (void)
{
  static const char *const decks[] = { "13", "52", "108" };

  for (gsize i = 0; i < G_N_ELEMENTS (decks); i++)
    {
      double share = simulate (decks[i], "uniform", 0.05);

      g_assert_cmpfloat (share, <=, 0.05 + 4 * sqrt (0.05 * 0.95 / N_TRIALS));
      g_assert_cmpfloat (share, >, 0.005);
    }
}

static void
test_weak_shuffles_fail (void)
{
  g_assert_cmpfloat (simulate ("52", "gsr*3", 0.001), >=, 0.99);
  g_assert_cmpfloat (simulate ("52", "strip*5", 0.001), >=, 0.99);
}

/* Over all orders, no p-value may come up more often than it says. */
static void
test_every_order (void)
{
  g_autoptr (DtDeck) deck = dt_test_deck ("7");
  DtSurpriseScale *scale = dt_surprise_scale_new (deck);
  DtCard cards[] = { 0, 1, 2, 3, 4, 5, 6 };
  int n_within[101] = { 0 };

  /* One order in 5,040 has a single rising sequence; that tail is doubled, for each of six tests.
   */
  dt_assert_near (dt_surprise_scale_weigh (scale, cards).p_value, 12.0 / 5040, 1e-15);
  do
    for (int percent = (int) ceil (100 * dt_surprise_scale_weigh (scale, cards).p_value);
         percent <= 100; percent++)
      n_within[percent]++;
  while (dt_test_next_order (cards, 7));
  for (int percent = 0; percent <= 100; percent++)
    g_assert_cmpfloat (n_within[percent] / 5040.0, <=, percent / 100.0);
  dt_surprise_scale_free (scale);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surprise/perfect-shuffles-pass", test_perfect_shuffles_pass);
  g_test_add_func ("/surprise/weak-shuffles-fail", test_weak_shuffles_fail);
  g_test_add_func ("/surprise/every-order", test_every_order);
  return g_test_run ();
}
