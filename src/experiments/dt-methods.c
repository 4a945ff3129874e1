#include "dt-methods.h"

#include "dt-input.h"

#include <glib/gi18n.h>

static void
clear_method (gpointer data)
{
  DtMethod *method = data;

  g_free (method->text);
  g_free (method->title);
  dt_recipe_unref (method->recipe);
}

GArray *
dt_methods_parse (const char *text, GError **error)
{
  g_auto (GStrv) texts = g_strsplit (text, ";", -1);
  g_autoptr (GArray) methods = g_array_new (FALSE, FALSE, sizeof (DtMethod));
  guint n_methods = g_strv_length (texts);

  g_array_set_clear_func (methods, clear_method);
  if (n_methods < 1 || n_methods > DT_MAX_METHODS)
    {
      dt_refuse (error, _ ("A comparison takes from 1 to %d methods, not %u."), DT_MAX_METHODS,
                 n_methods);
      return NULL;
    }
  for (guint i = 0; i < n_methods; i++)
    {
      DtMethod method = { .recipe = dt_recipe_parse (g_strstrip (texts[i]), error) };

      if (method.recipe == NULL)
        {
          if (n_methods > 1)
            g_prefix_error (error, _ ("Method %u: "), i + 1);
          return NULL;
        }
      method.text = g_strdup (texts[i]);
      method.title = dt_recipe_dup_title (method.recipe);
      g_array_append_val (methods, method);
    }
  return g_steal_pointer (&methods);
}

void
dt_method_run_trial (const DtMethod *self, DtPile *pile, int n_rounds, guint64 seed, gint64 trial,
                     GCancellable *cancellable)
{
  DtRandom random;

  dt_random_init (&random, seed, trial);
  for (int round = 0; round < n_rounds && !g_cancellable_is_cancelled (cancellable); round++)
    dt_recipe_apply (self->recipe, pile, &random);
}
