/* The harnesses, on their seeds and on a fixed series of changes to those. */

#include "dt-fuzz.h"
#include "dt-test-files.h"

#define N_MUTANTS 1500
#define N_THOROUGH_MUTANTS 6 /* of those accepted */
#define LONGEST_SPAN 12

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
read_seeds (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fuzz", "seeds", name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *seeds = g_ptr_array_new_with_free_func (g_free);

  for (const char *file = g_dir_read_name (folder); file != NULL; file = g_dir_read_name (folder))
    g_ptr_array_add (
        seeds, dt_test_read_file (
                   g_test_get_filename (G_TEST_DIST, "fuzz", "seeds", name, file, NULL), NULL));
  g_ptr_array_sort (seeds, compare_texts);
  return seeds;
}

/* libFuzzer's form: a word in quotes on each line, with bytes written as \x0a. */
static GStrv
read_dictionary (const char *name)
{
  GStrv words = dt_test_read_lines (g_test_get_filename (G_TEST_DIST, "fuzz", "dictionaries",
                                                         dt_label ("%s.dict", name).text, NULL));

  for (int i = 0; words[i] != NULL; i++)
    {
      char *end = words[i];

      for (const char *at = words[i] + 1; at[1] != '\0'; at += *at == '\\' ? 4 : 1)
        *end++ =
            (char) (*at == '\\' ? g_ascii_xdigit_value (at[2]) * 16 + g_ascii_xdigit_value (at[3])
                                : *at);
      *end = '\0';
    }
  return words;
}

static int
pick (GRand *random, gsize n_choices)
{
  return g_rand_int_range (random, 0, (int) n_choices);
}

/* Deletes a span, doubles it, or puts a word before it or in its place. */
static void
mutate (GString *text, GStrv words, GRand *random)
{
  int start = pick (random, text->len + 1);
  int length = pick (random, MIN (text->len - start, LONGEST_SPAN) + 1);
  int kind = pick (random, 4);

  if (kind == 0)
    g_string_insert_len (text, start, text->str + start, length);
  if (kind == 1 || kind == 2)
    g_string_erase (text, start, length);
  if (kind >= 2)
    g_string_insert (text, start, words[pick (random, g_strv_length (words))]);
}

static void
test_harness (gconstpointer data)
{
  const DtFuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = read_seeds (target->name);
  g_auto (GStrv) words = read_dictionary (target->name);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_accepted = 0;

  for (guint i = 0; i < seeds->len; i++)
    target->check (seeds->pdata[i], TRUE);
  for (int i = 0; i < N_MUTANTS; i++)
    {
      g_autoptr (GString) mutant = g_string_new (seeds->pdata[pick (random, seeds->len)]);
      g_autofree char *text = NULL;

      for (int n_changes = 1 + pick (random, 3); n_changes > 0; n_changes--)
        mutate (mutant, words, random);
      text = g_utf8_make_valid (mutant->str, -1);
      if (g_test_verbose ())
        g_printerr ("Trying “%s”\n", text);
      n_accepted += target->check (text, n_accepted < N_THOROUGH_MUTANTS);
    }

  /* Both kinds of promise were put to the test. */
  g_assert_cmpint (n_accepted, >, N_MUTANTS / 50);
  g_assert_cmpint (n_accepted, <, N_MUTANTS - N_MUTANTS / 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const DtFuzzTarget *target = dt_fuzz_targets; target->name != NULL; target++)
    g_test_add_data_func (dt_label ("/properties/%s", target->name).text, target, test_harness);
  return g_test_run ();
}
