#include "dt-shuffle.h"

#include "dt-input.h"

#include <glib/gi18n.h>

#define CLASSIC N_ ("Classic models")
#define BY_HAND N_ ("Hand methods")
#define COMPUTER N_ ("Computer shuffles")

static const DtShuffle shuffles[] = {
  { "gsr",
    N_ ("Riffle"),
    CLASSIC,
    N_ ("Cut about in half; cards fall from each hand in proportion to what it holds (the Gilbert–Shannon–Reeds model)"),
    dt_model_gsr,
    { DT_PARAMETER_CHANCE, N_ ("Share cut off"), 0.5 },
    "riffle" },
  { "thorp", N_ ("Thorp"), CLASSIC,
    N_ ("Cut exactly in half; cards fall in pairs, and a coin decides which of the two lands first"),
    dt_model_thorp },
  { "strip",
    N_ ("Overhand"),
    CLASSIC,
    N_ ("Small packets slide off the top, which reverses their order"),
    dt_model_strip,
    { DT_PARAMETER_CHANCE, N_ ("Chance of a break"), 0.2 },
    "overhand" },
  { "cut", N_ ("Cut"), CLASSIC, N_ ("About half the deck moves from the top to the bottom"),
    dt_model_cut },

  { "clumpy-riffle", N_ ("Clumpy riffle"), BY_HAND,
    N_ ("A casual riffle that drops about a dozen clumps"), dt_model_clumpy_riffle },
  { "heart-cut", N_ ("Heart cut"), BY_HAND,
    N_ ("Pull out the middle half and riffle it into the rest"), dt_model_heart_cut },
  { "center-load", N_ ("Center load"), BY_HAND,
    N_ ("Move the middle third to the top, then riffle in clumps"), dt_model_center_load },
  { "carousel", N_ ("Carousel"), BY_HAND,
    N_ ("Make three piles, set one aside, and riffle the other two"), dt_model_carousel },
  { "tilt", N_ ("Tilt"), BY_HAND, N_ ("Riffle one third of the deck into the other two thirds"),
    dt_model_tilt },
  { "undercut", N_ ("Undercut"), BY_HAND,
    N_ ("Move the bottom third to the top, then riffle in clumps"), dt_model_undercut },
  { "packet-strip", N_ ("Packet strip"), BY_HAND,
    N_ ("Drop four to eight packets from the top, each on the one before"), dt_model_packet_strip },

  { "uniform", N_ ("Fisher–Yates"), COMPUTER,
    N_ ("Perfectly random: every order is equally likely"), dt_model_uniform },
};

const DtShuffle *
dt_shuffle_at (int index)
{
  return index < (int) G_N_ELEMENTS (shuffles) ? &shuffles[index] : NULL;
}

const DtShuffle *
dt_shuffle_find (const char *name, GError **error)
{
  const char *names[2 * G_N_ELEMENTS (shuffles) + 1] = { NULL };
  g_autofree char *complaint = NULL;
  int n_names = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (shuffles); i++)
    {
      const DtShuffle *shuffle = &shuffles[i];

      if (g_ascii_strcasecmp (name, shuffle->name) == 0
          || (shuffle->alias != NULL && g_ascii_strcasecmp (name, shuffle->alias) == 0))
        return shuffle;
      names[n_names++] = shuffle->name;
      if (shuffle->alias != NULL)
        names[n_names++] = shuffle->alias;
    }
  complaint = g_strdup_printf (_ ("There is no shuffle “%s”."), name);
  dt_refuse_name (error, complaint, name, names);
  return NULL;
}

gboolean
dt_step_parse_parameter (DtStep *self, const char *text, GError **error)
{
  const DtShuffle *shuffle = self->shuffle;
  g_autofree char *what = NULL;
  gint64 count = 0;

  if (shuffle->parameter.kind == DT_PARAMETER_NONE)
    return dt_refuse (
        error, _ ("“%s” takes no parameter. To start a group, put a comma before the parenthesis."),
        shuffle->name);
  if (shuffle->parameter.kind == DT_PARAMETER_CHANCE)
    {
      if (!dt_read_number (text, &self->parameter) || self->parameter < 0 || self->parameter > 1)
        return dt_refuse (
            error, _ ("“%s” takes a chance from 0 to 1, written with a decimal point, not “%s”."),
            shuffle->name, text);
      return TRUE;
    }

  what = g_strdup_printf (_ ("The parameter of “%s”"), shuffle->name);
  if (!dt_parse_count (text, what, 1, DT_MAX_PILES, &count, error))
    return FALSE;
  self->parameter = (double) count;
  return TRUE;
}

DtLabel
dt_step_get_text (const DtStep *self)
{
  if (self->parameter == self->shuffle->parameter.usual)
    return dt_label ("%s", self->shuffle->name);
  return dt_label ("%s(%s)", self->shuffle->name, dt_format_exact (self->parameter).text);
}

DtLabel
dt_step_get_title (const DtStep *self)
{
  if (self->parameter == self->shuffle->parameter.usual)
    return dt_label ("%s", _ (self->shuffle->title));
  return dt_label ("%s (%s)", _ (self->shuffle->title), dt_format_short (self->parameter, 6).text);
}
