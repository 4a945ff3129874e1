#include "dt-test-asserts.h"

#include "dt-input.h"

#include <math.h>

void
dt_test_check_refused (const char *place, const GError *error, const char *cause)
{
  if (error == NULL)
    g_error ("%s: accepted, but should be refused with “%s”", place, cause);
  if (error->domain != DT_INPUT_ERROR || strstr (error->message, cause) == NULL)
    g_error ("%s: “%s” is not an input error that says “%s”", place, error->message, cause);
}

void
dt_test_check_near (const char *place, double actual, double expected, double tolerance)
{
  if (!(fabs (actual - expected) <= tolerance))
    g_error ("%s is %.15g, not within %g of %.15g", place, actual, tolerance, expected);
}

void
dt_test_check_frequency (const char *place, gint64 hits, gint64 n_trials, double chance)
{
  double expected = (double) n_trials * chance;

  dt_test_check_near (place, (double) hits, expected, 4 * sqrt (expected * (1 - chance)));
}

void
dt_test_check_text (const char *place, const char *actual, const char *expected)
{
  if (!g_str_equal (actual, expected))
    g_error ("%s: “%s” should be “%s”", place, actual, expected);
}

gboolean
dt_test_skip_if_sanitized (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("Too slow with sanitizers");
  return TRUE;
#else
  return FALSE;
#endif
}
