/* One topic: its settings beside its figure, above a transport or a progress bar. */

#pragma once

#include "dt-document.h"

#include <adwaita.h>

#define DT_TYPE_PAGE (dt_page_get_type ())
G_DECLARE_FINAL_TYPE (DtPage, dt_page, DT, PAGE, GtkBox)

DtPage *dt_page_new (const DtTopic *topic);
DtDocument *dt_page_get_document (DtPage *self);

/* Shows the table in place of the figure. */
void dt_page_show_numbers (DtPage *self, gboolean shows_numbers);
