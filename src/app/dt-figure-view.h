/* Shows a document's figure, and passes hovers and clicks to it. */

#pragma once

#include "dt-document.h"

#include <adwaita.h>

#define DT_TYPE_FIGURE_VIEW (dt_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (DtFigureView, dt_figure_view, DT, FIGURE_VIEW, GtkWidget)

/* Call it once. The document must outlive the widget. */
void dt_figure_view_bind (DtFigureView *self, DtDocument *document);
