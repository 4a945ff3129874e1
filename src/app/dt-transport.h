/* Plays a document's figure on the frame clock, and ticks only while it plays. */

#pragma once

#include "dt-document.h"

#include <adwaita.h>

#define DT_TYPE_TRANSPORT (dt_transport_get_type ())
G_DECLARE_FINAL_TYPE (DtTransport, dt_transport, DT, TRANSPORT, GtkBox)

/* Call it once. The document must outlive the widget. */
void dt_transport_bind (DtTransport *self, DtDocument *document);

/* All of these do nothing for a figure that does not move. */

/* Plays or pauses. At the end, it plays from the start. */
void dt_transport_toggle (DtTransport *self);
void dt_transport_step (DtTransport *self);
void dt_transport_step_back (DtTransport *self);
void dt_transport_rewind (DtTransport *self);
void dt_transport_finish (DtTransport *self);
