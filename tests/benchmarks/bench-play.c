/* Whole rounds of blackjack under the default rules. */

#include "dt-game.h"
#include "dt-test-blackjack.h"

#include <math.h>
#include <time.h>

#define TARGET_MILLIONS 15.0
#define ROUNDS_IN_BLOCK 65536
#define N_BLOCKS 200
#define N_RUNS 5

/* Millions of rounds per CPU second, with a new game for each block. It is the best of several
 * runs, since other programs can only slow one down. */
static double
measure (const DtStrategy *strategy, double penetration)
{
  g_autofree DtRound *rounds = g_new (DtRound, ROUNDS_IN_BLOCK);
  double least = INFINITY;

  for (int run = 0; run < N_RUNS; run++)
    {
      clock_t start = clock ();

      for (int block = 0; block < N_BLOCKS; block++)
        {
          g_autoptr (DtGame) game = dt_game_new (strategy, NULL, penetration, 1, block);

          dt_game_play (game, rounds, ROUNDS_IN_BLOCK);
        }
      least = fmin (least, (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  return (double) N_BLOCKS * ROUNDS_IN_BLOCK / least / 1e6;
}

int
main (void)
{
  DtShoe shoe = dt_shoe_of_decks (6);
  DtRules rules = dt_test_rules ("");
  g_autoptr (DtAnalysis) analysis = dt_analysis_new (&shoe, &rules);
  g_autoptr (DtStrategy) strategy = dt_strategy_new (analysis);
  double millions = measure (strategy, 0.75);

  g_print (
      "Six decks, penetration 0.75: %.1f million rounds a second on one thread (target %.0f)\n",
      millions, TARGET_MILLIONS);
  g_print ("Six decks, penetration 0: %.1f million rounds a second on one thread\n",
           measure (strategy, 0));
  return millions >= TARGET_MILLIONS ? EXIT_SUCCESS : EXIT_FAILURE;
}
