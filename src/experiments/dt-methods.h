/* The methods of a comparison: a list of recipes. */

#pragma once

#include "dt-recipe.h"

#include <gio/gio.h>

typedef struct
{
  char *text;  /* as it was typed */
  char *title; /* translated */
  DtRecipe *recipe;
} DtMethod;

/* Reads recipes separated by semicolons into an array of at least one DtMethod. */
GArray *dt_methods_parse (const char *text, GError **error);

/* Takes @pile through the first rounds of one trial. Once cancelled, it stops short. */
void dt_method_run_trial (const DtMethod *self, DtPile *pile, int n_rounds, guint64 seed,
                          gint64 trial, GCancellable *cancellable);

static inline const DtMethod *
dt_methods_get (const GArray *methods, int index)
{
  return &g_array_index (methods, DtMethod, index);
}
