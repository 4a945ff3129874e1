#include "checks.h"

#include <math.h>

/* In figure units. Boxes around ink have empty corners, so a graze hides nothing. */
#define TOLERANCE 0.5

typedef struct
{
  DtLabel text;
  DtRect box;
  gboolean is_cut;
} Text;

static void
collect_text (const char *text, DtRect box, double size, gboolean is_cut, gpointer texts)
{
  g_array_append_vals (texts, &(Text){ dt_label ("%s", text), box, is_cut }, 1);
}

static GArray *
list_texts (const DtFigure *figure, DtShot shot)
{
  /* Only the places of the texts matter, and one pixel is quick to paint. */
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);

  shot.watch_text = collect_text;
  shot.watch_data = g_array_new (FALSE, FALSE, sizeof (Text));
  dt_figure_draw (figure, cr, &shot, DT_LAYER_ALL);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return shot.watch_data;
}

static gboolean
overlap (DtRect one, DtRect other)
{
  return fmin (dt_rect_right (one), dt_rect_right (other)) - fmax (one.x, other.x) > TOLERANCE
         && fmin (dt_rect_bottom (one), dt_rect_bottom (other)) - fmax (one.y, other.y) > TOLERANCE;
}

static gboolean
is_inside (DtRect box, const DtShot *shot)
{
  double zoom = dt_shot_get_zoom (shot);

  return box.x >= 0 && box.y >= 0 && dt_rect_right (box) * zoom <= shot->width
         && dt_rect_bottom (box) * zoom <= shot->height;
}

/* The test goes on, so that one run lists every fault. */
static void
report (const DtShot *shot, const Text *text, const char *fault)
{
  g_test_message ("%s at %gx%g, time %g: “%s” %s", shot->panel != NULL ? shot->panel->name : "page",
                  shot->width, shot->height, shot->time, text->text.text, fault);
  g_test_fail ();
}

static void
check_shot (const DtFigure *figure, const DtShot *shot, gboolean may_cut)
{
  g_autoptr (GArray) texts = list_texts (figure, *shot);

  g_assert_cmpuint (texts->len, >, 0);
  for (guint i = 0; i < texts->len; i++)
    {
      const Text *text = &g_array_index (texts, Text, i);

      if (text->is_cut && !may_cut)
        report (shot, text, "is cut short");
      if (!is_inside (text->box, shot))
        report (shot, text, "leaves the picture");
      for (guint earlier = 0; earlier < i; earlier++)
        {
          const Text *other = &g_array_index (texts, Text, earlier);

          if (overlap (text->box, other->box))
            report (shot, text, dt_label ("overlaps “%s”", other->text.text).text);
        }
    }
}

static void
check_moment (const DtFigure *figure, double time, gboolean may_cut)
{
  /* The smallest window, the usual one, a slide and 4K. */
  static const int sizes[][2] = { { 708, 505 }, { 1150, 760 }, { 1600, 900 }, { 3840, 2160 } };
  const DtPanelKind *panels[DT_MAX_PANELS + 1];

  dt_figure_list_panels (figure, panels);
  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++)
    {
      DtShot shot = { &dt_theme_light, sizes[size][0], sizes[size][1], time,
                      .is_interactive = TRUE };

      check_shot (figure, &shot, may_cut);
      for (int i = 0; (shot.panel = panels[i]) != NULL; i++)
        check_shot (figure, &shot, may_cut);
    }
}

void
check_layout (gconstpointer data)
{
  static const double shares_of_length[] = { 0, 0.13, 0.37, 0.71 };
  const DtTestCase *test_case = data;
  g_autoptr (DtFigure) figure = dt_test_case_run (test_case);
  int length = dt_figure_get_length (figure);

  check_moment (figure, length, test_case->scenario->is_extreme);
  for (gsize i = 0; length > 0 && i < G_N_ELEMENTS (shares_of_length); i++)
    check_moment (figure, shares_of_length[i] * length, test_case->scenario->is_extreme);
}
