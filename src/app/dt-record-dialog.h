/* Writes a record by clicking cards or typing, and marks what is wrong with it.
 *
 * There is nothing to confirm or cancel: it changes the document's record as it goes. */

#pragma once

#include "dt-document.h"

#include <adwaita.h>

#define DT_TYPE_RECORD_DIALOG (dt_record_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DtRecordDialog, dt_record_dialog, DT, RECORD_DIALOG, AdwWindow)

/* It starts blank in place of the example, and otherwise at the first fault or the end. */
void dt_record_dialog_open (GtkWindow *parent, DtDocument *document);
