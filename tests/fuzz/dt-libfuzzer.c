/* libFuzzer's way into the harness that DOVETAIL_FUZZ names. */

#include "dt-fuzz.h"

/* One input in so many is run and drawn. Its text decides, so that a finding can be repeated. */
#define THOROUGH_SPACING 32

int LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length);

static DtFuzzFunc *
find_harness (void)
{
  for (const DtFuzzTarget *target = dt_fuzz_targets; target->name != NULL; target++)
    if (g_strcmp0 (target->name, g_getenv ("DOVETAIL_FUZZ")) == 0)
      return target->check;
  g_error ("DOVETAIL_FUZZ must name a harness, such as “recipe”");
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length)
{
  /* Text is checked for UTF-8 on its way in, so no parser sees any other. */
  g_autofree char *text = g_utf8_make_valid ((const char *) bytes, (gssize) length);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  find_harness () (text, g_str_hash (text) % THOROUGH_SPACING == 0);
  return 0;
}
