/* Figures as files and as images. */

#pragma once

#include "dt-figure.h"

typedef enum
{
  DT_FILE_PNG,
  DT_FILE_SVG,
  DT_FILE_PDF,
  DT_FILE_CSV,
  DT_N_FILE_TYPES,
} DtFileType;

/* Without the dot. */
const char *dt_file_type_get_extension (DtFileType self);

/* By its extension, in any case. */
gboolean dt_file_type_from_path (const char *path, DtFileType *type, GError **error);

/* Sets the size of @shot from "1600x900". */
gboolean dt_shot_parse_size (DtShot *shot, const char *text, GError **error);

/* Draws @layers on a new image with @scale pixels to each of the shot's units. */
cairo_surface_t *dt_figure_render (const DtFigure *figure, const DtShot *shot, int scale,
                                   DtLayers layers);

/* Writes the picture, or the numbers, in the format that @path's extension names. A unit of the
 * shot is a pixel, or in a PDF a point. A failure leaves an existing file untouched. */
gboolean dt_export (const DtFigure *figure, const DtShot *shot, const char *path,
                    GCancellable *cancellable, GError **error);

void dt_export_async (const DtFigure *figure, const DtShot *shot, const char *path,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
gboolean dt_export_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
