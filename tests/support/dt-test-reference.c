#include "dt-test-reference.h"

GStrv
dt_test_split_cells (const char *line)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  gboolean is_quoted = FALSE;

  for (const char *at = line; *at != '\0'; at++)
    {
      if (is_quoted && g_str_has_prefix (at, "\"\""))
        g_string_append_c (cells, *++at);
      else if (*at == '"')
        is_quoted = !is_quoted;
      else
        g_string_append_c (cells, *at == ',' && !is_quoted ? '\n' : *at);
    }
  return g_strsplit (cells->str, "\n", -1);
}

GPtrArray *
dt_test_read_reference (const char *file_name, guint n_columns)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "reference", file_name, NULL);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);
  lines = g_strsplit (g_strchomp (contents), "\n", -1);
  for (int i = 1; lines[i] != NULL; i++)
    {
      GStrv cells = dt_test_split_cells (g_strchomp (lines[i]));

      g_assert_cmpuint (g_strv_length (cells), ==, n_columns);
      g_ptr_array_add (rows, cells);
    }
  return rows;
}

double
dt_test_get_riffle_variation (int n_riffles)
{
  g_autoptr (GPtrArray) rows = dt_test_read_reference ("gsr-exact.csv", 6);

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = g_ptr_array_index (rows, i);

      if (g_str_equal (row[0], "52") && g_ascii_strtoll (row[1], NULL, 10) == n_riffles)
        return g_ascii_strtod (row[2], NULL);
    }
  g_error ("There is no row for %d riffles", n_riffles);
}
