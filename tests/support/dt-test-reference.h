/* The tables in tests/reference. */

#pragma once

#include <glib.h>

/* The rows below the header, each a GStrv of @n_columns cells. */
GPtrArray *dt_test_read_reference (const char *file_name, guint n_columns);
