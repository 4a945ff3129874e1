/* What a seed gives for every model, at every size of deck: see models.txt. */

#include "dt-recipe.h"
#include "dt-test-files.h"

#define SEED 7
#define N_PASSES 3
#define N_CARDS_SHOWN 16

static const int band_ends[] = { 64, 256, DT_MAX_CARDS };

/* Ends with the stream's next word, so that a change in the number of draws shows too. */
static guint64
shuffle (const DtRecipe *recipe, int n_cards, DtPile *pile)
{
  DtRandom random;

  dt_pile_init (pile, n_cards);
  dt_random_init (&random, SEED, n_cards);
  for (int pass = 0; pass < N_PASSES; pass++)
    dt_recipe_apply (recipe, pile, &random);
  return dt_random_word (&random);
}

/* A step of FNV-1a, taking numbers in place of bytes so that byte order plays no part. */
static guint32
digest (guint32 hash, guint32 number)
{
  return (hash ^ number) * 16777619U;
}

static char *
dup_pin (const char *recipe_text)
{
  g_autoptr (DtRecipe) recipe = dt_recipe_parse (recipe_text, NULL);
  GString *pin = g_string_new (NULL);
  int n_cards = DT_MIN_CARDS;
  DtPile pile;

  g_assert_nonnull (recipe);
  g_string_printf (pin, "%-19s |", recipe_text);
  shuffle (recipe, N_CARDS_SHOWN, &pile);
  for (int i = 0; i < N_CARDS_SHOWN; i++)
    g_string_append_printf (pin, " %d", pile.cards[i] + 1);
  g_string_append (pin, " |");

  for (gsize band = 0; band < G_N_ELEMENTS (band_ends); band++)
    {
      guint32 hash = 2166136261U;

      for (; n_cards <= band_ends[band]; n_cards++)
        {
          hash = digest (hash, (guint32) shuffle (recipe, n_cards, &pile));
          for (int i = 0; i < n_cards; i++)
            hash = digest (hash, pile.cards[i]);
        }
      g_string_append_printf (pin, " %08x", hash);
    }
  return g_string_free (pin, FALSE);
}

static GStrv
read_pins (void)
{
  return dt_test_read_lines (g_test_get_filename (G_TEST_DIST, "golden", "models.txt", NULL));
}

static void
test_pins_hold (void)
{
  g_auto (GStrv) pins = read_pins ();

  for (int i = 0; pins[i] != NULL; i++)
    {
      g_autofree char *recipe = g_strchomp (g_strndup (pins[i], strcspn (pins[i], "|")));
      g_autofree char *actual = dup_pin (recipe);

      if (!g_str_equal (actual, pins[i]))
        {
          g_printerr ("Pinned: %s\nActual: %s\n", pins[i], actual);
          g_test_fail ();
        }
    }
}

static void
test_all_pinned (void)
{
  g_auto (GStrv) pins = read_pins ();

  for (int i = 0; dt_shuffle_at (i) != NULL; i++)
    {
      DtLabel start = dt_label ("%s ", dt_shuffle_at (i)->name);
      g_autofree char *missing = NULL;
      gboolean is_pinned = FALSE;

      for (int j = 0; pins[j] != NULL; j++)
        is_pinned |= g_str_has_prefix (pins[j], start.text);
      if (is_pinned)
        continue;
      missing = dup_pin (dt_shuffle_at (i)->name);
      g_printerr ("Add to tests/golden/models.txt:\n%s\n", missing);
      g_test_fail ();
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pinned-models/pins-hold", test_pins_hold);
  g_test_add_func ("/pinned-models/all-pinned", test_all_pinned);
  return g_test_run ();
}
