#include "dt-mosaic.h"

#define TILE_WIDTH 256
#define TILE_HEIGHT 96

/* At a fractional scale, tiles that merely touched would show seams. */
#define OVERLAP 2

#define BYTES_PER_PIXEL 4

/* Not a texture: the cairo renderer of GTK 4.8 converts every texture again in every frame. */
typedef struct
{
  GdkRectangle box; /* in pixels of the frame */
  cairo_surface_t *image;
  GskRenderNode *node;
} Tile;

struct _DtMosaic
{
  cairo_surface_t *frame; /* NULL before the first */
  int scale;
  GArray *tiles;
};

static void
clear_tile (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_clear_pointer (&tile->image, cairo_surface_destroy);
}

DtMosaic *
dt_mosaic_new (void)
{
  DtMosaic *self = g_new0 (DtMosaic, 1);

  self->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_array_set_clear_func (self->tiles, clear_tile);
  return self;
}

void
dt_mosaic_free (DtMosaic *self)
{
  g_array_unref (self->tiles);
  cairo_surface_destroy (self->frame);
  g_free (self);
}

static void
lay_tiles (DtMosaic *self, int width, int height, int scale)
{
  cairo_surface_destroy (self->frame);
  self->frame = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  self->scale = scale;
  g_array_set_size (self->tiles, 0);
  if (cairo_surface_status (self->frame) != CAIRO_STATUS_SUCCESS)
    return;
  for (int y = 0; y < height; y += TILE_HEIGHT * scale)
    for (int x = 0; x < width; x += TILE_WIDTH * scale)
      {
        Tile tile = { { x, y, MIN ((TILE_WIDTH + OVERLAP) * scale, width - x),
                        MIN ((TILE_HEIGHT + OVERLAP) * scale, height - y) } };

        g_array_append_val (self->tiles, tile);
      }
}

static void
copy_from (cairo_t *cr, cairo_surface_t *source, int x, int y)
{
  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, source, -x, -y);
  cairo_paint (cr);
  cairo_restore (cr);
}

cairo_t *
dt_mosaic_begin_frame (DtMosaic *self, cairo_surface_t *background, int scale)
{
  int width = cairo_image_surface_get_width (background);
  int height = cairo_image_surface_get_height (background);
  cairo_t *cr = NULL;

  if (scale != self->scale || width != cairo_image_surface_get_width (self->frame)
      || height != cairo_image_surface_get_height (self->frame))
    lay_tiles (self, width, height, scale);
  cr = cairo_create (self->frame);
  copy_from (cr, background, 0, 0);
  cairo_scale (cr, scale, scale);
  return cr;
}

static const guint8 *
get_pixel (cairo_surface_t *image, gsize x, gsize y)
{
  return cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image)
         + x * BYTES_PER_PIXEL;
}

static gboolean
is_current (const DtMosaic *self, const Tile *tile)
{
  if (tile->image == NULL || cairo_surface_status (tile->image) != CAIRO_STATUS_SUCCESS)
    return FALSE;
  for (int row = 0; row < tile->box.height; row++)
    if (memcmp (get_pixel (tile->image, 0, row),
                get_pixel (self->frame, tile->box.x, tile->box.y + row),
                (gsize) tile->box.width * BYTES_PER_PIXEL)
        != 0)
      return FALSE;
  return TRUE;
}

static void
renew (const DtMosaic *self, Tile *tile)
{
  GdkRectangle box = tile->box;
  cairo_t *cr = NULL;

  clear_tile (tile);
  tile->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, box.width, box.height);
  cr = cairo_create (tile->image);
  copy_from (cr, self->frame, box.x, box.y);
  cairo_destroy (cr);

  tile->node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (
      box.x / self->scale, box.y / self->scale, box.width / self->scale, box.height / self->scale));
  cr = gsk_cairo_node_get_draw_context (tile->node);
  cairo_scale (cr, 1.0 / self->scale, 1.0 / self->scale);
  cairo_set_source_surface (cr, tile->image, box.x, box.y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

void
dt_mosaic_end_frame (DtMosaic *self, cairo_t *cr, GtkSnapshot *snapshot)
{
  cairo_destroy (cr);
  cairo_surface_flush (self->frame);
  for (guint i = 0; i < self->tiles->len; i++)
    {
      Tile *tile = &g_array_index (self->tiles, Tile, i);

      if (!is_current (self, tile))
        renew (self, tile);
      gtk_snapshot_append_node (snapshot, tile->node);
    }
}
