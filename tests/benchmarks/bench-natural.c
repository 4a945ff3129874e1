#include "dt-bench.h"
#include "dt-odds.h"

#define N_TRIALS 1e8

int
main (void)
{
  double seconds = dt_bench_experiment (&dt_odds_experiment,
                                        DT_VALUES ("decks", "6", "trials", G_STRINGIFY (N_TRIALS)));

  g_print ("Six-deck natural: %.0f million trials a second on one thread\n",
           N_TRIALS / seconds / 1e6);
  return EXIT_SUCCESS;
}
