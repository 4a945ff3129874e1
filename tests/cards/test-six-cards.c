/* The whole distribution of each model on six cards, against exact enumeration. */

#include "dt-test-asserts.h"
#include "dt-test-cards.h"
#include "dt-test-reference.h"

#include <math.h>

#define N_CARDS 6
#define N_ORDERS 720
#define N_SAMPLES 1000000

/* Sampling alone puts a perfect shuffle sqrt (N_ORDERS / (2 pi N_SAMPLES)) = 0.011 from uniform. */
#define TOLERANCE 0.015

/* Keeps a row from dropping out unnoticed because its recipe no longer parses. */
#define FEWEST_ROWS 17

enum
{
  RECIPE,
  ROUNDS,
  VARIATION,
  REACHABLE,
  N_COLUMNS
};

static int
number_order (const DtCard *cards)
{
  int number = 0;

  for (int i = 0; i < N_CARDS; i++)
    {
      number *= N_CARDS - i;
      for (int j = i + 1; j < N_CARDS; j++)
        number += cards[j] < cards[i];
    }
  return number;
}

static void
test_row (gconstpointer data)
{
  char *const *row = data;
  g_autoptr (DtRecipe) recipe =
      dt_test_recipe (dt_label ("(%s)*%s", row[RECIPE], row[ROUNDS]).text);
  gint64 n_reachable = g_ascii_strtoll (row[REACHABLE], NULL, 10);
  int counts[N_ORDERS] = { 0 };
  double variation = 0;
  int n_reached = 0;
  int n_rare = 0;
  DtRandom random;
  DtPile pile;

  dt_pile_init (&pile, N_CARDS);
  dt_random_init (&random, 1, 0);
  for (int sample = 0; sample < N_SAMPLES; sample++)
    {
      dt_pile_reset (&pile);
      dt_recipe_apply (recipe, &pile, &random);
      counts[number_order (pile.cards)]++;
    }
  for (int order = 0; order < N_ORDERS; order++)
    {
      variation += fabs ((double) counts[order] / N_SAMPLES - 1.0 / N_ORDERS) / 2;
      n_reached += counts[order] > 0;
      n_rare += counts[order] > 0 && counts[order] < 5;
    }

  dt_assert_near (variation, g_ascii_strtod (row[VARIATION], NULL), TOLERANCE);
  /* Where some orders turn up only a few times, about as many may not turn up at all. */
  g_assert_cmpint (n_reached, <=, n_reachable);
  g_assert_cmpint (n_reached, >=, n_reachable - n_rare);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) rows = NULL;
  int n_added = 0;

  g_test_init (&argc, &argv, NULL);
  rows = dt_test_read_reference ("six-cards.csv", N_COLUMNS);
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = g_ptr_array_index (rows, i);
      g_autoptr (DtRecipe) recipe = dt_recipe_parse (row[RECIPE], NULL);

      if (recipe == NULL)
        continue;
      g_test_add_data_func (dt_label ("/six-cards/%s/%s", row[RECIPE], row[ROUNDS]).text, row,
                            test_row);
      n_added++;
    }
  g_assert_cmpint (n_added, >=, FEWEST_ROWS);
  return g_test_run ();
}
