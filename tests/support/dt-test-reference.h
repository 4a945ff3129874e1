/* The tables in tests/reference. */

#pragma once

#include <glib.h>

/* The cells of one line of CSV. */
GStrv dt_test_split_cells (const char *line);

/* The rows below the header, each a GStrv of @n_columns cells. */
GPtrArray *dt_test_read_reference (const char *file_name, guint n_columns);

/* The exact variation distance of 52 cards after up to 14 riffles. */
double dt_test_get_riffle_variation (int n_riffles);
