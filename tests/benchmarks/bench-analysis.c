#include "dt-analysis.h"
#include "dt-test-blackjack.h"

#include <math.h>
#include <time.h>

#define N_RUNS 10
#define TARGET_MILLISECONDS 150.0

int
main (void)
{
  DtShoe shoe = dt_shoe_of_decks (6);
  DtRules rules = dt_test_rules ("");
  double least = INFINITY;

  /* Other programs can only slow a run down. */
  for (int i = 0; i < N_RUNS; i++)
    {
      clock_t start = clock ();

      dt_analysis_unref (dt_analysis_new (&shoe, &rules));
      least = fmin (least, 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  g_print ("Exact analysis of six decks: %.1f CPU milliseconds (target %.0f)\n", least,
           TARGET_MILLISECONDS);
  return least <= TARGET_MILLISECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
