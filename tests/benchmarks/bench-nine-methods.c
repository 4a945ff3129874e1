/* The whole experiment of the post "The Best Way to Shuffle Cards". */

#include "dt-bench.h"
#include "dt-comparison.h"
#include "dt-presets.h"

#define TARGET_SECONDS 0.5

static double
time_deck (const char *deck)
{
  return dt_bench_experiment (&dt_comparison_experiment,
                              DT_VALUES ("method", dt_method_set_find ("nine", NULL)->contents,
                                         "deck", deck, "measure", "score", "rounds", "10", "trials",
                                         "10000"));
}

int
main (void)
{
  double seconds = time_deck ("standard") + time_deck ("skip-bo");

  g_print ("Nine methods, ten rounds, 10,000 trials, both decks: %.3f CPU seconds (target %.1f)\n",
           seconds, TARGET_SECONDS);
  return seconds < TARGET_SECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
