/* Ctrl+C, a closed terminal and a request to terminate all end the program at once, by that signal,
 * unless that would leave half a file behind. */

#pragma once

#include <gio/gio.h>

/* Comes before any other thread starts. */
void dt_interrupts_watch (void);

typedef GCancellable DtInterruptHold;

/* Until the release, a signal only cancels what this returns. The release then ends the program. */
DtInterruptHold *dt_interrupts_hold (void);
void dt_interrupts_release (DtInterruptHold *hold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DtInterruptHold, dt_interrupts_release)
