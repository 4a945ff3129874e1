/* Ready-made recipes and sets of methods. */

#pragma once

#include <glib.h>

/* Separates the recipes of a set. */
#define DT_METHOD_SEPARATOR "; "

/* A list of these ends with one whose name is NULL. */
typedef struct
{
  const char *name;
  const char *title;       /* untranslated */
  const char *description; /* untranslated */
  const char *contents;    /* spelled as dt_recipe_items_dup_text() does */
  const char *measure;     /* for a set: the measure that suits it */
} DtPreset;

/* Whole routines, to watch. */
extern const DtPreset dt_recipe_presets[];

/* Combinations that go by a name of their own in a comparison. */
extern const DtPreset dt_named_methods[];

/* Methods to compare. */
extern const DtPreset dt_method_sets[];

/* NULL if no preset in the list has these contents. */
const DtPreset *dt_preset_find_contents (const DtPreset *presets, const char *contents);

const DtPreset *dt_method_set_find (const char *name, GError **error);
