/* Running other programs. */

#pragma once

#include <glib.h>

/* Returns what the program printed. It is looked for in PATH, and must succeed. */
#define dt_test_run(...) dt_test_run_argv ((const char *[]){ __VA_ARGS__, NULL })

char *dt_test_run_argv (const char *const *argv);
