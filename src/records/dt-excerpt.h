/* The part of a long text that an editor shows. A text view takes seconds over megabytes. */

#pragma once

#include <glib.h>

/* It holds what is left out. */
typedef struct
{
  char *before;
  char *after;
  gsize start; /* the length of @before */
  int n_lines_before;
} DtExcerpt;

/* Replaces what @self holds, and returns the part to show: all of a text of up to @most_bytes, or
 * else about that much around the byte at @place, in whole lines if they are short enough. */
char *dt_excerpt_take (DtExcerpt *self, const char *text, gsize place, gsize most_bytes);
void dt_excerpt_clear (DtExcerpt *self);

gboolean dt_excerpt_is_whole (const DtExcerpt *self);

/* The whole text, with @shown in place of the part that was taken. */
char *dt_excerpt_dup_whole (const DtExcerpt *self, const char *shown);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DtExcerpt, dt_excerpt_clear)
