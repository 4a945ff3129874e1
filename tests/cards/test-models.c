#include "dt-test-asserts.h"
#include "dt-test-cards.h"

#define N_ROUNDS 20

static void
check_keeps_every_card (const DtStep *step, int n_cards)
{
  DtRandom random;
  DtPile pile;

  dt_pile_init (&pile, n_cards);
  dt_random_init (&random, 1, n_cards);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      guint8 is_seen[DT_MAX_CARDS] = { 0 };

      dt_step_apply (step, &pile, &random);
      g_assert_cmpint (pile.n_cards, ==, n_cards);
      for (int i = 0; i < n_cards; i++)
        {
          if (pile.cards[i] >= n_cards || is_seen[pile.cards[i]])
            g_error ("Round %d loses one of %d cards", round + 1, n_cards);
          is_seen[pile.cards[i]] = TRUE;
        }
    }
}

static void
test_keeps_every_card (gconstpointer step)
{
  for (int n_cards = DT_MIN_CARDS; n_cards <= 200; n_cards++)
    check_keeps_every_card (step, n_cards);
  check_keeps_every_card (step, DT_MAX_CARDS - 1);
  check_keeps_every_card (step, DT_MAX_CARDS);
}

/* 130 cards take three words of coins. */
static void
test_certain_outcomes (void)
{
  static const struct
  {
    const char *recipe;
    gboolean reverses;
  } cases[] = {
    { "gsr(0)", FALSE }, { "gsr(1)", FALSE }, { "strip(0)", FALSE }, { "strip(1)", TRUE }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DtRecipe) recipe = dt_test_recipe (cases[i].recipe);
      DtRandom random;
      DtPile pile;

      dt_pile_init (&pile, 130);
      dt_random_init (&random, 1, 0);
      dt_recipe_apply (recipe, &pile, &random);
      for (int slot = 0; slot < 130; slot++)
        g_assert_cmpint (pile.cards[slot], ==, cases[i].reverses ? 129 - slot : slot);
    }
}

static void
test_thorp_keeps_pairs_together (void)
{
  int n_swapped = 0;
  DtRandom random;
  DtPile pile;

  dt_pile_init (&pile, 999);
  dt_random_init (&random, 1, 0);
  dt_model_thorp (&pile, &random, 0);
  for (int slot = 0; slot < 998; slot += 2)
    {
      g_assert_cmpint (MIN (pile.cards[slot], pile.cards[slot + 1]), ==, slot / 2);
      g_assert_cmpint (MAX (pile.cards[slot], pile.cards[slot + 1]), ==, 499 + slot / 2);
      n_swapped += pile.cards[slot] > pile.cards[slot + 1];
    }
  g_assert_cmpint (pile.cards[998], ==, 998);
  dt_assert_frequency (n_swapped, 499, 0.5);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) steps = dt_test_list_steps ();

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/models/certain-outcomes", test_certain_outcomes);
  g_test_add_func ("/models/thorp-keeps-pairs-together", test_thorp_keeps_pairs_together);
  dt_test_add_for_steps ("/models/keeps-every-card", steps, test_keeps_every_card);
  return g_test_run ();
}
