/* Assertions that GLib lacks. They are macros so that a failure names the line of the test. */

#pragma once

#include <glib.h>

/* An input that must be refused, and words that the message must contain. */
typedef struct
{
  const char *text;
  const char *cause;
} DtTestRefusal;

/* @error is a DT_INPUT_ERROR whose message contains @cause. */
#define dt_assert_refused(error, cause) dt_test_check_refused (G_STRLOC, error, cause)

/* @actual is at most @tolerance from @expected. NAN never is. */
#define dt_assert_near(actual, expected, tolerance)                                                \
  dt_test_check_near (G_STRLOC ": " #actual, actual, expected, tolerance)

/* @hits in @n_trials is within four standard errors of @chance. */
#define dt_assert_frequency(hits, n_trials, chance)                                                \
  dt_test_check_frequency (G_STRLOC ": " #hits, hits, n_trials, chance)

/* The DtLabel reads @expected. */
#define dt_assert_label(label, expected) dt_test_check_text (G_STRLOC, (label).text, expected)

/* For a test that only adds precision, by millions of trials, to code that other tests run too.
 * Under sanitizers it marks the test as skipped and returns TRUE. */
gboolean dt_test_skip_if_sanitized (void);

void dt_test_check_refused (const char *place, const GError *error, const char *cause);
void dt_test_check_near (const char *place, double actual, double expected, double tolerance);
void dt_test_check_frequency (const char *place, gint64 hits, gint64 n_trials, double chance);
void dt_test_check_text (const char *place, const char *actual, const char *expected);
