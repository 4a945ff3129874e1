/* The selected group's share as the draws go on, inside the range that chance allows. */

#include "dt-draw-figure.h"
#include "dt-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_POINTS 420

/* The first few shares swing up to 100%, and would flatten the rest. The line starts after them
 * instead of being clipped. */
static int
first_draw (const DtDrawn *drawn)
{
  return drawn->n_draws < 40 ? 1 : MAX (10, drawn->n_draws / 100);
}

static int
count_points (const DtDrawn *drawn)
{
  return MIN (drawn->n_draws - first_draw (drawn) + 1, MOST_POINTS);
}

static int
draw_of_point (const DtDrawn *drawn, int point)
{
  gint64 span = drawn->n_draws - first_draw (drawn);

  return first_draw (drawn) + (int) (span * point / MAX (count_points (drawn) - 1, 1));
}

static void
include_path (DtAxis *axis, const DtDrawView *view)
{
  for (int point = 0; point < count_points (view->drawn); point++)
    dt_axis_include (
        axis, dt_draw_view_get_share (view, view->selected, draw_of_point (view->drawn, point)));

  /* The band is widest near the start, though not always at the very first point. */
  for (int point = 0; point < MIN (count_points (view->drawn), 12); point++)
    {
      DtFrequency frequency =
          dt_draw_view_get_frequency (view, view->selected, draw_of_point (view->drawn, point));

      dt_axis_include (axis, frequency.low);
      dt_axis_include (axis, frequency.high);
    }
}

static DtPlot
lay_out_plot (const DtPanel *panel, const DtDrawView *view)
{
  DtAxis y = { DT_AXIS_PERCENT, NAN, NAN };

  /* Shoes that run equally long share an axis, to be compared by eye. */
  for (int shoe = 0; shoe < view->draws->n_shoes; shoe++)
    {
      DtDrawView other = *view;

      other.drawn = &view->draws->shoes[shoe];
      if (other.drawn->n_draws == view->drawn->n_draws)
        include_path (&y, &other);
    }
  if (y.low == y.high)
    y = (DtAxis){ DT_AXIS_PERCENT, 0, 1 };
  return dt_plot_new (panel->canvas, panel->area,
                      (DtAxis){ DT_AXIS_WHOLE, 0, view->drawn->n_draws, _ ("Cards drawn") }, y);
}

static void
draw_band (const DtPanel *panel)
{
  DtDrawView view = dt_draw_view_for_panel (panel);
  DtPlot plot = lay_out_plot (panel, &view);
  DtPoint upper[MOST_POINTS];
  DtPoint lower[MOST_POINTS];

  for (int point = 0; point < count_points (view.drawn); point++)
    {
      int draw = draw_of_point (view.drawn, point);
      DtFrequency frequency = dt_draw_view_get_frequency (&view, view.selected, draw);

      upper[point] = dt_plot_map (&plot, draw, fmin (frequency.high, plot.y.high));
      lower[point] = dt_plot_map (&plot, draw, fmax (frequency.low, plot.y.low));
    }
  dt_plot_draw_axes (&plot);
  dt_canvas_fill_between (panel->canvas, upper, lower, count_points (view.drawn),
                          panel->canvas->theme->band, 0.85);
  dt_plot_draw_reference (&plot, dt_draw_view_get_frequency (&view, view.selected, 1).expected);
}

static void
draw_path (const DtPanel *panel)
{
  DtDrawView view = dt_draw_view_for_panel (panel);
  DtPlot plot = lay_out_plot (panel, &view);
  DtColor color = panel->canvas->theme->highlight;
  DtPoint points[MOST_POINTS];
  int n_points = 0;

  if (view.n_drawn < first_draw (view.drawn))
    return;
  for (int draw = 0; draw < view.n_drawn; n_points++)
    {
      double share = 0;

      draw = MIN (draw_of_point (view.drawn, n_points), view.n_drawn);
      share = dt_draw_view_get_share (&view, view.selected, draw);
      points[n_points] = dt_plot_map (&plot, draw, CLAMP (share, plot.y.low, plot.y.high));
    }
  dt_canvas_draw_polyline (panel->canvas, points, n_points, (DtPen){ color, 2 });
  dt_canvas_draw_marker (panel->canvas, points[n_points - 1], 4, 0, color);
}

static gboolean
pick_draw (const DtPanel *panel, DtPoint point, DtPick *pick)
{
  DtDrawView view = dt_draw_view_for_panel (panel);
  DtPlot plot = lay_out_plot (panel, &view);
  int draw = (int) lround (fmax (1, dt_plot_unmap_x (&plot, point.x)));

  if (!dt_rect_contains (plot.frame, point))
    return FALSE;
  *pick = (DtPick){ .seeks = TRUE, .time = draw };
  if (draw <= view.n_drawn)
    pick->text = dt_draw_view_describe (&view, view.selected, draw);
  return TRUE;
}

static DtLabel
get_heading (const DtPanel *panel)
{
  DtDrawView view = dt_draw_view_for_panel (panel);
  const char *group = dt_grouping_get_plural (view.grouping, view.selected);

  if (first_draw (view.drawn) == 1)
    return dt_label (_ ("Share of %s so far"), group);
  return dt_label (_ ("Share of %s so far, from card %s on"), group,
                   dt_format_count (first_draw (view.drawn)).text);
}

static DtTable *
tabulate (const DtPanel *panel)
{
  DtDrawView view = dt_draw_view_for_panel (panel);

  return dt_draws_tabulate_path (view.draws, (int) (view.drawn - view.draws->shoes), view.grouping,
                                 view.selected, view.n_drawn);
}

const DtPanelKind dt_path_panels[2] = {
  { "share", N_ ("The share over time"), 0, get_heading, draw_band, draw_path, pick_draw,
    tabulate },
  { "twin-share", N_ ("The infinite shoe’s share over time"), 1, get_heading, draw_band, draw_path,
    pick_draw, tabulate },
};
