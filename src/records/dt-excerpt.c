#include "dt-excerpt.h"

#include "dt-record-words.h"

/* The first start of a line from @from towards @place, or else the first start of a character. */
static gsize
find_cut (const char *text, gsize from, gsize place)
{
  int step = from < place ? 1 : -1;

  for (gsize at = from; at != place; at += step)
    if (text[at - 1] == '\n')
      return at;
  return g_utf8_find_prev_char (text, text + from + 1) - text;
}

char *
dt_excerpt_take (DtExcerpt *self, const char *text, gsize place, gsize most_bytes)
{
  gsize length = strlen (text);
  gsize reach = length > most_bytes ? most_bytes / 2 : length;
  gsize start = place > reach ? find_cut (text, place - reach, place) : 0;
  gsize end = place + reach < length ? find_cut (text, place + reach, place) : length;

  dt_excerpt_clear (self);
  *self = (DtExcerpt){ g_strndup (text, start), g_strdup (text + end), start,
                       dt_find_line_number (text, (guint32) start) - 1 };
  return g_strndup (text + start, end - start);
}

void
dt_excerpt_clear (DtExcerpt *self)
{
  g_clear_pointer (&self->before, g_free);
  g_clear_pointer (&self->after, g_free);
}

gboolean
dt_excerpt_is_whole (const DtExcerpt *self)
{
  return self->before[0] == '\0' && self->after[0] == '\0';
}

char *
dt_excerpt_dup_whole (const DtExcerpt *self, const char *shown)
{
  return g_strconcat (self->before, shown, self->after, NULL);
}
