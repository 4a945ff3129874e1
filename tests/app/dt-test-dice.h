/* The monkey's random choices. They are apart from GLib's global numbers, which GTK draws from. */

#pragma once

#include <glib.h>

#define DT_ODD_TEXT "=<b>&amp; %s%n \"_x' \\"

/* Choices for dt_dice_dup_text(). */
extern const char dt_nonsense_texts[];
extern const char dt_record_texts[];

/* Call it before any of the others. */
void dt_dice_seed (guint32 seed);

guint32 dt_dice_bits (void);
gboolean dt_dice_one_in (int n);

/* Both leave out @end. */
int dt_dice_int (int begin, int end);
double dt_dice_double (double begin, double end);

/* One of @choices, which are separated by bars. */
char *dt_dice_dup_text (const char *choices);
