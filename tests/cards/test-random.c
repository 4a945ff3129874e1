/* The expected words come from OpenJDK 17: its Xoshiro256PlusPlus, seeded by its SplittableRandom,
 * which is SplitMix64. */

#include "dt-random.h"
#include "dt-test-asserts.h"

#define N_DRAWS 100000

static void
test_xoshiro (void)
{
  static const guint64 words[] = { 0x0000000002800001, 0x0000000003800067, 0x000cc00003800067,
                                   0x000cc201994400b2, 0x8012a2019ac433cd, 0x8a69978acdee33ba };
  DtRandom random = { { 1, 2, 3, 4 } };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    g_assert_cmphex (dt_random_word (&random), ==, words[i]);
}

static void
test_seeding (void)
{
  static const struct
  {
    guint64 seed, stream, first, second;
  } cases[] = {
    { 0, 0, 0x3ed1653f0682083a, 0x852cecd8e7418ff7 },
    { 1, 2, 0xbb6166f9f678e6f5, 0xc26e4d4b858f8108 },
    { 2, 1, 0x7bc3504f8f136972, 0x9f337017bbd1e65c },
    { G_MAXUINT64, 9999999999, 0x0a62a40c1ea907fb, 0x9219f539004cbad8 },
  };
  DtRandom random;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      dt_random_init (&random, cases[i].seed, cases[i].stream);
      g_assert_cmphex (dt_random_word (&random), ==, cases[i].first);
      g_assert_cmphex (dt_random_word (&random), ==, cases[i].second);
    }
}

static void
test_between_includes_both_ends (void)
{
  int counts[7] = { 0 };
  DtRandom random;

  dt_random_init (&random, 1, 0);
  for (int i = 0; i < N_DRAWS; i++)
    {
      int value = dt_random_between (&random, -3, 3);

      g_assert_cmpint (ABS (value), <=, 3);
      counts[value + 3]++;
    }
  for (int i = 0; i < 7; i++)
    dt_assert_frequency (counts[i], N_DRAWS, 1.0 / 7);
}

/* With this bound, scaling without rejection gives remainder 2 a quarter of the time. */
static void
test_below_has_no_bias (void)
{
  int hits = 0;
  DtRandom random;

  dt_random_init (&random, 2, 0);
  for (int i = 0; i < N_DRAWS; i++)
    hits += dt_random_below (&random, 3 << 29) % 3 == 2;
  dt_assert_frequency (hits, N_DRAWS, 1.0 / 3);
}

static void
test_coins (void)
{
  static const double chances[] = { 0, 0.001, 0.2, 0.5, 0.75, 1 };
  DtRandom random;

  dt_random_init (&random, 3, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (chances); i++)
    {
      int heads = 0;
      int both_ends = 0;

      for (int draw = 0; draw < N_DRAWS; draw++)
        {
          guint64 coins = dt_random_coins (&random, chances[i]);

          heads += __builtin_popcountll (coins);
          both_ends += (int) (coins & coins >> 63);
        }
      dt_assert_frequency (heads, (gint64) 64 * N_DRAWS, chances[i]);
      if (chances[i] > 0.1)
        dt_assert_frequency (both_ends, N_DRAWS, chances[i] * chances[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/xoshiro", test_xoshiro);
  g_test_add_func ("/random/seeding", test_seeding);
  g_test_add_func ("/random/between-includes-both-ends", test_between_includes_both_ends);
  g_test_add_func ("/random/below-has-no-bias", test_below_has_no_bias);
  g_test_add_func ("/random/coins", test_coins);
  return g_test_run ();
}
