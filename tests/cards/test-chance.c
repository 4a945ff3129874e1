#include "dt-chance.h"
#include "dt-test-asserts.h"

#include <math.h>

/* Worked out from binomial coefficients in exact integers. */
static const struct
{
  DtUrn urn;
  DtRange range;
} urns[] = {
  { { 52, 4, 26, FALSE }, { 0, 4 } },
  { { 52, 4, 26, TRUE }, { 0, 5 } },
  { { 52, 4, 52, FALSE }, { 4, 4 } },
  { { 52, 4, 0, FALSE }, { 0, 0 } },
  { { 52, 13, 13, FALSE }, { 1, 6 } },
  { { 312, 96, 156, FALSE }, { 40, 56 } },
  { { 312, 96, 156, TRUE }, { 37, 59 } },
  { { 312, 24, 300, FALSE }, { 21, 24 } },
  { { 1000, 999, 500, FALSE }, { 499, 500 } },
  { { 52, 4, 1, TRUE }, { 0, 1 } },
  { { 52, 4, 10000, TRUE }, { 717, 822 } },
  { { 52, 0, 10, TRUE }, { 0, 0 } },
  { { 52, 52, 10, TRUE }, { 10, 10 } },
  /* A tail of exactly 2.5% is left out. */
  { { 40, 1, 1, FALSE }, { 0, 0 } },
  { { 40, 39, 1, FALSE }, { 1, 1 } },
};

static void
test_counting (void)
{
  dt_assert_near (exp (dt_log_factorial (0)), 1, 1e-12);
  dt_assert_near (exp (dt_log_factorial (10)), 3628800, 1e-6);
  dt_assert_near (exp (dt_log_choose (52, 5)), 2598960, 1e-5);
  dt_assert_near (exp (dt_log_choose (5, 6)), 0, 0);
  dt_assert_near (exp (dt_log_choose (5, -1)), 0, 0);
}

static void
test_urn_chances (void)
{
  dt_assert_near (dt_urn_get_chance (&(DtUrn){ 52, 4, 2, FALSE }, 2), 1.0 / 221, 1e-12);
  dt_assert_near (dt_urn_get_chance (&(DtUrn){ 52, 4, 2, TRUE }, 2), 1.0 / 169, 1e-12);
  dt_assert_near (dt_urn_get_chance (&(DtUrn){ 52, 4, 10, FALSE }, 5), 0, 0);
}

static void
test_urn_ranges (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (urns); i++)
    {
      DtRange range = dt_urn_get_usual_range (&urns[i].urn);

      g_assert_cmpint (range.low, ==, urns[i].range.low);
      g_assert_cmpint (range.high, ==, urns[i].range.high);
    }
}

static void
test_range_of_any_law (void)
{
  static const double chances[] = { 0.01, 0.015, 0.005, 0.9, 0.05, 0.02, 0 };
  DtRange range = dt_usual_range (chances, G_N_ELEMENTS (chances));

  g_assert_cmpint (range.low, ==, 2);
  g_assert_cmpint (range.high, ==, 4);
}

/* By definition, each end is a chance from which the share seen is 1.96 standard errors away. */
static void
test_wilson_interval (void)
{
  double low = 0;
  double high = 0;

  dt_wilson_interval (3, 20, &low, &high);
  dt_assert_near ((0.15 - low) / sqrt (low * (1 - low) / 20), 1.959964, 1e-6);
  dt_assert_near ((high - 0.15) / sqrt (high * (1 - high) / 20), 1.959964, 1e-6);

  dt_wilson_interval (0, 10, &low, &high);
  dt_assert_near (low, 0, 1e-15);
  dt_assert_near (high, 3.841459 / 13.841459, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chance/counting", test_counting);
  g_test_add_func ("/chance/urn-chances", test_urn_chances);
  g_test_add_func ("/chance/urn-ranges", test_urn_ranges);
  g_test_add_func ("/chance/range-of-any-law", test_range_of_any_law);
  g_test_add_func ("/chance/wilson-interval", test_wilson_interval);
  return g_test_run ();
}
