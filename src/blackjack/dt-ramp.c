#include "dt-ramp.h"

#include "dt-input.h"

#include <glib/gi18n.h>

static gboolean
parse_step (const char *text, DtRamp *ramp, gboolean is_named[DT_N_TRUE_COUNTS], GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  gint64 true_count = 0;
  gint64 bet = 0;
  int index = 0;

  if (parts[1] == NULL)
    return dt_refuse (error, _ ("“%s” should be a true count, “=” and a bet, as in 2=4."), text);
  if (!dt_parse_count (parts[0], _ ("A true count"), -DT_MOST_TRUE_COUNT, DT_MOST_TRUE_COUNT,
                       &true_count, error)
      || !dt_parse_count (parts[1], _ ("A bet"), 0, DT_LARGEST_BET, &bet, error))
    return FALSE;
  index = dt_index_of_true_count ((int) true_count);
  if (is_named[index])
    return dt_refuse (error, _ ("The true count %s is given twice."), g_strchomp (parts[0]));
  is_named[index] = TRUE;
  ramp->bets[index] = (int) bet;
  return TRUE;
}

gboolean
dt_ramp_parse (const char *text, DtRamp *ramp, GError **error)
{
  g_auto (GStrv) steps = g_strsplit (text, ",", -1);
  gboolean is_named[DT_N_TRUE_COUNTS] = { 0 };

  for (int i = 0; steps[i] != NULL; i++)
    if (*g_strstrip (steps[i]) != '\0' && !parse_step (steps[i], ramp, is_named, error))
      return FALSE;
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
