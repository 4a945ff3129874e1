#include "dt-ramp.h"

#include "dt-input.h"

#include <glib/gi18n.h>

gboolean
dt_ramp_parse (const char *text, DtRamp *ramp, GError **error)
{
  g_autoptr (GArray) entries = dt_parse_named_counts (text, error);
  gboolean is_named[DT_N_TRUE_COUNTS] = { 0 };

  if (entries == NULL)
    return FALSE;
  for (guint i = 0; i < entries->len; i++)
    {
      const DtNamedCount *entry = &g_array_index (entries, DtNamedCount, i);
      gint64 true_count = 0;
      int index = 0;

      if (!dt_parse_count (entry->name, _ ("A true count"), -DT_MOST_TRUE_COUNT, DT_MOST_TRUE_COUNT,
                           &true_count, error))
        return FALSE;
      index = dt_index_of_true_count ((int) true_count);
      if (is_named[index])
        return dt_refuse (error, _ ("The true count %s is given twice."), entry->name);
      is_named[index] = TRUE;
      ramp->bets[index] = entry->count;
    }
  for (int index = 0; index < DT_N_TRUE_COUNTS; index++)
    if (!is_named[index])
      ramp->bets[index] = index > 0 ? ramp->bets[index - 1] : 1;
  return TRUE;
}

char *
dt_ramp_dup_text (const DtRamp *self)
{
  GString *text = g_string_new (NULL);

  for (int index = 0; index < DT_N_TRUE_COUNTS; index++)
    if (self->bets[index] != (index > 0 ? self->bets[index - 1] : 1))
      g_string_append_printf (text, "%s%d=%d", text->len > 0 ? "," : "", index - DT_MOST_TRUE_COUNT,
                              self->bets[index]);
  return g_string_free (text, FALSE);
}

gboolean
dt_ramp_is_flat (const DtRamp *self)
{
  for (int index = 0; index < DT_N_TRUE_COUNTS; index++)
    if (self->bets[index] != 1)
      return FALSE;
  return TRUE;
}
