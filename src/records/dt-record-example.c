/* Someone with a slightly clumpy riffle, who writes the deck down six times. */

#include "dt-recipe.h"
#include "dt-record.h"

#include <glib/gi18n.h>

#define SEED 3
#define RIFFLE "markov-riffle(0.62)"

static void
write_order (GString *text, const char *label, const DtPile *pile)
{
  g_string_append_printf (text, "%s:", label);
  for (int i = 0; i < pile->n_cards; i++)
    g_string_append_printf (text, " %s", dt_face_get_spelling (pile->cards[i]).text);
  g_string_append_c (text, '\n');
}

char *
dt_record_dup_example (void)
{
  static const struct
  {
    const char *label;
    const char *recipe;
  } steps[] = {
    { N_ ("First riffle"), RIFFLE }, { N_ ("Second riffle"), RIFFLE },
    { N_ ("Third riffle"), RIFFLE }, { N_ ("Fourth riffle"), RIFFLE },
    { N_ ("Overhand"), "strip" },    { N_ ("Ten more riffles"), RIFFLE "*10" },
  };
  GString *text = g_string_new (_ ("A simulated example"));
  DtRandom random;
  DtPile pile;

  dt_pile_init (&pile, DT_N_FACES);
  dt_random_init (&random, SEED, 0);
  write_order (g_string_append (text, "\n\n"), _ ("Start"), &pile);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (DtRecipe) recipe = dt_recipe_parse (steps[i].recipe, NULL);

      dt_recipe_apply (recipe, &pile, &random);
      write_order (text, _ (steps[i].label), &pile);
    }
  return g_string_free (text, FALSE);
}
